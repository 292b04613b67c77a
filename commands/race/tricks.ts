import { drawOne, makeRandom } from '../../src/rules/random.ts';
import { perLane, type Lane, type PerLane } from './lanes.ts';

export const TRICKS = ['boost', 'mud', 'umbrella'] as const;
export const BOOST_METRES = 100;
export const MUD_METRES = 200;

export type Trick = (typeof TRICKS)[number];
export type Votes = Record<Trick, number>;

/** How a trick turned out. Each has a fate for when it works, and one for when it does not. */
export type Fate = 'boosted' | 'bogged' | 'splatted' | 'backfired' | 'returned' | 'dry';

/** What one sheep did at the pit stop. */
export interface Play {
  trick: Trick;
  /** Whom its mud would hit, whichever trick it plays. */
  target: Lane;
  fate: Fate;
  isMuddied: boolean;
}

export function parseTrick(text: string): Trick | undefined {
  return TRICKS.find((trick) => trick === text);
}

export function hasWorked({ fate }: Play): boolean {
  return fate === 'boosted' || fate === 'splatted' || fate === 'returned';
}

/** The tricks with the most votes, which is all three when nobody voted. */
export function favourites(votes: Votes): Trick[] {
  const most = Math.max(...Object.values(votes));
  return TRICKS.filter((trick) => votes[trick] === most);
}

export function noVotes(): PerLane<Votes> {
  return perLane(() => ({ boost: 0, mud: 0, umbrella: 0 }));
}

export function chooseTricks(seed: string, votes: PerLane<Votes>): PerLane<Trick> {
  const random = makeRandom(seed, 'tricks');
  return perLane((lane) => drawOne(random, favourites(votes[lane])));
}

/** `running` lists the sheep that have not crashed, from first to last. A wreck plays nothing. */
export function playTricks(tricks: PerLane<Trick>, running: Lane[]): PerLane<Play | undefined> {
  const targetOf = (lane: Lane): Lane => running.find((rival) => rival !== lane) ?? lane;
  const throwers = running.filter((lane) => tricks[lane] === 'mud');
  const isBlocked = (thrower: Lane): boolean => tricks[targetOf(thrower)] === 'umbrella';
  const muddied = throwers.map((thrower) => (isBlocked(thrower) ? thrower : targetOf(thrower)));

  return perLane((lane) => {
    if (!running.includes(lane)) return undefined;
    const isMuddied = muddied.includes(lane);
    const fates: Record<Trick, Fate> = {
      boost: isMuddied ? 'bogged' : 'boosted',
      mud: isBlocked(lane) ? 'backfired' : 'splatted',
      umbrella: throwers.some((thrower) => targetOf(thrower) === lane) ? 'returned' : 'dry',
    };
    return { trick: tricks[lane], target: targetOf(lane), fate: fates[tricks[lane]], isMuddied };
  });
}

export function metresAfter(metres: number, play: Play | undefined): number {
  if (play?.isMuddied) return Math.max(0, metres - MUD_METRES);
  return play?.fate === 'boosted' ? metres + BOOST_METRES : metres;
}
