import { weekOf } from '../../src/rules/calendar.ts';
import type { Player } from '../../src/sandbox/stand-in/index.ts';
import type { Days, Ledger } from './ledger.ts';
import type { Report } from './report.ts';
import type { SoloKind } from './sighting.ts';

/** The least and the most that a total can be. They differ only by what was never shown. */
export type Bounds = [least: number, most: number];

/** One game. `streaks` is whether it was a daily that was played to its end. */
export type Recount = Record<'played' | 'wins' | 'points' | 'streaks', Bounds> & { days: Days };

const NONE: Bounds = [0, 0];
const ONE: Bounds = [1, 1];
const MAYBE: Bounds = [0, 1];
const POINTS_FOR_A_DERBY_WIN = 5;

export function sum(all: Bounds[]): Bounds {
  return all.reduce(([least, most], each) => [least + each[0], most + each[1]], NONE);
}

/** To be taken once the player has finished every open game. */
export function recountSolo(ledger: Ledger, player: string, kind: SoloKind, report: Report) {
  const isDaily = kind === 'daily';
  const anyPoints: Bounds = [0, isDaily ? 20 : 10];
  const unseen = { played: MAYBE, wins: MAYBE, points: anyPoints, streaks: isDaily ? MAYBE : NONE };
  const games: Recount[] = [];

  for (const sitting of ledger.sittingsOf(player)) {
    if (sitting.kind !== kind || !sitting.isRanked) continue;
    const { key, endings, latestTurn, positions, lastOpenDay } = sitting;
    for (const { won, gaveUp, points, days } of endings.values()) {
      games.push({
        played: ONE,
        wins: won ? ONE : NONE,
        points: points === undefined ? anyPoints : [points, points],
        streaks: isDaily && !gaveUp ? ONE : NONE,
        days,
      });
    }
    if (endings.has(latestTurn)) continue;

    // It made way for another game, so it must have ended unseen, unless it is a daily that lapsed.
    const wasPlayingOut = !positions.has(latestTurn) && sitting.tried.has(latestTurn - 1);
    if (wasPlayingOut || ledger.couldHaveLeft(sitting, latestTurn)) {
      const days: Days = [lastOpenDay, isDaily ? lastOpenDay : Infinity];
      games.push({ ...unseen, played: isDaily ? MAYBE : ONE, days });
      report.count('recounted by bounds', 'ending never shown');
    } else if (!isDaily) {
      report.find('lost', `${key} vanished while it was open at turn ${latestTurn}`);
    }
  }

  for (const blind of kind === 'letter' ? ledger.blindLetters : []) {
    if (blind.player !== player || (blind.playsOn && ledger.showedAnEnding.has(blind.playsOn)))
      continue;
    games.push({ ...unseen, days: [0, Infinity] });
    report.count('recounted by bounds', 'letter never shown');
  }
  return games;
}

export function recountDerbies(ledger: Ledger, { id, name }: Player, report: Report) {
  const own = ledger.derbyPicks.filter(({ player }) => player === id);
  return [...new Set(own.map(({ derby }) => derby))].map((derby): Recount => {
    const picks = own.filter((pick) => pick.derby === derby);
    const isConfirmed = picks.some(({ answer }) =>
      answer.messages.some(({ text }) => text.includes("You're backing")),
    );
    report.count('derby picks', isConfirmed ? 'confirmed' : 'never confirmed');
    const result = ledger.derbyResults.get(derby);
    const isRight = ({ lane }) => lane === result?.winner;
    const wins: Bounds = [
      Number(isConfirmed && picks.every(isRight)),
      Number(!result || picks.some(isRight)),
    ];
    const isListed = (line: string) =>
      new RegExp(`^${line}.*\\b${name}\\b`, 'm').test(result?.text ?? '');
    const paid = isListed('-# \\+5') ? ONE : isListed('-# No points') ? NONE : [0, wins[1]];
    return {
      played: isConfirmed ? ONE : MAYBE,
      wins,
      points: paid.map((times) => times * POINTS_FOR_A_DERBY_WIN) as Bounds,
      streaks: NONE,
      days: [picks[0]!.day, result?.day ?? Infinity],
    };
  });
}

/** The longest run of dailies that never misses two days together. */
export function longestStreak(games: Recount[]): Bounds {
  return [0, 1].map((bound) => {
    const days = games.filter(({ streaks }) => streaks[bound]).map((game) => game.days[0]);
    let [length, longest, last] = [0, 0, 0];
    for (const day of [...new Set(days)].sort((a, b) => a - b)) {
      length = day - last <= 2 ? length + 1 : 1;
      [longest, last] = [Math.max(longest, length), day];
    }
    return longest;
  }) as Bounds;
}

/** For each of a server's players, how many of the weeks they topped. */
export function crowns(gamesByPlayer: Recount[][], weeks: number[]): Bounds[] {
  const byWeek = weeks.map((week) => {
    const totals = gamesByPlayer.map((games) =>
      sum(
        games.map(({ points, days }): Bounds => {
          const [first, last] = days.map(weekOf) as Days;
          if (week < first || week > last) return NONE;
          return first === last ? points : [0, points[1]];
        }),
      ),
    );
    return totals.map((own): Bounds => {
      const tops = (bound: number) =>
        own[bound]! > 0 &&
        totals.every((other) => other === own || own[bound]! >= other[1 - bound]!);
      return [Number(tops(0)), Number(tops(1))];
    });
  });
  return gamesByPlayer.map((_, player) => sum(byWeek.map((won) => won[player]!)));
}
