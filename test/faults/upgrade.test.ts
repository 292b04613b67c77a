import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { connect, dump, newFolder, newSqliteUrl } from '../support/databases.ts';
import { until } from '../support/world.ts';
import { newHost } from './host.ts';
import { newDatabase, urlOf } from './postgres-server.ts';

/** More than two pages of 500 hold. */
const PLAYERS = 1100;
const WHOLE = { old: 0, inClub: PLAYERS, ranked: PLAYERS * 1.5 };
const CLUB = '200000000000000000';
const WEEK = 2974;
const numbers = Array.from({ length: PLAYERS }, (_, n) => n + 1);
const playerId = (n: number) => String(100000000000000000n + BigInt(n));
const serverId = (n: number) => String(BigInt(CLUB) + BigInt(n));

/** Each player has points in a server of their own, and in a club whose board lists fifty. */
function format1Rows() {
  const row = (table, key, record) => ({
    table,
    key,
    value: JSON.stringify({ version: 1, ...record }),
  });
  const board = (top: number[]) => ({
    allTime: top.map((n) => [playerId(n), n]),
    week: WEEK,
    weekly: [],
  });
  const players = numbers.map((n) => {
    const totals = { allTime: { all: n }, week: WEEK, weekly: {} };
    const servers = { [CLUB]: totals, ...(n % 2 && { [serverId(n)]: totals }) };
    const today = { day: 20819, played: {} };
    return row('players', playerId(n), { sessions: [], stats: {}, today, servers, tickets: [] });
  });
  const boards = numbers.map((n) => row('boards', `${serverId(n)}:all`, board(n % 2 ? [n] : [])));
  return [row('boards', `${CLUB}:all`, board(numbers.slice(-50))), ...boards, ...players];
}

describe.each([
  ['SQLite', async () => newSqliteUrl()],
  ['PostgreSQL', async () => urlOf('postgres', await newDatabase())],
])('on %s', (_, newUrl) => {
  async function open() {
    const url = await newUrl();
    const host = await newHost({ DATABASE_URL: url });
    const database = await connect(url);
    const stored = async (pattern: RegExp) =>
      Object.entries(await dump(database)).filter((entry) => pattern.test(entry.join(' '))).length;
    const put = (rows) =>
      database.commit(rows.map(({ value, ...row }) => ({ ...row, text: value })));
    const isDone = () => database.read({ table: 'installation', key: 'upgraded' });

    async function upgrade(oldRecords: number) {
      expect((await host.run('doctor')).stdout).toContain(
        `note Database: ${oldRecords} of ${oldRecords} records are still in an older format`,
      );
      const bot = await host.start();
      await until(isDone, 50_000);
      await bot.kill('SIGTERM');
      expect((await host.run('doctor')).stdout).toMatch(/ok +Database/);
      return {
        old: await stored(/^boards|^players\S+ {"version":1/),
        inClub: await stored(new RegExp(`^ranks/${CLUB}:.*:all:all:`)),
        ranked: await stored(/^ranks.*:all:all:/),
      };
    }
    return { ...host, stored, put, isDone, upgrade };
  }

  test('a large backup of format 1 is upgraded whole, and its largest server can be erased', async () => {
    const { run, stored, upgrade } = await open();
    const rows = format1Rows();
    const file = join(newFolder(), 'backup.jsonl');
    const lines = [{ format: 'jeepsheep-backup', version: 1 }, ...rows, { records: rows.length }];
    writeFileSync(file, lines.map((line) => JSON.stringify(line)).join('\n'));
    expect(await run('import', file)).toMatchObject({ code: 0 });
    expect(await upgrade(rows.length)).toEqual(WHOLE);

    expect((await run('forget', 'server', CLUB)).stdout).toContain(`there: ${PLAYERS}.`);
    expect(await stored(new RegExp(CLUB))).toBe(0);
  }, 120_000);

  test('the players that 2.0 left behind, with no board or note to tell of them, are upgraded', async () => {
    const { put, upgrade } = await open();
    await put(format1Rows().filter(({ table }) => table === 'players'));
    expect(await upgrade(PLAYERS)).toEqual(WHOLE);
  }, 120_000);

  test('an upgrade that is stopped goes on later, and drops old rows that name a deleted player', async () => {
    const { run, start, put, stored, isDone } = await open();
    const deleted = playerId(PLAYERS - 1);
    await put(format1Rows().filter(({ key }) => key !== deleted));
    expect(await (await start()).kill('SIGTERM')).toBe(0);
    expect(await isDone()).toBeNull();
    await run('forget', 'player', deleted);
    expect(await stored(new RegExp(deleted))).toBe(0);
    expect(await stored(new RegExp(`^members/${CLUB}`))).toBe(PLAYERS - 1);
  }, 120_000);
});
