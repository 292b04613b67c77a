import type { Message } from '../../src/sandbox/stand-in/index.ts';
import { LANGUAGES, LANGUAGE_CODES } from '../../src/words/languages.ts';
import { checked, messageOf } from '../players.ts';
import { median, printTable, times } from '../report.ts';
import { Rig, drive } from '../rig.ts';
import { emptyStore } from '../stores.ts';

const PLAYERS = 150;
const ROUNDS = 5;
const COMMANDS = ['jeepsheep', 'guess', 'daily', 'duel', 'stats', 'leaderboard', 'help'];

export async function languages(): Promise<void> {
  const rig = await (await Rig.create()).start('jeepsheep', await emptyStore());
  const { discord } = rig;
  const { channel } = discord.addServer();

  async function cpuMsIn(locale: string): Promise<number> {
    const { cpuMs } = await rig.costOf(() =>
      drive(PLAYERS, async () => {
        const player = discord.addPlayer({ locale });
        for (const name of COMMANDS) checked(await player.command(channel, name));
        for (const name of ['password', 'bargain']) {
          const board: Message = messageOf(await player.command(player.dm, name));
          checked(await player.press(board, board.buttons[0]!));
        }
      }),
    );
    return cpuMs;
  }

  const rounds: number[][] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const costs = [];
    for (const code of LANGUAGE_CODES) costs.push(await cpuMsIn(LANGUAGES[code].locales[0]));
    if (round > 0) rounds.push(costs);
  }
  await rig.close();
  printTable('CPU for the same commands, against English', LANGUAGE_CODES, [
    LANGUAGE_CODES.map((_, index) =>
      times(median(rounds.map((costs) => costs[index]! / costs[0]!))),
    ),
  ]);
}
