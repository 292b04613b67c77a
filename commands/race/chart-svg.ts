import {
  LANES,
  TRACK_METRES,
  lastTick,
  metresAt,
  type Incident,
  type Lane,
  type PerLane,
  type Race,
} from './rules.ts';
import type { Words } from '../../src/words/index.ts';

const WIDTH = 680;
const HEIGHT = 580;
const PLOT = { left: 84, right: 630, top: 140, bottom: 476 };
const HIGHEST_METRES = 1100;
const INK = '#1f2328';
// The lines differ in dash and number as well, so colour is never needed to tell them apart.
const PENS: PerLane<string> = [
  'stroke="#0b62b0"',
  'stroke="#c2500a" stroke-dasharray="13 10"',
  'stroke="#0a7a55" stroke-dasharray="1 9"',
];
const MARKS: Record<Incident['kind'], string> = {
  crash: `<path d="M-9-9L9 9M9-9L-9 9" stroke="${INK}" stroke-width="5"/>`,
  help: `<path d="M-11-8H11L0 11Z" fill="${INK}" stroke="#fff" stroke-width="2"/>`,
  bump: `<circle r="8" fill="#fff" stroke="${INK}" stroke-width="4"/>`,
};

/** The Latin, Greek and Cyrillic that the font has. Other names appear in the message instead. */
const DRAWABLE =
  /^[\u0020-\u007e\u00a1-\u024f\u0391-\u03a1\u03a3-\u03ce\u0400-\u04ff\u1ea0-\u1ef9’]+$/;

export function isDrawable(name: string): boolean {
  return DRAWABLE.test(name);
}

function label(x: number, y: number, content: string | number, attributes = ''): string {
  const escaped = String(content).replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" ${attributes}>${escaped}</text>`;
}

function stroke(lane: Lane, points: string): string {
  return `<polyline points="${points}" fill="none" stroke-width="5" stroke-linecap="round" stroke-linejoin="round" ${PENS[lane]}/>`;
}

function mark(kind: Incident['kind'], x: number, y: number): string {
  return `<g transform="translate(${x} ${y})">${MARKS[kind]}</g>`;
}

/** It brings its own white ground, so it reads the same in light and dark themes. */
export function drawChartSvg(race: Race, names: PerLane<string>, words: Words['race']): string {
  const seconds = lastTick(race);
  const final = metresAt(race, seconds);
  const x = (tick: number): number => PLOT.left + ((PLOT.right - PLOT.left) * tick) / seconds;
  const y = (metres: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * metres) / HIGHEST_METRES;

  const rules = [0, 250, 500, 750, TRACK_METRES].flatMap((metres) => [
    `<path d="M${PLOT.left} ${y(metres)}H${PLOT.right}" stroke="${metres === TRACK_METRES ? INK : '#d0d4d9'}" stroke-width="1.5"/>`,
    label(PLOT.left - 10, y(metres) + 7, metres, 'text-anchor="end"'),
  ]);
  const times = race.distances.map((_, tick) =>
    tick % 5 === 0 ? label(x(tick), PLOT.bottom + 28, tick, 'text-anchor="middle"') : '',
  );
  const paths = LANES.map((lane) => {
    const ticks = race.distances.map((metres, tick) => `${x(tick)},${y(metres[lane])}`);
    return stroke(lane, ticks.join(' '));
  });
  const marks = race.incidents.flatMap(({ kind, tick, lanes }) =>
    lanes.map((lane) => mark(kind, x(tick), y(metresAt(race, tick)[lane]))),
  );

  let freeFrom = 0;
  const lineEnds = race.standings.map((lane) => {
    const top = Math.max(y(final[lane]) + 7, freeFrom);
    freeFrom = top + 23;
    return label(PLOT.right + 16, top, words.chartLetters[lane] ?? '');
  });
  const legend = race.standings.flatMap((lane, place) => {
    const top = 36 + place * 32;
    const name = isDrawable(names[lane]) ? `${names[lane]}, ` : '';
    return [
      stroke(lane, `20,${top - 8} 76,${top - 8}`),
      label(92, top, `${words.chartLetters[lane]}: ${name}${words.metres(final[lane])}`),
    ];
  });
  const kinds = [...new Set(race.incidents.map(({ kind }) => kind))];
  const key = kinds.flatMap((kind, index) => [
    mark(kind, 30 + index * 190, HEIGHT - 29),
    label(50 + index * 190, HEIGHT - 22, words.chartMarks[kind]),
  ]);

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" font-size="23" fill="${INK}">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    ...rules,
    ...times,
    label(PLOT.left + 6, y(TRACK_METRES) - 8, words.chartAxes.finish, 'font-size="19"'),
    label(
      PLOT.left - 10,
      PLOT.top - 2,
      words.chartAxes.distance,
      'font-size="19" text-anchor="end"',
    ),
    label(PLOT.right, PLOT.bottom + 54, words.chartAxes.time, 'font-size="19" text-anchor="end"'),
    ...paths,
    ...marks,
    ...lineEnds,
    ...legend,
    ...key,
    '</svg>',
  ].join('');
}
