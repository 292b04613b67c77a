import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bargain } from '../commands/bargain/index.ts';
import { daily } from '../commands/daily/index.ts';
import { guess } from '../commands/guess/index.ts';
import { jeepsheep } from '../commands/race/jeepsheep.ts';
import { letter } from '../commands/letter/index.ts';
import { password } from '../commands/password/index.ts';
import { dayOf, weekOf } from '../src/rules/calendar.ts';
import { PLACES_KEPT, type Entry } from '../src/games/leaderboard.ts';
import { randomSeed } from '../src/play/game.ts';
import { ALL_GAMES, boardKey } from '../src/play/scores.ts';
import { withDatabase } from '../src/store/open.ts';
import type { Player } from '../src/play/records.ts';
import { Store } from '../src/store/store.ts';
import { createPostgresDatabase, postgresUrl } from '../test/support/postgres.ts';
import * as records from '../src/play/records.ts';
import { migrations } from '../src/upgrades/index.ts';
import { tableNames } from '../src/tables.ts';

export type Backend = 'SQLite' | 'PostgreSQL';

export const SERVER_ID = '900000000000000000';
export const playerId = (index: number): string =>
  String(800_000_000_000_000_000n + BigInt(index) * 7919n);

export const BACKENDS: Backend[] = postgresUrl ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

export const folder = mkdtempSync(join(tmpdir(), 'jeepsheep-bench-'));
const drops: (() => Promise<void>)[] = [];

export async function emptyStore(backend: Backend = 'SQLite'): Promise<string> {
  if (backend === 'SQLite') return `sqlite://${join(folder, randomSeed())}.sqlite`;
  const { url, drop } = await createPostgresDatabase();
  drops.push(drop);
  return url;
}

export async function removeStores(): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  for (const drop of drops) await drop();
}

const GAMES = [jeepsheep, daily, guess, password, bargain, letter];
const KINDS = [...GAMES.map(({ name }) => name), 'derby'];

/** A regular has played only `/guess`. A veteran has 10,000 games, and fills every slot. */
export type History = 'regular' | 'veteran';

function makePlayer(history: History): Player {
  const kinds = history === 'veteran' ? KINDS : ['guess'];
  const played = history === 'veteran' ? Math.ceil(10_000 / kinds.length) : 3;
  const yesterday = Date.now() - 86_400_000;
  const points = Object.fromEntries([ALL_GAMES, ...kinds].map((kind) => [kind, played]));
  const sessions = GAMES.filter(({ name }) => kinds.includes(name)).flatMap((game) =>
    (history === 'veteran' && !game.schedule ? [false, true] : [false]).map((practice) => {
      const seed = randomSeed();
      const state = game.start({ seed, firstSeed: seed, round: 0, now: yesterday });
      const ending = { gaveUp: true, points: 0 };
      return {
        kind: game.name,
        practice,
        id: randomSeed().slice(0, 12),
        turn: 9,
        round: 0,
        seed,
        server: SERVER_ID,
        moved: true,
        state,
        ending,
      };
    }),
  );
  const results = { count: played, sum: 5 * played, lowest: 1, highest: 9 };
  return {
    sessions,
    stats: Object.fromEntries(kinds.map((kind) => [kind, { played, wins: played, results }])),
    today: { day: dayOf(yesterday), played: {} },
    servers: { [SERVER_ID]: { allTime: points, week: weekOf(dayOf(Date.now())), weekly: points } },
    tickets: [],
  };
}

/** A store with `players` members of one server, whose boards are full. */
export async function filledStore(
  players: number,
  history: History,
  backend?: Backend,
): Promise<string> {
  const url = await emptyStore(backend);
  const player = makePlayer(history);
  const leaders = Array.from({ length: PLACES_KEPT }, (_, place): Entry => [
    playerId(players - 1 - place),
    50_000 - place,
  ]);
  const board = { allTime: leaders, week: weekOf(dayOf(Date.now())), weekly: leaders };

  await withDatabase(url, tableNames, async (database) => {
    const store = new Store(database, migrations);
    for (let first = 0; first < players; first += 1000) {
      await store.transact(async (transaction) => {
        for (let n = first; n < Math.min(first + 1000, players); n++)
          transaction.set(records.players, playerId(n), player);
        for (const kind of [ALL_GAMES, ...KINDS])
          transaction.set(records.boards, boardKey(SERVER_ID, kind), board);
      });
    }
  });
  return url;
}
