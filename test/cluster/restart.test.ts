import { exec } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import type { Channel, Player } from '../../src/sandbox/stand-in/index.ts';
import { connect } from '../support/databases.ts';
import { begin, enter, labels, shown } from '../support/playing.ts';
import { statsOf } from '../support/scores.ts';
import { until } from '../support/world.ts';
import { openCluster } from './cluster.ts';
import { animations } from '../../src/records/animation.ts';

const GUESSERS_PER_SHARD = 10;
const MOVES_EACH = 10;
const MOST_MOVES = 20_000;

const guessesShown = (board) =>
  Number(/([\d,]+) guess(?:es)?:/.exec(shown(board))?.[1]?.replace(',', '') ?? 0);

/** Makes the same wrong guess over and over. The board counts them, so a lost one would show. */
async function keepGuessing(player: Player, channel: Channel, goesOn: () => boolean) {
  const board = await begin(player, channel, 'guess', { seed: 'cat' });
  const tally = { shown: 0, miscounts: [] as string[] };
  async function guess() {
    for (let move = 0; move < MOST_MOVES && goesOn(); move++) {
      const { kind } = await enter(player, board, 'Guess', 1);
      if (kind !== 'update') {
        await delay(50);
      } else if (guessesShown(board) !== ++tally.shown) {
        tally.miscounts.push(`guess ${tally.shown} was shown as ${guessesShown(board)}`);
      }
    }
  }
  return { player, channel, tally, done: guess() };
}

test('PostgreSQL is restarted under load: both processes recover by themselves, and no shown move is lost', async () => {
  const { discord, servers, bots, store, databaseUrl, pass, passUntil } = await openCluster();
  const seats = (count: number) =>
    servers.flatMap(({ channel }) =>
      Array.from({ length: count }, () => ({ player: discord.addPlayer(), channel })),
    );
  const races = await Promise.all(
    seats(2).map(async ({ player, channel }) => {
      const board = await begin(player, channel, 'jeepsheep');
      await player.press(board, board.buttons[0]!);
      return { player, board };
    }),
  );
  let isLoaded = true;
  const guessers = await Promise.all(
    seats(GUESSERS_PER_SHARD).map(({ player, channel }) =>
      keepGuessing(player, channel, () => isLoaded),
    ),
  );
  const everybodyMovesOn = () => {
    const goals = guessers.map(({ tally }) => tally.shown + MOVES_EACH);
    return until(() => guessers.every(({ tally }, index) => tally.shown >= goals[index]!), 60_000);
  };

  const serverStart = async () =>
    (await connect(databaseUrl)).isolated('read', (query) =>
      query('SELECT pg_postmaster_start_time()'),
    );
  const firstStart = await serverStart();
  try {
    await everybodyMovesOn();
    await promisify(exec)(process.env.TEST_POSTGRES_RESTART!, { timeout: 90_000 });
    await everybodyMovesOn();
  } finally {
    isLoaded = false;
    await Promise.all(guessers.map(({ done }) => done));
  }

  expect(await serverStart()).not.toEqual(firstStart);
  for (const { child } of bots) expect([child.exitCode, child.signalCode]).toEqual([null, null]);
  for (const { player, channel, tally } of guessers) {
    expect(tally.miscounts).toEqual([]);
    const kept = guessesShown(await begin(player, channel, 'guess', { seed: 'cat' }));
    expect(kept).toBe(tally.shown);
  }

  await pass(60_000);
  await passUntil(async () => (await store.keys(animations)).length === 0);
  for (const { player, board } of races) {
    expect(labels(board)).toContain('Play again');
    expect((await statsOf(player, 'jeepsheep')).played).toBe(1);
  }
});
