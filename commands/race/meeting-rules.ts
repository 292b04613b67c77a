import * as z from 'zod';
import { memoise } from '../../src/rules/memoise.ts';
import { seedOfRound } from '../../src/rules/random.ts';
import { prize, type Picks } from './cup-table.ts';
import {
  LANES,
  MODES,
  lastTick,
  raceOf,
  type Entry,
  type Lane,
  type Mode,
  type Race,
} from './rules.ts';

const COUNTDOWN_SECONDS = 20;
const CUP_OPENING_SECONDS = 60;
const RESULT_SECONDS = 6;

const lane = z.literal(LANES);

export const meetingSchema = z.object({
  /** The seed. */
  secret: z.string(),
  mode: z.enum(MODES),
  races: z.int().positive(),
  phase: z.enum(['picking', 'racing', 'result', 'over']),
  /** One for each race that has been run. A prize is kept, so that it stands when a player leaves. */
  results: z.array(z.object({ winner: lane, prize: z.int() })),
  players: z.record(
    z.string(),
    z.object({ picks: z.array(lane.nullable()), isStarter: z.boolean().optional() }),
  ),
});

/** Races that a whole channel picks in, one after another. A derby has one, and a cup several. */
export type Meeting = z.infer<typeof meetingSchema>;

export function newMeeting(secret: string, mode: Mode, races: number): Meeting {
  return { secret, mode, races, phase: 'picking', results: [], players: {} };
}

/** The race that is being picked for, run or shown. */
export function currentIndex({ phase, results }: Meeting): number {
  return phase === 'picking' || phase === 'racing'
    ? results.length
    : Math.max(0, results.length - 1);
}

/** A cup's races reveal their seeds as they end, and those say nothing of the races to come. */
function makeEntry({ secret, mode, races }: Meeting, index: number): Entry {
  if (races === 1) return { secret, mode };
  return { secret: seedOfRound(secret, index + 1), mode, firstSeed: seedOfRound(secret, 1) };
}

/** Every pick and frame asks for its race, which is run only once for each entry. */
export const entryAt = memoise(makeEntry, ({ secret, mode, races }, index) =>
  [secret, mode, races, index].join(),
);

export function raceAt(meeting: Meeting, index: number): Race {
  return raceOf(entryAt(meeting, index));
}

export function pickOf({ players }: Meeting, player: string, index: number): Lane | undefined {
  return players[player]?.picks[index] ?? undefined;
}

/** Everybody who picked in a race, or only those who picked `only`. */
export function backers(meeting: Meeting, index: number, only?: Lane): string[] {
  return Object.keys(meeting.players).filter((player) => {
    const pick = pickOf(meeting, player, index);
    return pick !== undefined && (only === undefined || pick === only);
  });
}

export function withPick(meeting: Meeting, player: string, pick: Lane): Meeting {
  const entry = meeting.players[player];
  const picks: Picks = [...meeting.results.map((_, index) => entry?.picks[index] ?? null), pick];
  return { ...meeting, players: { ...meeting.players, [player]: { ...entry, picks } } };
}

/** How long the present phase lasts. */
export function phaseSeconds(meeting: Meeting): number | undefined {
  const index = currentIndex(meeting);
  switch (meeting.phase) {
    case 'picking':
      return meeting.races > 1 && index === 0 ? CUP_OPENING_SECONDS : COUNTDOWN_SECONDS;
    case 'racing':
      return lastTick(raceAt(meeting, index));
    case 'result':
      return RESULT_SECONDS;
    case 'over':
      return undefined;
  }
}

export function nextPhase(meeting: Meeting): Meeting {
  const { phase, races, players } = meeting;
  const index = currentIndex(meeting);
  if (phase === 'result') return { ...meeting, phase: 'picking' };
  // With nobody to race for, the sheep go home.
  if (phase === 'picking')
    return { ...meeting, phase: backers(meeting, index).length > 0 ? 'racing' : 'over' };

  const [winner] = raceAt(meeting, index).standings;
  const everyone = Object.values(players).map(({ picks }) => picks);
  const results = [...meeting.results, { winner, prize: prize(everyone, index, winner, races) }];
  return { ...meeting, results, phase: results.length < races ? 'result' : 'over' };
}
