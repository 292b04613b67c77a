import { audit } from './audit.ts';
import { makeDice, type Dice } from './dice.ts';
import { FAULTS, KILLS, UPHEAVALS } from './faults.ts';
import { Ledger } from './ledger.ts';
import { checkRecovery } from './recovery.ts';
import { KINDS, Regular } from './regular.ts';
import { setStage, type Stage } from './stage.ts';

export interface Plan {
  /** Fixes every actor's choices. Timing, and the secrets of ranked games, still vary. */
  seed: string;
  players: number;
  /** The faults go on for this many games and kills, and for every kind of game and fault. */
  games: number;
  kills: number;
  patienceMinutes: number;
  /** One of faulty-bot.ts's ways to break the atomic update. */
  sabotage?: string;
}

/** Each player has this many games on the go, so that their moves meet on one record. */
const GAMES_AT_ONCE = 2;
const FAULTS_AT_ONCE = 3;

/** Plays under faults, lets the bot recover, and audits it. Stops early if it finds harm. */
export async function soak(plan: Plan) {
  const stage = await setStage(plan.sabotage);
  const { report, discord, hosts } = stage;
  const ledger = new Ledger(report, stage.clock);
  discord.on('message', (message) => ledger.see(message));
  discord.on('request', ({ injected }) =>
    report.count('requests', injected ? 'hit by a fault' : 'spared'),
  );
  const regulars = Array.from(
    { length: plan.players },
    (_, index) => new Regular(stage, ledger, makeDice(plan.seed, `player ${index}`)),
  );

  const deadline = performance.now() + plan.patienceMinutes * 60_000;
  const hasDoneEnough = () =>
    report.total(ledger.phase) >= plan.games &&
    report.total('kills') >= plan.kills &&
    report.hasCounted(ledger.phase, [...KINDS, 'duel']) &&
    report.hasCounted('faults', Object.keys({ ...FAULTS, ...UPHEAVALS }));
  const goesOn = () =>
    report.findings.length === 0 && !hasDoneEnough() && performance.now() < deadline;

  await Promise.all([
    ...Array.from({ length: FAULTS_AT_ONCE }, (_, index) =>
      inflict(stage, 'faults', FAULTS, makeDice(plan.seed, `faults ${index}`), 3, goesOn),
    ),
    inflict(stage, 'faults', UPHEAVALS, makeDice(plan.seed, 'upheavals'), 60, goesOn),
    inflict(stage, 'kills', KILLS, makeDice(plan.seed, 'kills'), 12, goesOn),
    ...regulars.flatMap((regular) =>
      Array.from({ length: GAMES_AT_ONCE }, async () => {
        while (goesOn()) await regular.playSomething();
      }),
    ),
  ]);

  if (report.findings.length === 0) {
    if (!hasDoneEnough()) report.find('stuck', 'the games did not get played in the time allowed');
    ledger.phase = 'games finished afterwards';
    await checkRecovery(stage, regulars);
    await audit(stage, ledger, regulars);
  }
  // A process's log is examined when it ends.
  await Promise.all(hosts.map((host) => host.killOldest()));
  return report;
}

/** Deals from a shuffled deck, so that even a short run meets every card. */
async function inflict(
  stage: Stage,
  section: string,
  mishaps: typeof FAULTS,
  dice: Dice,
  longestPauseSeconds: number,
  goesOn: () => boolean,
) {
  let deck: string[] = [];
  while (goesOn()) {
    if (deck.length === 0) deck = dice.shuffled(Object.keys(mishaps));
    const name = deck.pop()!;
    await stage.wait(dice.between(0, longestPauseSeconds));
    await mishaps[name]!(stage, dice);
    stage.report.count(section, name);
  }
}
