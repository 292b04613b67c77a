import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chmodSync, chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { withDatabase } from '../../src/store/open.ts';
import { tableNames } from '../../src/tables.ts';
import { openStore, pens, tallies } from '../store/tables.ts';
import { connect, runSql } from '../support/databases.ts';
import { until } from '../support/world.ts';
import { DATABASE_DOWN, newHost } from './host.ts';
import { slowLink } from './slow-link.ts';

// These tests change roles and need TLS, so they have a server of their own.
const folder = mkdtempSync(join(tmpdir(), 'jeepsheep-postgres-'));
const data = join(folder, 'data');
const output = (command: string, ...args: string[]) => String(execFileSync(command, args)).trim();
const owner = process.getuid!() === 0 ? { uid: Number(output('id', '-u', 'postgres')) } : {};
const asOwner = (command: string, ...args: string[]) =>
  execFileSync(command, args, { ...owner, cwd: folder, stdio: 'ignore' });
const program = (name: string) => join(output('pg_config', '--bindir'), name);
let port: number;
let databases = 0;

const urlOf = (user: string, database = 'postgres') =>
  `postgres://${user}@localhost:${port}/${database}`;

async function administer(sql: string, database?: string) {
  const client = new pg.Client(urlOf('postgres', database));
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

async function newDatabase() {
  const name = `test_${++databases}`;
  await administer(`CREATE DATABASE ${name}`);
  await administer('REVOKE CREATE ON SCHEMA public FROM PUBLIC', name);
  return name;
}

beforeAll(async () => {
  const finder = createServer().listen(0, '127.0.0.1');
  await once(finder, 'listening');
  ({ port } = finder.address() as AddressInfo);
  finder.close();
  if (owner.uid) chownSync(folder, owner.uid, 0);
  asOwner(program('initdb'), '--username=postgres', '--encoding=UTF8', '--no-sync', data);
  const request =
    'req -x509 -nodes -subj /CN=localhost -keyout data/server.key -out data/server.crt';
  asOwner('openssl', ...request.split(' '));
  chmodSync(join(data, 'server.key'), 0o600);
  appendFileSync(
    join(data, 'postgresql.conf'),
    `port = ${port}\nssl = on\nunix_socket_directories = ''\n`,
  );
  writeFileSync(
    join(data, 'pg_hba.conf'),
    'hostssl all secure samehost scram-sha-256\nhost all postgres,player samehost trust\n',
  );
  asOwner(program('pg_ctl'), 'start', '--pgdata', data, '--log', 'log');
  await administer(
    "CREATE ROLE secure LOGIN SUPERUSER PASSWORD 'baa#baa'; CREATE ROLE player LOGIN",
  );
}, 60_000);

afterAll(() => {
  asOwner(program('pg_ctl'), 'stop', '--pgdata', data, '--mode', 'immediate');
  rmSync(folder, { recursive: true });
});

const tryToOpen = (url: string) =>
  withDatabase(url, tableNames, async () => 'It opened.').catch(({ message }) => message);

test.each([
  ['secure:baa%23baa', '', 'needs TLS. Add ?sslmode=verify-full'],
  ['secure:baa%23baa', '?sslmode=verify-full', 'Add sslrootcert=FILE'],
  ['secure:baa%23baa', '?sslrootcert=missing.crt', 'Check the certificate files'],
  ['secure:baa%23baa', `?sslrootcert=${join(data, 'server.crt')}`, 'It opened.'],
  ['secure:baa%23baa', '?sslmode=no-verify', 'It opened.'],
  ['secure:baa#baa', '?sslmode=no-verify', 'write # as %23'],
  ['secure:123#baa', '', 'write # as %23'],
  ['secure:123/baa', '', '/ as %2F'],
  ['secure:baaaa', '?sslmode=no-verify', 'Check the user and the password'],
  ['postgres', '_missing', 'Create that database'],
])('connecting as %s with "%s" says: %s', async (user, rest, cure) => {
  const said = await tryToOpen(urlOf(user) + rest);
  expect(said).toContain(cure);
  expect(said).not.toContain('baa');
});

test('a role that may only read and write is told what it lacks, and then plays', async () => {
  const name = await newDatabase();
  const url = urlOf('player', name);
  expect(await tryToOpen(url)).toMatch(/Tables are missing.*"jeepsheep doctor" once/);
  await tryToOpen(urlOf('postgres', name));
  await administer('GRANT SELECT, INSERT, UPDATE ON ALL TABLES IN SCHEMA public TO player', name);
  expect(await tryToOpen(url)).toContain('Grant this role');
  await administer('GRANT DELETE ON ALL TABLES IN SCHEMA public TO player', name);

  const { start, player, channel } = await newHost({ DATABASE_URL: url });
  await start();
  expect((await player.command(channel, 'guess')).message!.buttons).not.toEqual([]);

  await administer(`ALTER DATABASE ${name} SET default_transaction_read_only = on`);
  expect(await tryToOpen(url)).toContain('It is read-only');
});

test('an export into a stalled pipe holds up neither doctor, a second process nor players', async () => {
  const url = urlOf('postgres', await newDatabase());
  const { start, launch, run, player, channel } = await newHost({ DATABASE_URL: url });
  await start();
  const database = await connect(url);
  const text = JSON.stringify({ version: 1, key: 'more than a pipe holds'.repeat(100_000) });
  await database.commit([{ table: 'installation', key: 'large', text }]);
  const backup = launch('export');
  backup.child.stdout!.pause();
  const isStalled = async () =>
    (await runSql(database, "SELECT 1 FROM pg_stat_activity WHERE state = 'idle in transaction'"))
      .length > 0;
  await until(isStalled);
  // This is the lock that pg_dump takes.
  await database.isolated('read', async (query) => {
    await query(
      `LOCK ${tableNames.map((name) => `jeepsheep_${name}`).join()} IN ACCESS SHARE MODE`,
    );
    expect((await run('doctor')).stdout).toMatch(/ok +Database/);
    await (await start()).kill();
    const { kind, message } = await player.command(channel, 'guess');
    expect([kind === 'deferred', message!.buttons.length > 0]).toEqual([false, true]);
  });
  expect(await isStalled()).toBe(true);
  backup.child.stdout!.resume();
  expect(await backup.exited).toBe(0);
});

async function distantDatabase() {
  const link = await slowLink(urlOf('postgres', await newDatabase()), 10);
  onTestFinished(() => void link.close());
  return link;
}

test('200 transactions over three tables take one request to read and one to commit', async () => {
  const link = await distantDatabase();
  const store = await openStore(link.url);
  const fields = { ...pens, name: 'fields' };
  link.requests = 0;
  await Promise.all(
    Array.from({ length: 200 }, (_, n) =>
      store.transact(async (transaction) => {
        await Promise.all([transaction.get(pens, `${n}`), transaction.consult(fields, 'shared')]);
        transaction.set(pens, `${n}`, { sheep: n });
        transaction.add(tallies, 'all', 1);
      }),
    ),
  );
  // The proxy counts the pieces in which a request arrives, and a large one may come in two.
  expect(link.requests).toBeLessThanOrEqual(4);
  expect(await store.counts(tallies)).toEqual([['all', 200]]);
});

test('a link that goes down fails moves with advice, and one that is only cut heals', async () => {
  const link = await distantDatabase();
  const { start, player, channel } = await newHost({ DATABASE_URL: link.url });
  const bot = await start();
  link.cut();
  await expect.poll(bot.health).toMatchObject({ status: 200 });
  expect((await player.command(channel, 'guess')).message!.buttons).not.toEqual([]);
  link.close();
  expect((await player.command(channel, 'letter')).message!.text).toContain(DATABASE_DOWN);
  expect(await bot.health()).toMatchObject({
    status: 503,
    storeAdvice: expect.stringContaining('PostgreSQL is running'),
  });
});
