import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { faultyDisk } from '../../test/faults/faulty-disk.ts';
import { slowLink } from '../../test/faults/slow-link.ts';
import { atRate, drive } from '../pace.ts';
import { guessers } from '../players.ts';
import { percentile, printTable, verdict } from '../report.ts';
import { Rig } from '../rig.ts';
import { BACKENDS, emptyStore, folder } from '../stores.ts';

const PLAYERS = 1000;
const PRESSES_A_SECOND = 500;
const SLOWNESS = {
  SQLite: { unit: 'syncs', ms: 20, most: 4 },
  PostgreSQL: { unit: 'round trips', ms: 10, most: 5 },
};

/** Needs Linux and a C compiler, for the slow disk. */
export async function slow(): Promise<void> {
  const rows = [];
  for (const backend of BACKENDS) {
    const { unit, ms, most } = SLOWNESS[backend];
    const url = await emptyStore(backend);
    const link = backend === 'PostgreSQL' ? await slowLink(url, ms) : undefined;
    const disk = link ? undefined : faultyDisk(mkdtempSync(join(folder, 'disk-')));
    disk?.begin('sync-ms', ms);
    const rig = await (await Rig.create()).start('jeepsheep', link?.url ?? url, { env: disk?.env });

    const step = await guessers(rig, PLAYERS);
    const play = (presses: number) => atRate(PRESSES_A_SECOND, presses, (n) => step(n % PLAYERS));
    // Half of the players go one step ahead, so that forms and moves are mixed at every moment.
    await drive(PLAYERS / 2, (n) => step(2 * n));
    await play(2000);
    const p99 = percentile(await play(10_000), 0.99);
    await rig.close();
    link?.close();
    rows.push([
      `${backend}, with ${ms} ms ${unit}`,
      Math.round(p99),
      `${(p99 / ms).toFixed(1)} ${unit}`,
      `${most} ${unit}: ${verdict(p99 <= most * ms)}`,
    ]);
  }
  printTable(
    `Press to answer, at ${PRESSES_A_SECOND} a second`,
    ['Store', 'p99, ms', 'That is', 'At most'],
    rows,
  );
}
