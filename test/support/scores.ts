import { expect } from 'vitest';
import type { Channel, Player } from '../../src/sandbox/stand-in/index.ts';
import { shown } from './playing.ts';

export const pointsShown = (board: { text: string }) =>
  Number(/\+(\d+) points?/.exec(board.text)?.[1] ?? 0);

/** One game's line on a `/stats` card, found by its emoji or name. A game not played has none. */
export function statsIn(card: string, game: string) {
  expect(card).toContain('📊');
  const [, wins = '0', played = '0'] =
    new RegExp(`${game}.*?\` ([\\d,]+)/([\\d,]+)`, 'i').exec(card) ?? [];
  return { played: Number(played.replace(',', '')), wins: Number(wins.replace(',', '')) };
}

export async function statsOf(player: Player, game: string, channel = player.dm) {
  return statsIn(shown((await player.command(channel, 'stats')).message), game);
}

/** A board's rows, each as a player's name and their points. */
export async function leaderboardOf(player: Player, channel: Channel, options = {}) {
  const { message } = await player.command(channel, 'leaderboard', options);
  return [...shown(message).matchAll(/^\S+ (.+?)(?: 👑)? · ([\d,]+)$/gm)].map(
    ([, name, points]) => [name!, Number(points!.replace(',', ''))],
  );
}
