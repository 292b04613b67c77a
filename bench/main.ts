import { arch, availableParallelism, cpus, platform, totalmem } from 'node:os';
import { charts } from './scenarios/charts.ts';
import { commands } from './scenarios/commands.ts';
import { guess } from './scenarios/guess.ts';
import { hosting } from './scenarios/hosting.ts';
import { languages } from './scenarios/languages.ts';
import { memory } from './scenarios/memory.ts';
import { network } from './scenarios/network.ts';
import { races } from './scenarios/races.ts';
import { servers } from './scenarios/servers.ts';
import { slowStores } from './scenarios/slow-stores.ts';
import { removeStores } from './stores.ts';

const scenarios = new Map(
  Object.entries({
    guess,
    races,
    commands,
    languages,
    charts,
    servers,
    memory,
    hosting,
    network,
    slow: slowStores,
  }),
);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...scenarios.keys()];

try {
  const gigabytes = Math.round(totalmem() / 2 ** 30);
  console.log(
    `Node ${process.version}, ${platform()} ${arch()}, ${availableParallelism()} cores (${cpus()[0]?.model}), ${gigabytes} GB`,
  );
  for (const name of chosen) {
    const scenario = scenarios.get(name);
    if (!scenario) throw new Error(`Choose from: ${[...scenarios.keys()].join(', ')}.`);
    await scenario();
  }
} finally {
  await removeStores();
}
