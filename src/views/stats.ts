import type { Par } from '../rules/outcome.ts';
import { card, type Message } from './message.ts';
import { lines, mention, small } from '../ui/text.ts';
import { statsWords as words } from '../words/en/scores.ts';

export interface StatsRow {
  title: string;
  unit: string;
  par: Par;
  played: number;
  wins: number;
  results?: { count: number; sum: number; lowest: number; highest: number };
}

function drawRow({ title, unit, par, played, wins, results }: StatsRow): string {
  const best = par.better === 'lower' ? results?.lowest : results?.highest;
  return lines(
    `**${title}**`,
    words.tally(played, wins),
    results && small(`${unit}:`),
    results && small(words.results(best ?? 0, results.sum / results.count, par.result)),
  );
}

export function viewStats(
  player: string,
  rows: StatsRow[],
  streak: number,
  longestStreak: number,
): Message {
  return card(
    'open',
    `## ${words.title}\n${mention(player)}`,
    ...rows.map(drawRow),
    words.streak(streak, longestStreak),
  );
}
