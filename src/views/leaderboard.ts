import { PLACES_SHOWN, placeOf, type Entry } from '../games/leaderboard.ts';
import { card, divider, type Message } from './message.ts';
import { MEDALS, dotted, lines, mention, relativeTime, small } from '../ui/text.ts';
import { leaderboardWords as words } from '../words/en/scores.ts';

export interface Standings {
  gameTitle?: string;
  /** Absent for all time. */
  weekEndsAt?: number;
  entries: Entry[];
  asker: Entry;
}

export function viewLeaderboard({ gameTitle, weekEndsAt, entries, asker }: Standings): Message {
  const [askerId, askerPoints] = asker;
  const top = entries.slice(0, PLACES_SHOWN).map(([player, points]) => {
    const place = placeOf(entries, points);
    return dotted(`${MEDALS[place - 1] ?? `${place}\\.`} ${mention(player)}`, words.points(points));
  });
  const isListed = entries.some(([player]) => player === askerId);
  const period = words.periods[weekEndsAt === undefined ? 'all' : 'week'];
  return card(
    'open',
    `## ${words.title}\n${dotted(gameTitle ?? words.allGames, period)}`,
    lines(...top) || words.empty,
    divider,
    lines(
      words.yours(askerPoints, isListed ? placeOf(entries, askerPoints) : undefined),
      weekEndsAt !== undefined && small(words.resets(relativeTime(weekEndsAt))),
    ),
  );
}
