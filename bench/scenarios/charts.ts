import type { Message, Player } from '../../src/sandbox/stand-in/index.ts';
import { isFinished } from '../../test/support/scripts.ts';
import { until } from '../../test/support/world.ts';
import { checked, messageOf } from '../players.ts';
import { printTable, verdict } from '../report.ts';
import { Rig, drive } from '../rig.ts';
import { emptyStore } from '../stores.ts';

const CHARTS = 200;
const REPEATED = 50;
const MOST_MS = 20;

export async function charts(): Promise<void> {
  const rig = await (await Rig.create()).start('jeepsheep', await emptyStore());
  const races: [Player, Message][] = [];
  await drive(CHARTS, async () => {
    const player = rig.discord.addPlayer();
    const board = messageOf(await player.command(player.dm, 'jeepsheep'));
    checked(await player.press(board, board.buttons[0]!));
    races.push([player, board]);
  });
  await until(() => races.every(([, board]) => isFinished(board)), 60_000);

  async function msEach(wanted: typeof races): Promise<number> {
    const { cpuMs } = await rig.costOf(async () => {
      for (const [player, board] of wanted) checked(await player.press(board, 'Race chart'));
    });
    return cpuMs / wanted.length;
  }
  const [first, repeat] = [await msEach(races), await msEach(races.slice(-REPEATED))];
  await rig.close();
  printTable(
    'CPU for a race chart',
    ['New, ms', 'Repeated, ms', `At most ${MOST_MS} ms, and less again`],
    [[first.toFixed(1), repeat.toFixed(1), verdict(first <= MOST_MS && repeat < first)]],
  );
}
