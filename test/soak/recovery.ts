import type { Channel } from '../../src/sandbox/stand-in/index.ts';
import { Store } from '../../src/store/store.ts';
import { until } from '../support/world.ts';
import type { Regular } from './regular.ts';
import { SOLO_KINDS, sight, type SoloKind } from './sighting.ts';
import type { Stage } from './stage.ts';
import { animations } from '../../src/records/animation.ts';

/** The command may first bring up a result that was never seen, or a race that is still running. */
const MOST_COMMANDS = 6;

/** With the faults over, nobody and no channel may be stuck, and the bot must come to rest. */
export async function checkRecovery(stage: Stage, regulars: Regular[]) {
  const { discord, hosts, channels } = stage;
  await until(() => discord.connectedShards().length === hosts.length, 60_000);
  await checkComesToRest(stage);
  await Promise.all([
    ...regulars.map(async (regular) => {
      regular.isFickle = false;
      for (const kind of SOLO_KINDS) {
        if (kind !== 'daily') await checkCanFinish(stage, regular, kind, true, 1);
        await checkCanFinish(stage, regular, kind, false, kind === 'daily' ? 1 : 2);
      }
    }),
    ...channels.map((channel) => checkCanStartDerby(stage, channel)),
  ]);
  await checkComesToRest(stage);
}

/** The first game is whichever was waiting. One more, which is given up, has to be a new one. */
async function checkCanFinish(
  { report }: Stage,
  regular: Regular,
  kind: SoloKind,
  isPractice: boolean,
  games: number,
) {
  const finished = new Set<string>();
  let lastText: string | undefined;
  for (let typed = 0; typed < MOST_COMMANDS && finished.size < games; typed++) {
    const board = await regular.play(kind, isPractice, finished.size > 0);
    const last = sight(board);
    if (last?.isEnding && last.isRanked !== isPractice) finished.add(last.key);
    lastText = board?.text;
  }
  if (finished.size < games) {
    report.find('stuck', `${regular.player.id} cannot finish /${kind}, and sees:\n${lastText}`);
  }
}

async function checkCanStartDerby(stage: Stage, channel: Channel) {
  const player = stage.discord.addPlayer();
  for (let typed = 0; typed < MOST_COMMANDS; typed++) {
    const { message } = await player.command(channel, 'derby');
    const isDerby = () => /Derby[^]*Pick a sheep/.test(message?.text ?? '');
    if (await stage.waitFor(isDerby, 5)) return;
    // It may have brought back a cup that was waiting.
    await stage.wait(60);
  }
  stage.report.find('stuck', `channel ${channel.id} cannot start a derby`);
}

async function checkComesToRest({ database, hosts, report, waitFor }: Stage) {
  const stored = () => new Store(database).keys(animations);
  const isAtRest = async () =>
    hosts.every(({ load }) => load === 0) && (await stored()).length === 0;
  if (await waitFor(isAtRest, 600)) return;
  const loads = hosts.map(({ load }) => load);
  report.find(
    'left behind',
    `work in hand: ${loads.join(', ')}; animations: ${(await stored()).join(', ')}`,
  );
}
