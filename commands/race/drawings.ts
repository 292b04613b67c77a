import { LANES, type Lane, type PerLane } from './lanes.ts';

/*
 * Three sheep in three jeeps, on a canvas of 128 by 128 that is mostly seen at 22 pixels. So each
 * differs from the others in outline and in lightness as well as in colour.
 */

const INK = '#23202b';
const CHROME = '#e6e9ee';

type Disc = [x: number, y: number, radius: number];

interface Driver {
  wool: string;
  face: string;
  /** It takes the place of the near ear. */
  horn?: string;
  /** Where the middle of the head goes. */
  seat: [x: number, y: number];
  jeep: string;
  wheels: [back: Disc, front: Disc];
}

const shape = (outline: string, fill: string): string => `<path d="${outline}" fill="${fill}"/>`;

const line = (course: string, colour: string, width: number): string =>
  `<path d="${course}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

const disc = ([x, y, radius]: Disc, fill: string, edge = INK): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="${edge}"/>`;

const placed = (transform: string, ...parts: string[]): string =>
  `<g transform="${transform}">${parts.join('')}</g>`;

/** Overlapping discs with one outline round them all. */
const cloud = (discs: Disc[], fill: string): string =>
  discs.map(([x, y, radius]) => disc([x, y, radius + 1.5], INK)).join('') +
  discs.map((each) => disc(each, fill, 'none')).join('');

const wheel = ([x, y, radius]: Disc): string =>
  disc([x, y, radius], '#3b3947') + disc([x, y, radius * 0.42], CHROME, 'none');

const DRIVERS: PerLane<Driver> = [
  {
    // A white sheep in a round red runabout.
    wool: '#ffffff',
    face: '#4d4658',
    seat: [74, 42],
    jeep:
      shape(
        'M8 98Q4 70 24 70H36Q42 80 54 80H72Q80 80 84 70H98Q123 72 122 98Q122 105 114 105H14Q8 105 8 98Z',
        '#e02a2a',
      ) + disc([113, 85, 6], '#fff3b0'),
    wheels: [
      [33, 106, 16],
      [95, 106, 16],
    ],
  },
  {
    // A black sheep, in a square yellow truck.
    wool: '#4a4556',
    face: '#f6dcc4',
    seat: [72, 40],
    jeep:
      shape('M10 70H7Q4 70 4 74V92Q4 96 7 96H16V70Z', '#3b3947') +
      shape('M15 66H44V76H78V66H121V103H15Z', '#ffd12e') +
      line('M97 73V81M105 73V81M113 73V81', INK, 4) +
      shape('M20 103L26 89H52L58 103ZM75 103L81 89H107L113 103Z', INK),
    wheels: [
      [39, 106, 16],
      [94, 106, 16],
    ],
  },
  {
    // A ram, in a blue wedge with a big back wheel.
    wool: '#ffeec9',
    face: '#b9815a',
    horn:
      line('M-2-17C-12-34-38-26-36-4C-34 12-12 14-11 0C-11-7-19-9-22-4', INK, 16) +
      line('M-2-17C-12-34-38-26-36-4C-34 12-12 14-11 0C-11-7-19-9-22-4', '#f59f1b', 9),
    seat: [76, 43],
    jeep:
      shape('M6 54L30 72L84 76L123 95V105H20L8 84Z', '#45a9ff') + line('M62 88L104 94', '#fff', 5),
    wheels: [
      [34, 100, 22],
      [101, 110, 12],
    ],
  },
];

const FLEECE: Disc[] = [
  [-46, 24, 10],
  [-47, 9, 10],
  [-38, -3, 10],
  [-24, -8, 11],
  [-28, 18, 20],
  [-8, 26, 18],
  [6, 28, 12],
];
const FORELOCK: Disc[] = [
  [-10, -19, 9],
  [2, -24, 10],
  [13, -20, 8],
];

function sheep({ wool, face, horn, seat }: Driver, isDazed: boolean): string {
  const eye = (x: number): string =>
    disc([x, -3, 7.5], '#fff', 'none') +
    (isDazed ? line(`M${x - 4}-7l8 8m0-8l-8 8`, INK, 3) : disc([x + 2, -3, 4], INK, 'none'));
  return placed(
    `translate(${seat.join(' ')})`,
    cloud(FLEECE, wool),
    shape('M16-14Q34-24 40-12Q32-2 20-4Z', face),
    shape('M-16-4Q-16-22 3-22Q20-22 25-4Q36 6 32 17Q27 27 12 25Q-16 21-16-4Z', face),
    horn ?? shape('M-10-12Q-30-16-36-2Q-24 6-12-2Z', face),
    cloud(FORELOCK, wool),
    eye(1),
    eye(17),
    '<path d="M20 9H30L25 15Z" fill="#ff8fa8" stroke="none"/>',
    line(isDazed ? 'M8 18q4-4 8 0' : 'M5 13q5 7 13 6', INK, 2.5),
  );
}

function outlined(...parts: string[]): string {
  return `<g stroke="${INK}" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">${parts.join('')}</g>`;
}

/** A white rim round the whole picture keeps its dark parts visible on a dark theme. */
function emoji(picture: string): string {
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128">',
    '<filter id="rim" filterUnits="userSpaceOnUse" x="0" y="0" width="128" height="128">',
    '<feGaussianBlur in="SourceAlpha" stdDeviation="1.8"/>',
    '<feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 9 -0.3"/>',
    '<feComposite in="SourceGraphic"/>',
    `</filter><g filter="url(#rim)">${picture}</g></svg>`,
  ].join('');
}

export function driving(lane: Lane): string {
  const driver = DRIVERS[lane];
  return outlined(sheep(driver, false), driver.jeep, ...driver.wheels.map(wheel));
}

function crashed(lane: Lane): string {
  const driver = DRIVERS[lane];
  return outlined(
    shape(
      'M92 50L108 28L107 54L122 48L114 70L123 82L113 92L121 112L102 108L96 122L84 108L62 120L70 80Z',
      '#ff8a1f',
    ),
    placed(
      'translate(60 66) rotate(32) scale(.8) translate(-64 -70)',
      sheep(driver, true),
      driver.jeep,
      wheel(driver.wheels[0]),
    ),
    shape('M102 72L107 86L117 88L108 96L110 107L100 101L90 108L91 96L82 89L96 86Z', '#fff3b0'),
    wheel([20, 109, 12]),
  );
}

const JEEPS: PerLane<string> = ['red_jeep', 'yellow_jeep', 'blue_jeep'];
const SHEEP: PerLane<string> = ['white_sheep', 'black_sheep', 'ram'];

/** This is also the emoji's name, which a screen reader speaks. */
export function drawingName(lane: Lane, isCrashed: boolean): string {
  return isCrashed ? `crashed_${JEEPS[lane]}` : `${SHEEP[lane]}_in_${JEEPS[lane]}`;
}

/** Each drawing's SVG, by name. */
export const drawings: Record<string, string> = Object.fromEntries(
  LANES.flatMap((lane) => [
    [drawingName(lane, false), emoji(driving(lane))],
    [drawingName(lane, true), emoji(crashed(lane))],
  ]),
);
