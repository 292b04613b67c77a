import { drive } from '../pace.ts';
import { flooders, guessers, type Step } from '../players.ts';
import { median, printTable, times, verdict } from '../report.ts';
import { Rig } from '../rig.ts';
import { BACKENDS, emptyStore } from '../stores.ts';

const OPEN_GAMES = 1000;
const ROUNDS = 5;
const LEAST_LEAD = 5;

interface Contestant {
  rig: Rig;
  step: Step;
  stepsInRound: number;
  cpuMs: number[];
}

export async function guess(): Promise<void> {
  const peerRig = await Rig.create();
  const step = await flooders(peerRig, OPEN_GAMES);
  const peer: Contestant = { rig: peerRig, step, stepsInRound: OPEN_GAMES, cpuMs: [] };
  const ours: Contestant[] = [];
  for (const backend of BACKENDS) {
    const rig = await (await Rig.create()).start('jeepsheep', await emptyStore(backend));
    const step = await guessers(rig, OPEN_GAMES);
    // Spread the games over their stages, so that every round has the same mix of interactions.
    await drive(OPEN_GAMES, (n) => drive(n % 13, () => step(n), 1));
    ours.push({ rig, step, stepsInRound: 5 * OPEN_GAMES, cpuMs: [] });
  }

  // The bots take turns, so that a drift in the machine's speed hits them alike. Round 0 warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { rig, step, stepsInRound, cpuMs } of [peer, ...ours]) {
      const total = await rig.cpuMsOf(() => drive(stepsInRound, (n) => step(n % OPEN_GAMES)));
      if (round > 0) cpuMs.push(total / stepsInRound);
    }
  }
  for (const { rig } of [peer, ...ours]) await rig.close();

  printTable(
    `CPU per interaction, with ${OPEN_GAMES} games open`,
    ['Store', '/guess, ms', 'discord-gamecord, ms', 'Less by', `At least ${LEAST_LEAD}x`],
    ours.map(({ cpuMs }, index) => {
      const lead = median(cpuMs.map((ms, round) => peer.cpuMs[round]! / ms));
      const costs = [cpuMs, peer.cpuMs].map((each) => median(each).toFixed(2));
      return [BACKENDS[index]!, ...costs, times(lead), verdict(lead >= LEAST_LEAD)];
    }),
  );
}
