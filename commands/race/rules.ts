import type { Outcome } from '../../src/rules/outcome.ts';
import { between, drawOne, makeRandom, type Random } from '../../src/rules/random.ts';
import {
  drawCourse,
  drawField,
  feelingAbout,
  groundAt,
  type Feeling,
  type Rally,
} from './flock.ts';
import { LANES, inOrder, perLane, type Lane, type PerLane } from './lanes.ts';
import { metresAfter, playTricks, type Play, type Trick } from './tricks.ts';

export const TRACK_METRES = 1000;
const PIT_STOP_METRES = 500;
const HELP_PENALTY_METRES = 100;
const BUMP_RANGE_METRES = 60;
export const MODES = ['chaos', 'rally', 'classic'] as const;

const LONGEST_DRIVE_METRES = 100;
const INCIDENT_CHANCE = 0.105;

export type Mode = (typeof MODES)[number];

export type Incident =
  | { kind: 'crash' | 'help'; tick: number; lanes: [Lane] }
  | { kind: 'bump'; tick: number; lanes: [Lane, Lane] };

export interface PitStop {
  /** The tick at which the race pauses. In the next one the tricks land, and nobody drives. */
  tick: number;
  plays: PerLane<Play | undefined>;
}

export interface Race {
  /** Metres driven after each tick. Entry 0 is the starting grid. */
  distances: PerLane<number>[];
  incidents: Incident[];
  /** The lanes in finishing order. */
  standings: PerLane<Lane>;
  photoFinish: boolean;
  rally?: Rally;
  pitStop?: PitStop;
}

export function parseMode(text: string | undefined): Mode | undefined {
  return MODES.find((mode) => mode === text);
}

/** Given tricks, the race has a pit stop. Until then it is the same, whatever they are. */
export function runRace(seed: string, mode: Mode, fieldSeed = seed, tricks?: PerLane<Trick>): Race {
  const rally =
    mode === 'rally' ? { course: drawCourse(seed), field: drawField(fieldSeed) } : undefined;
  const random = makeRandom(seed, `race ${mode}`);
  let metres: PerLane<number> = [0, 0, 0];
  let running: readonly Lane[] = LANES;
  const distances = [metres];
  const incidents: Incident[] = [];
  let pitStop: PitStop | undefined;

  for (let tick = 1; Math.max(...metres) < TRACK_METRES; tick++) {
    const before = metres;
    if (tricks && !pitStop && Math.max(...before) >= PIT_STOP_METRES) {
      const order = inOrder(before, perLane(random)).filter((lane) => running.includes(lane));
      const plays = playTricks(tricks, order);
      pitStop = { tick: tick - 1, plays };
      metres = perLane((lane) => metresAfter(before[lane], plays[lane]));
      distances.push(metres);
      continue;
    }

    const isEventful = mode !== 'classic' && tick > 1 && random() < INCIDENT_CHANCE;
    const incident = isEventful ? drawIncident(random, tick, before, running) : undefined;
    if (incident) incidents.push(incident);
    if (incident?.kind === 'crash') running = running.filter((lane) => lane !== incident.lanes[0]);

    metres = perLane((lane) => {
      const hit = incident?.lanes.includes(lane) ? incident.kind : undefined;
      if (hit === 'help') return Math.max(0, before[lane] - HELP_PENALTY_METRES);
      if (hit === 'bump' || !running.includes(lane)) return before[lane];
      const feeling = rally && feelingAbout(rally.field[lane], groundAt(rally, before[lane]));
      return before[lane] + drive(random, feeling);
    });
    distances.push(metres);
  }

  const standings = inOrder(metres, perLane(random));
  const photoFinish = metres[standings[0]] === metres[standings[1]];
  return { distances, incidents, standings, photoFinish, rally, pitStop };
}

function drive(random: Random, feeling: Feeling | undefined): number {
  const draw = (): number => between(random, 0, LONGEST_DRIVE_METRES);
  if (feeling === undefined) return draw();
  return feeling === 'loves' ? Math.max(draw(), draw()) : Math.min(draw(), draw());
}

function drawIncident(
  random: Random,
  tick: number,
  metres: PerLane<number>,
  running: readonly Lane[],
): Incident {
  const neighbours = running.flatMap((a) =>
    running
      .filter((b) => a < b && Math.abs(metres[a] - metres[b]) <= BUMP_RANGE_METRES)
      .map((b): [Lane, Lane] => [a, b]),
  );
  // A crash is the rarest, and happens once at most: a sheep driving alone is no race.
  const possible: Incident['kind'][] = ['help', 'help'];
  if (running.length === LANES.length) possible.push('crash');
  if (neighbours.length > 0) possible.push('bump', 'bump', 'bump');

  const kind = drawOne(random, possible);
  return kind === 'bump'
    ? { kind, tick, lanes: drawOne(random, neighbours) }
    : { kind, tick, lanes: [drawOne(random, running)] };
}

/** Enough to run a race, and to name its sheep. */
export interface Entry {
  /** The seed. */
  secret: string;
  mode: Mode;
  /** In a cup, the seed of the first race, which chose the sheep for them all. */
  firstSeed?: string;
  tricks?: PerLane<Trick>;
  /** A player's own names. */
  names?: PerLane<string | null>;
}

const races = new WeakMap<Entry, Race>();

/** An animation draws some twenty frames from one state, and needs to run the race only once. */
export function raceOf(entry: Entry): Race {
  const race = races.get(entry) ?? runRace(entry.secret, entry.mode, entry.firstSeed, entry.tricks);
  races.set(entry, race);
  return race;
}

export function lastTick(race: Race): number {
  return race.distances.length - 1;
}

export function metresAt(race: Race, tick: number): PerLane<number> {
  return race.distances[Math.min(tick, lastTick(race))] ?? [0, 0, 0];
}

/** What is the matter with a sheep at this tick, if anything. */
export function troubleAt(race: Race, tick: number, lane: Lane): Incident['kind'] | undefined {
  return race.incidents.find(
    (incident) =>
      incident.lanes.includes(lane) &&
      (incident.kind === 'crash' ? incident.tick <= tick : incident.tick === tick),
  )?.kind;
}

export function pickOutcome(race: Race, pick: Lane, prize: number): Outcome {
  const place = race.standings.indexOf(pick) + 1;
  return { won: place === 1, points: place === 1 ? prize : 0, result: place };
}
