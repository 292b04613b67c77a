import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { games } from '../commands/index.ts';
import { addScore } from '../src/boards/index.ts';
import { randomSeed } from '../src/engine/deal.ts';
import { canReplay } from '../src/engine/press.ts';
import { newPlayer, players, type Player } from '../src/records/player.ts';
import { DAY_MS } from '../src/rules/calendar.ts';
import { withDatabase } from '../src/store/open.ts';
import { Store } from '../src/store/store.ts';
import { tableNames } from '../src/tables.ts';
import { createPostgresDatabase, postgresUrl } from '../test/support/postgres.ts';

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

/** A regular has played only `/guess`. A veteran has 10,000 games, and fills every slot. */
export type History = 'regular' | 'veteran';

const BATCH = 100;

function makePlayer(id: string, history: History, then: number): Player {
  const known = games.filter(({ name }) => history === 'veteran' || name === 'guess');
  const played = history === 'veteran' ? Math.ceil(10_000 / known.length) : 3;
  const results = { count: played, sum: 5 * played, lowest: 1, highest: 9 };
  const matches = known
    .filter(({ scope }) => scope === 'player')
    .flatMap((game) =>
      (history === 'veteran' && canReplay(game) ? [false, true] : [false]).map((isPractice) => ({
        game: game.name,
        id: randomSeed().slice(0, 12),
        owner: id,
        isPractice,
        seed: randomSeed(),
        round: 0,
        server: SERVER_ID,
        locale: 'en',
        state: firstState(game, then),
        turn: 9,
        since: then,
        isBegun: true,
        ending: { gaveUp: true, payouts: { [id]: { points: 0 } }, isCounted: true },
      })),
    );
  return {
    ...newPlayer(),
    matches,
    stats: Object.fromEntries(known.map(({ name }) => [name, { played, wins: played, results }])),
    servers: { [SERVER_ID]: id },
  };
}

const firstStates = new Map<string, unknown>();

function firstState(game: (typeof games)[number], now: number): unknown {
  const start = { seed: 'bench', firstSeed: 'bench', round: 0, options: {}, by: '', now };
  if (!firstStates.has(game.name)) firstStates.set(game.name, game.start(start));
  return firstStates.get(game.name);
}

/** A store with `count` members of one server, who all scored yesterday. */
export async function filledStore(
  count: number,
  history: History,
  backend?: Backend,
): Promise<string> {
  const url = await emptyStore(backend);
  const now = Date.now() - DAY_MS;
  await withDatabase(url, tableNames, async (database) => {
    const store = new Store(database);
    for (let first = 0; first < count; first += BATCH) {
      const ids = Array.from({ length: Math.min(BATCH, count - first) }, (_, n) =>
        playerId(first + n),
      );
      await store.transact((transaction) =>
        Promise.all(
          ids.map(async (id, n) => {
            const player = makePlayer(id, history, now);
            transaction.set(players, id, player);
            const points = 1 + (((first + n) * 7919) % 5000);
            for (const game of Object.keys(player.stats))
              await addScore(transaction, {
                server: SERVER_ID,
                player: id,
                name: id,
                game,
                points,
                now,
              });
          }),
        ),
      );
    }
  });
  return url;
}
