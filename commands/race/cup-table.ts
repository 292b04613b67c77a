import type { Outcome } from '../../src/rules/outcome.ts';
import type { Lane } from './rules.ts';

const SCORE_FOR_A_RIGHT_PICK = 2;
const SCORE_FOR_A_RARE_PICK = 3;
const POINTS_BY_PLACE = [10, 6, 3];
export const FEWEST_PLAYERS_FOR_POINTS = 3;

/** A player's pick in each race, which is null or missing where they sat one out. */
export type Picks = (Lane | null)[];

export interface Row {
  player: string;
  score: number;
  /** Equal scores share a place. */
  place: number;
}

/** What a right pick scores in the race with this index. */
export function prize(everyone: Picks[], index: number, winner: Lane, races: number): number {
  const made = everyone.flatMap((picks) => picks[index] ?? []);
  const isRare = made.filter((pick) => pick === winner).length * 3 < made.length;
  return (isRare ? SCORE_FOR_A_RARE_PICK : SCORE_FOR_A_RIGHT_PICK) * (index === races - 1 ? 2 : 1);
}

/** Everybody who has picked in any race, from first to last. */
export function cupTable(
  players: Record<string, { picks: Picks }>,
  results: { winner: Lane; prize: number }[],
): Row[] {
  const scores = Object.entries(players)
    .filter(([, { picks }]) => picks.length > 0)
    .map(([player, { picks }]) => ({
      player,
      score: results.reduce(
        (sum, result, index) => sum + (picks[index] === result.winner ? result.prize : 0),
        0,
      ),
    }))
    .sort((a, b) => b.score - a.score);

  let place = 0;
  return scores.map((row, index) => {
    if (row.score !== scores[index - 1]?.score) place = index + 1;
    return { ...row, place };
  });
}

/** Only those who scored are on the podium, or a crowd that never picked right would share it. */
export function cupOutcome({ score, place }: Row, players: number): Outcome {
  const isPaid = score > 0 && players >= FEWEST_PLAYERS_FOR_POINTS;
  return {
    won: score > 0 && place === 1,
    points: isPaid ? (POINTS_BY_PLACE[place - 1] ?? 0) : 0,
    result: place,
  };
}
