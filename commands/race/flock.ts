import { drawOne, drawSeveral, makeRandom } from '../../src/rules/random.ts';

export const GROUNDS = ['grass', 'rocks', 'water', 'snow'] as const;
const STRETCH_METRES = 100;
const STRETCHES = 10;

export type Ground = (typeof GROUNDS)[number];
export type Feeling = 'loves' | 'hates';

/** Every pair of grounds has one sheep, so none is better than another over many courses. */
export const FLOCK = {
  gourmet: { loves: 'grass', hates: 'rocks' },
  diva: { loves: 'grass', hates: 'water' },
  sunbather: { loves: 'grass', hates: 'snow' },
  sneezer: { loves: 'rocks', hates: 'grass' },
  mechanic: { loves: 'rocks', hates: 'water' },
  rocker: { loves: 'rocks', hates: 'snow' },
  pirate: { loves: 'water', hates: 'grass' },
  sleeper: { loves: 'water', hates: 'rocks' },
  surfer: { loves: 'water', hates: 'snow' },
  spy: { loves: 'snow', hates: 'grass' },
  skater: { loves: 'snow', hates: 'rocks' },
  knitter: { loves: 'snow', hates: 'water' },
} as const satisfies Record<string, Record<Feeling, Ground>>;

export type Sheep = keyof typeof FLOCK;

export interface Rally {
  /** The ground of each stretch, from the start. */
  course: Ground[];
  /** The sheep in each lane. */
  field: [Sheep, Sheep, Sheep];
}

export function drawField(seed: string): Rally['field'] {
  return drawSeveral(makeRandom(seed, 'field'), Object.keys(FLOCK), 3) as Rally['field'];
}

export function drawCourse(seed: string): Ground[] {
  const random = makeRandom(seed, 'course');
  return Array.from({ length: STRETCHES }, () => drawOne(random, GROUNDS));
}

/** There is no ground past the finish. */
export function groundAt({ course }: Rally, metres: number): Ground | undefined {
  return course[Math.floor(metres / STRETCH_METRES)];
}

export function feelingAbout(sheep: Sheep, ground: Ground | undefined): Feeling | undefined {
  if (ground === FLOCK[sheep].loves) return 'loves';
  return ground === FLOCK[sheep].hates ? 'hates' : undefined;
}
