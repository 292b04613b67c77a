import { momentAt } from './moments.ts';
import {
  LANES,
  TRACK_METRES,
  lastTick,
  metresAt,
  perLane,
  raceOf,
  troubleAt,
  type Incident,
  type Lane,
  type PerLane,
  type Race,
  type RaceState,
} from './rules.ts';
import { cycle, sha256 } from '../../src/rules/random.ts';
import { MEDALS, bold, dotted, lines, plain, small } from '../../src/ui/text.ts';
import { commentary, finishes } from '../../src/words/en/commentary.ts';
import { raceWords as words } from '../../src/words/en/race.ts';

/** A race made ready to draw, for one player or for a derby. */
export interface Track {
  race: Race;
  /** Safe to put in a message. */
  names: PerLane<string>;
  hash: string;
  /** Varies the wording from race to race. It comes from the public hash, so it hides no clue. */
  variety: number;
}

export type Tags = (lane: Lane) => string | false;

const CELLS = 13;
const CLOSE_FINISH_METRES = 25;
const INCIDENTS_LISTED = 6;

const TROUBLE_SIGNS: Record<Incident['kind'], string> = { crash: '💥', help: '🆘', bump: '💫' };

export const numberedNames = perLane((lane) => words.sheepNumber(lane + 1));

export function makeTrack(state: Omit<RaceState, 'pick'>, masked = false): Track {
  const hash = sha256(state.secret);
  return {
    race: raceOf(state),
    names: perLane((lane) => bold(plain((masked ? numberedNames : state.names)[lane]))),
    hash,
    variety: Number.parseInt(hash.slice(0, 6), 16),
  };
}

/** The jeep emoji faces left, so the finish is on the left, where the flags also line up. */
function drawLane(metres: number, sign = '🚙'): string {
  const driven = Math.floor((Math.min(metres, TRACK_METRES) * CELLS) / TRACK_METRES);
  return `🏁${'▱'.repeat(CELLS - driven)}${sign}${'▰'.repeat(driven)}`;
}

function drawSheep({ race, names }: Track, tick: number, lane: Lane, tags: Tags): string {
  const metres = metresAt(race, tick)[lane];
  const trouble = troubleAt(race, tick, lane);
  const label = dotted(
    names[lane],
    words.metres(metres),
    tags(lane),
    trouble && words.troubles[trouble],
  );
  return `${label}\n${drawLane(metres, trouble && TROUBLE_SIGNS[trouble])}`;
}

export function drawGrid({ names }: Track, tags: Tags = () => false): string {
  return lines(...LANES.map((lane) => `${dotted(names[lane], tags(lane))}\n${drawLane(0)}`));
}

export function drawFrame(track: Track, tick: number, tags: Tags): string[] {
  return [
    lines(...LANES.map((lane) => drawSheep(track, tick, lane, tags))),
    // A second is short for a whole sentence, so each line stays one more frame, in small print.
    lines(commentOn(track, tick), tick > 0 && small(commentOn(track, tick - 1))),
  ];
}

function commentOn({ race, names, variety }: Track, tick: number): string {
  const { kind, subject, rival, gap } = momentAt(race, tick);
  return cycle(commentary[kind], variety + tick)({ a: names[subject], b: names[rival], gap });
}

export function drawFinish(track: Track, tags: Tags): string[] {
  const { race, names, variety } = track;
  const tick = lastTick(race);
  const [first, second] = race.standings;
  const gap = metresAt(race, tick)[first] - metresAt(race, tick)[second];
  const wasChased = gap <= CLOSE_FINISH_METRES && troubleAt(race, tick, second) !== 'crash';
  const margin = wasChased ? 'close' : 'clear';
  const announce = cycle(finishes[race.photoFinish ? 'photo' : margin], variety);
  const unlisted = race.incidents.length - INCIDENTS_LISTED;
  return [
    lines(
      ...race.standings.map(
        (lane, place) => `${MEDALS[place]} ${drawSheep(track, tick, lane, tags)}`,
      ),
    ),
    lines(
      announce({ a: names[first], b: names[second], gap }),
      ...race.incidents
        .slice(0, INCIDENTS_LISTED)
        .map((incident) =>
          small(`${TROUBLE_SIGNS[incident.kind]} ${describeIncident(incident, names)}`),
        ),
      unlisted > 0 && small(words.moreIncidents(unlisted)),
    ),
  ];
}

export function describeIncident({ kind, lanes, tick }: Incident, names: PerLane<string>): string {
  return words.atSecond(words.incidents[kind](words.both(lanes.map((lane) => names[lane]))), tick);
}
