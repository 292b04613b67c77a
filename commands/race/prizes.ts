import type { Outcome } from '../../src/rules/outcome.ts';
import { perLane, total, type Lane, type PerLane } from './lanes.ts';
import { isCup, raceAt, sheepOf, type Backer, type Meeting } from './meeting-state.ts';
import { pickOutcome } from './rules.ts';

const DERBY_POINTS = 5;
const CUP_PRIZE = { usual: 10, least: 4, most: 30 };
const POINTS_BY_PLACE = [20, 12, 6];
const POINTS_FOR_PLAYING = 2;
export const FEWEST_PLAYERS_FOR_POINTS = 3;

/** What each sheep pays in the race with this index. In a cup, fewer backers mean more. */
export function prizesFor(
  meeting: Meeting,
  index: number,
  pickers: PerLane<number>,
): PerLane<number> {
  if (!isCup(meeting)) return perLane(() => DERBY_POINTS);
  const { usual, least, most } = CUP_PRIZE;
  return perLane((lane) => {
    const prize = Math.round((usual * (total(pickers) + 3)) / (3 * (pickers[lane] + 1)));
    return Math.min(most, Math.max(least, prize)) * (index === meeting.races - 1 ? 2 : 1);
  });
}

export function gainOf(backer: Backer, winner: Lane, prizes: PerLane<number>): number {
  if (sheepOf(backer) !== winner) return 0;
  return backer.jump === undefined ? prizes[winner] : jumpersShare(prizes[winner]);
}

export function jumpersShare(prize: number): number {
  return Math.ceil(prize / 2);
}

function hasEntered(backer: Backer): boolean {
  return sheepOf(backer) !== undefined || backer.place !== undefined;
}

/** It never falls, so that a player who deletes their data costs the others no points. */
export function countEntrants({ entrants, players }: Meeting): number {
  return Math.max(entrants, Object.values(players).filter(hasEntered).length);
}

/**
 * Adds a race to a cup's table. A tie goes to whoever settled on their sheep first, and among those
 * who sat the race out it stays as it was. Everybody who has not scored shares the last place.
 */
export function withScores(meeting: Meeting, winner: Lane, prizes: PerLane<number>): Meeting {
  const last = Number.MAX_SAFE_INTEGER;
  const rows = Object.entries(meeting.players)
    .filter(([, backer]) => hasEntered(backer))
    .map(([id, backer]) => ({
      id,
      backer,
      score: (backer.score ?? 0) + gainOf(backer, winner, prizes),
    }))
    .sort(
      (a, b) =>
        b.score - a.score ||
        (a.backer.at ?? last) - (b.backer.at ?? last) ||
        (a.backer.place ?? last) - (b.backer.place ?? last),
    );
  const scorers = rows.filter(({ score }) => score > 0).length;
  const players = { ...meeting.players };
  for (const [index, { id, backer, score }] of rows.entries())
    players[id] = { ...backer, score, place: Math.min(index, scorers) + 1 };
  return { ...meeting, players, entrants: countEntrants(meeting) };
}

function cupOutcome({ score = 0, place }: Backer, entrants: number): Outcome | undefined {
  if (place === undefined) return undefined;
  const won = score > 0 && place === 1;
  if (entrants < FEWEST_PLAYERS_FOR_POINTS)
    return { won, points: 0, result: place, isUnscored: true };
  const podiumPoints = score > 0 ? POINTS_BY_PLACE[place - 1] : undefined;
  return { won, points: podiumPoints ?? POINTS_FOR_PLAYING, result: place };
}

export function meetingOutcomes(meeting: Meeting): Record<string, Outcome> | undefined {
  const { phase, heats, players, entrants } = meeting;
  if (phase !== 'over') return undefined;
  const [heat] = heats;
  if (!heat) return {};
  const race = raceAt(meeting, 0);
  const outcomeOf = (backer: Backer): Outcome | undefined => {
    if (isCup(meeting)) return cupOutcome(backer, entrants);
    const sheep = sheepOf(backer);
    if (sheep === undefined) return undefined;
    return pickOutcome(race, sheep, gainOf(backer, race.standings[0], heat.prizes));
  };
  const outcomes: Record<string, Outcome> = {};
  for (const [id, backer] of Object.entries(players)) {
    const outcome = outcomeOf(backer);
    if (outcome) outcomes[id] = outcome;
  }
  return outcomes;
}
