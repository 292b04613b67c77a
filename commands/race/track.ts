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
  type Mode,
} from './rules.ts';
import { cycle, sha256 } from '../../src/rules/random.ts';
import { MEDALS, bold, dotted, lines, plain, small } from '../../src/ui/text.ts';
import type { Scene } from '../../src/game.ts';
import type { Button } from '../../src/ui/card.ts';
import type { Words } from '../../src/words/index.ts';
import { fillNames } from './names.ts';

/** What a state must have for its race to be drawn. */
export interface Entry {
  secret: string;
  mode: Mode;
  /** A player's own names. */
  names?: PerLane<string | null>;
}

/** A race made ready to draw, for one player or for a derby. */
export interface Track {
  race: Race;
  words: Words;
  hidesText: boolean;
  /** The names as they are, for buttons and pictures. */
  labels: PerLane<string>;
  /** The names made safe to put in a message. */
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

const tracks = new WeakMap<Entry, Track>();

/** An animation draws some twenty frames from one state, and needs to make its track only once. */
export function makeTrack(
  state: Entry,
  { words, hidesText }: Pick<Scene, 'words' | 'hidesText'>,
): Track {
  const known = tracks.get(state);
  if (known?.words === words && known.hidesText === hidesText) return known;
  const own = perLane((lane) => {
    const name = state.names?.[lane] ?? null;
    return hidesText && name !== null ? words.race.sheepNumber(lane + 1) : name;
  });
  const labels = fillNames(own, state.secret, words.race.stockNames);
  const hash = sha256(state.secret);
  const track = {
    race: raceOf(state),
    words,
    hidesText,
    labels,
    names: perLane((lane) => bold(plain(labels[lane]))),
    hash,
    variety: Number.parseInt(hash.slice(0, 6), 16),
  };
  tracks.set(state, track);
  return track;
}

export function pickButtons({ labels }: Track): Button[] {
  return LANES.map((lane) => ({
    label: labels[lane],
    action: 'pick',
    argument: String(lane),
    weight: 'main',
  }));
}

/** The jeep emoji faces left, so the finish is on the left, where the flags also line up. */
function drawLane(metres: number, sign = '🚙'): string {
  const driven = Math.floor((Math.min(metres, TRACK_METRES) * CELLS) / TRACK_METRES);
  return `🏁${'▱'.repeat(CELLS - driven)}${sign}${'▰'.repeat(driven)}`;
}

function drawSheep({ race, names, words }: Track, tick: number, lane: Lane, tags: Tags): string {
  const metres = metresAt(race, tick)[lane];
  const trouble = troubleAt(race, tick, lane);
  const label = dotted(
    names[lane],
    words.race.metres(metres),
    tags(lane),
    trouble && words.race.troubles[trouble],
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

function commentOn({ race, names, variety, words }: Track, tick: number): string {
  const { kind, subject, rival, gap } = momentAt(race, tick);
  return cycle(words.commentary[kind], variety + tick)({ a: names[subject], b: names[rival], gap });
}

export function drawFinish(track: Track, tags: Tags): string[] {
  const { race, names, variety, words } = track;
  const tick = lastTick(race);
  const [first, second] = race.standings;
  const gap = metresAt(race, tick)[first] - metresAt(race, tick)[second];
  const wasChased = gap <= CLOSE_FINISH_METRES && troubleAt(race, tick, second) !== 'crash';
  const margin = wasChased ? 'close' : 'clear';
  const announce = cycle(words.finishes[race.photoFinish ? 'photo' : margin], variety);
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
          small(`${TROUBLE_SIGNS[incident.kind]} ${describeIncident(incident, names, words)}`),
        ),
      unlisted > 0 && small(words.race.moreIncidents(unlisted)),
    ),
  ];
}

export function describeIncident(
  { kind, lanes, tick }: Incident,
  names: PerLane<string>,
  { race: words }: Words,
): string {
  return words.atSecond(words.incidents[kind](words.both(lanes.map((lane) => names[lane]))), tick);
}
