import type { Scene } from '../../src/game.ts';
import { sha256 } from '../../src/rules/random.ts';
import type { Button } from '../../src/ui/card.ts';
import { MEDALS, bold, lines, plain, small } from '../../src/ui/text.ts';
import type { Words } from '../../src/words/index.ts';
import { comment } from './commentary.ts';
import { drawingName } from './drawings.ts';
import { FLOCK, type Ground } from './flock.ts';
import { finishMoments, momentAt } from './moments.ts';
import { drawNames, fillNames } from './names.ts';
import {
  LANES,
  TRACK_METRES,
  lastTick,
  metresAt,
  perLane,
  raceOf,
  type Entry,
  troubleAt,
  type Incident,
  type Lane,
  type PerLane,
  type Race,
} from './rules.ts';

type Setting = Pick<Scene, 'words' | 'emoji' | 'hidesText'>;

/** A race made ready to draw. */
export interface Track extends Setting {
  race: Race;
  /** As they were typed, for buttons and pictures. */
  labels: PerLane<string>;
  /** Safe to put in a message. */
  names: PerLane<string>;
  hash: string;
  /** Varies the wording from race to race. It comes from the public hash, so it hides no clue. */
  variety: number;
}

const CELLS = 13;
const INCIDENTS_LISTED = 6;

/** They have the jeeps' colours, and go where a drawing cannot, such as on a button. */
export const BADGES: PerLane<string> = ['🔴', '🟨', '🔷'];
const TROUBLE_SIGNS: Record<Incident['kind'], string> = { crash: '💥', help: '🆘', bump: '💫' };
const GROUND_SIGNS: Record<Ground, string> = { grass: '🌿', rocks: '🪨', water: '🌊', snow: '⛄' };

const tracks = new WeakMap<Entry, Track>();

/** An animation draws some twenty frames from one state, and needs to make its track only once. */
export function makeTrack(entry: Entry, { words, emoji, hidesText }: Setting): Track {
  const known = tracks.get(entry);
  if (known?.words === words && known.hidesText === hidesText) return { ...known, emoji };
  const race = raceOf(entry);
  const labels = nameSheep(entry, words, hidesText);
  const names = perLane((lane) => bold(plain(labels[lane])));
  const hash = sha256(entry.secret);
  const variety = Number.parseInt(hash.slice(0, 6), 16);
  const track = { race, labels, names, hash, variety, words, emoji, hidesText };
  tracks.set(entry, track);
  return track;
}

export function nameSheep(entry: Entry, words: Words, hidesText = false): PerLane<string> {
  const { stockNames, sheepNumber } = words.race;
  const { rally } = raceOf(entry);
  const own = perLane((lane) => {
    const name = entry.names?.[lane] ?? null;
    return hidesText && name !== null ? sheepNumber(lane + 1) : name;
  });
  const drawn = rally
    ? perLane((lane) => words.flock[rally.field[lane]].name)
    : drawNames(entry.firstSeed ?? entry.secret, stockNames);
  return fillNames(own, drawn, stockNames);
}

export function badged({ names }: Track, lane: Lane): string {
  return `${BADGES[lane]} ${names[lane]}`;
}

export function pickButtons({ labels }: Track): Button[] {
  return LANES.map((lane) => ({
    label: labels[lane],
    emoji: BADGES[lane],
    action: 'pick',
    argument: String(lane),
    weight: 'main',
  }));
}

/** A rally's sheep stands just before the stretch that it is on, so the rest of its course shows. */
function drawLane({ race, emoji }: Track, tick: number, lane: Lane, end = '🏁'): string {
  const metres = Math.min(metresAt(race, tick)[lane], TRACK_METRES);
  const course = race.rally?.course;
  const driven = Math.floor((metres * (course?.length ?? CELLS)) / TRACK_METRES);
  const ahead = course ? drawGrounds(course.slice(driven)) : '▱'.repeat(CELLS - driven);

  const trouble = troubleAt(race, tick, lane);
  const drawing = emoji(drawingName(lane, trouble === 'crash'));
  const isDrawn = drawing !== undefined && (trouble === undefined || trouble === 'crash');
  // A sign says what no drawing does. It covers a cell of the trail, to keep the lane's width.
  const sign = isDrawn ? '' : trouble ? TROUBLE_SIGNS[trouble] : BADGES[lane];
  const trail = (course ? '▫️' : '▰').repeat(sign ? Math.max(0, driven - 1) : driven);
  return `${trail}${sign}${drawing ?? '🐑'}${ahead}${end}`;
}

function drawGrounds(grounds: Ground[]): string {
  return grounds.map((ground) => GROUND_SIGNS[ground]).join('');
}

function drawSheep(track: Track, tick: number, lane: Lane, end?: string): string {
  const metres = track.words.race.metres(metresAt(track.race, tick)[lane]);
  return lines(`${track.names[lane]} ${metres}`, drawLane(track, tick, lane, end));
}

/** The line-up. For a rally, that is the course and what each sheep makes of it. */
export function drawGrid(track: Track): string[] {
  const { race, names, words, emoji } = track;
  if (!race.rally)
    return [lines(...LANES.flatMap((lane) => [names[lane], drawLane(track, 0, lane)]))];

  const { course, field } = race.rally;
  const form = LANES.map((lane) =>
    lines(
      `${emoji(drawingName(lane, false)) ?? `${BADGES[lane]}🐑`} ${names[lane]}`,
      small(words.flock[field[lane]].character),
      words.race.tastes(
        GROUND_SIGNS[FLOCK[field[lane]].loves],
        GROUND_SIGNS[FLOCK[field[lane]].hates],
      ),
    ),
  );
  return [lines(small(words.race.course), `${drawGrounds(course)}🏁`), ...form];
}

export function drawFrame(track: Track, tick: number): string[] {
  const { race, words, variety } = track;
  const commentOn = (at: number): string => comment(momentAt(race, at), track, words, variety + at);
  return [
    lines(...LANES.map((lane) => drawSheep(track, tick, lane))),
    // A second is short for a whole sentence, so each line stays one more frame, in small print.
    lines(commentOn(tick), tick > 0 && small(words.race.earlier(commentOn(tick - 1)))),
  ];
}

export function drawFinish(track: Track): string[] {
  const { race, names, words, variety } = track;
  const unlisted = race.incidents.length - INCIDENTS_LISTED;
  return [
    lines(
      ...race.standings.map((lane, place) => drawSheep(track, lastTick(race), lane, MEDALS[place])),
    ),
    lines(
      ...finishMoments(race).map((moment) => comment(moment, track, words, variety)),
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
  words: Words,
): string {
  const [a, b = a] = lanes;
  return words.race.incidents[kind]({ a: names[a], b: names[b], second: tick });
}
