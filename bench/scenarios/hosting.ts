import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { median, printTable, times, verdict } from '../report.ts';
import { Rig, SCRIPTS } from '../rig.ts';
import { BACKENDS, emptyStore, filledStore, folder } from '../stores.ts';

const PLAYERS = 20_000;
const STARTS = 25;

async function readyMs(rig: Rig, bot: 'floor' | 'jeepsheep', url?: string): Promise<number> {
  await rig.start(bot, url);
  await rig.stopBot();
  return rig.readyMs;
}

async function secondsTo(args: string[], url: string): Promise<string> {
  const startedAt = performance.now();
  await promisify(execFile)(process.execPath, [SCRIPTS.jeepsheep, ...args], {
    env: { DATABASE_URL: url },
  });
  return ((performance.now() - startedAt) / 1000).toFixed(1);
}

export async function hosting(): Promise<void> {
  const [starts, backups] = [[], []] as [(string | number)[][], (string | number)[][]];
  for (const backend of BACKENDS) {
    const url = await filledStore(PLAYERS, 'veteran', backend);
    const rig = await Rig.create();
    const floor = [];
    const ours = [];
    for (let start = 0; start < STARTS; start++) {
      floor.push(await readyMs(rig, 'floor'));
      ours.push(await readyMs(rig, 'jeepsheep', url));
    }
    await rig.close();
    const ratio = median(ours) / median(floor);
    starts.push([
      backend,
      Math.round(median(floor)),
      Math.round(median(ours)),
      times(ratio),
      verdict(ratio <= 1.49),
    ]);

    const file = join(folder, `${backend}.jsonl`);
    const seconds = [
      await secondsTo(['export', file], url),
      await secondsTo(['import', file], await emptyStore(backend)),
    ];
    backups.push([backend, Math.round(statSync(file).size / 2 ** 20), ...seconds]);
  }
  printTable(
    `Start to ready, ${PLAYERS} players stored`,
    ['Store', 'Floor, ms', 'Jeep Sheep, ms', 'Ratio', 'At most 1.49x'],
    starts,
  );
  printTable(
    `Backups, ${PLAYERS} players with full records`,
    ['Store', 'File, MB', 'Export, s', 'Import, s'],
    backups,
  );
}
