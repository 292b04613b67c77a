import type { Channel, Player } from '../../src/sandbox/stand-in/index.ts';
import { shown } from './playing.ts';

export const pointsShown = (board: { text: string }) =>
  Number(/\+(\d+) points?/.exec(board.text)?.[1] ?? 0);

/** One game's line in `/stats`, found by a word of its title. */
export async function statsOf(player: Player, title: string, channel = player.dm) {
  const { message } = await player.command(channel, 'stats');
  const [, played, wins] = new RegExp(`${title}.*\\n([\\d,]+) played · ([\\d,]+) win`, 'i').exec(
    shown(message),
  )!;
  return { played: Number(played!.replace(',', '')), wins: Number(wins!.replace(',', '')) };
}

/** A board's rows, each as a player's name and their points. */
export async function leaderboardOf(player: Player, channel: Channel, options = {}) {
  const { message } = await player.command(channel, 'leaderboard', options);
  return [...shown(message).matchAll(/^\S+ (.+?)(?: 👑)? · ([\d,]+)$/gm)].map(
    ([, name, points]) => [name!, Number(points!.replace(',', ''))],
  );
}
