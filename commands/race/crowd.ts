import { perLane, type PerLane } from './lanes.ts';
import { sheepOf, type Backer, type Meeting } from './meeting-state.ts';
import type { Trick, Votes } from './tricks.ts';

/** No card names more of one group than this, or more of a cup's table. */
const MOST_NAMED = 8;

export interface Member {
  id: string;
  backer: Backer;
}

/** Some of the players: how many, and the latest few, newest first. */
export interface Group {
  count: number;
  latest: Member[];
}

/** The people behind one sheep. */
export interface Stand {
  backers: Group;
  /** Those of its backers who picked it before the start. */
  stayers: Group;
  /** Those of its backers who came at the pit stop. */
  jumpers: Group;
  /** Those who picked it, and jumped off. */
  deserters: Group;
  voters: Record<Trick, Group>;
}

export interface Row {
  id: string;
  place: number;
  score: number;
}

/** All that a card or a count needs to know of the players, however many they are. */
export interface Crowd {
  stands: PerLane<Stand>;
  /** The top of a cup's table, which has no zero scores. */
  leaders: Row[];
}

export function newGroup(): Group {
  return { count: 0, latest: [] };
}

export function addTo(group: Group, id: string, backer: Backer): void {
  const { latest } = group;
  group.count++;
  const index = latest.findIndex((other) => (other.backer.at ?? 0) <= (backer.at ?? 0));
  latest.splice(index === -1 ? latest.length : index, 0, { id, backer });
  if (latest.length > MOST_NAMED) latest.pop();
}

export function surveyCrowd({ players }: Meeting): Crowd {
  const stands = perLane(() => ({
    backers: newGroup(),
    stayers: newGroup(),
    jumpers: newGroup(),
    deserters: newGroup(),
    voters: { boost: newGroup(), mud: newGroup(), umbrella: newGroup() },
  }));
  const leaders: Row[] = [];
  for (const [id, backer] of Object.entries(players)) {
    const { pick, jump, vote, score, place } = backer;
    if (score && place && place <= MOST_NAMED) leaders.push({ id, place, score });
    const sheep = sheepOf(backer);
    if (sheep === undefined) continue;
    addTo(stands[sheep].backers, id, backer);
    if (vote) addTo(stands[sheep].voters[vote], id, backer);
    addTo(stands[sheep][jump === undefined ? 'stayers' : 'jumpers'], id, backer);
    if (jump !== undefined && pick !== undefined) addTo(stands[pick].deserters, id, backer);
  }
  return { stands, leaders: leaders.sort((a, b) => a.place - b.place) };
}

export function countBackers({ stands }: Crowd): PerLane<number> {
  return perLane((lane) => stands[lane].backers.count);
}

export function countVotes({ voters: { boost, mud, umbrella } }: Stand): Votes {
  return { boost: boost.count, mud: mud.count, umbrella: umbrella.count };
}
