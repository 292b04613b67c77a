import type { Message } from '../../src/sandbox/stand-in/index.ts';
import { checked, messageOf } from '../players.ts';
import { median, printTable, times } from '../report.ts';
import { Rig, drive } from '../rig.ts';
import { SERVER_ID, filledStore, playerId } from '../stores.ts';
import { moderatorOf } from '../../test/support/moderating.ts';
import { enter, nextEntry } from '../../test/support/playing.ts';

/** Only a player's first game of the day scores, so each round has its own. */
const PLAYERS = 100;
const ROUNDS = 5;

async function enterServer(members: number) {
  const rig = await (await Rig.create()).start('jeepsheep', await filledStore(members, 'veteran'));
  const server = rig.discord.addServer({ id: SERVER_ID });
  const { channel } = server;
  const waiting = Array.from({ length: PLAYERS * ROUNDS }, (_, n) =>
    rig.discord.addPlayer({ id: playerId((n * members) / (PLAYERS * ROUNDS)) }),
  );
  const finishing: number[] = [];
  const asking: number[] = [];

  async function round(): Promise<void> {
    const players = waiting.splice(0, PLAYERS);
    const boards: Message[] = [];
    await drive(
      PLAYERS,
      async (n) => (boards[n] = messageOf(await players[n]!.command(channel, 'guess'))),
    );
    const finish = await rig.costOf(() =>
      drive(PLAYERS, async (n) => {
        while (!boards[n]!.text.includes('Congratulations'))
          checked(await enter(players[n]!, boards[n], 'Guess', nextEntry(boards[n]!)!.value));
      }),
    );
    const ask = await rig.costOf(() =>
      drive(9 * PLAYERS, async (n) =>
        checked(await players[n % PLAYERS]!.command(channel, 'leaderboard')),
      ),
    );
    finishing.push(finish.cpuMs / finish.restCalls);
    asking.push(ask.cpuMs / ask.restCalls);
  }
  async function resetMs(): Promise<number> {
    const moderator = rig.discord.addPlayer();
    const panel = await moderatorOf(server, moderator).panel();
    await moderator.press(panel, 'Reset boards');
    const startedAt = performance.now();
    checked(await moderator.press(panel, 'Yes, reset'));
    return performance.now() - startedAt;
  }
  return { rig, round, resetMs, finishing, asking };
}

export async function servers(): Promise<void> {
  const [small, large] = [await enterServer(500), await enterServer(50_000)];
  for (let round = 0; round < ROUNDS; round++) {
    await small.round();
    await large.round();
  }
  const ratio = (work: 'finishing' | 'asking'): string =>
    times(median(large[work].map((ms, round) => ms / small[work][round]!)));
  printTable(
    'A server of 50,000 players against one of 500',
    ['Work', 'Cost'],
    [
      ['Playing a scoring game to its end', ratio('finishing')],
      ['/leaderboard', ratio('asking')],
      ['Time to answer "Yes, reset"', times((await large.resetMs()) / (await small.resetMs()))],
    ],
  );
  for (const { rig } of [small, large]) await rig.close();
}
