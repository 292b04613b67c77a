import type { Services } from '../command.ts';
import type { Game } from '../game.ts';
import type { Match } from '../records/match.ts';
import { UnreadableRecord, parseStored } from '../store/table.ts';

type Games = Pick<Services, 'games'>;

export function gameOf(match: Match, { games }: Games): Game {
  const game = games.get(match.game);
  if (game) return game;
  throw new UnreadableRecord(`Match ${match.id} is of ${match.game}, from a newer Jeep Sheep.`);
}

/** A crowd makes hundreds of moves on one state, which needs to be checked only once. */
const checked = new WeakSet<object>();

export function stateOf(match: Match, services: Games): unknown {
  if (!checked.has(match)) {
    const name = `The ${match.game} game ${match.owner ? `of ${match.owner}` : match.id}`;
    parseStored(gameOf(match, services).schema, match.state, name);
    checked.add(match);
  }
  return match.state;
}

/** When the match moves on by itself, if it does. */
export function deadlineOf(match: Match, services: Games): number | undefined {
  if (match.ending) return undefined;
  return gameOf(match, services).timer?.at(stateOf(match, services), match.since);
}

/** A turn that began as far in the future as it is long met a wrong clock, and is due as well. */
export function isDue(match: Match, now: number, services: Games): boolean {
  const deadline = deadlineOf(match, services);
  return deadline !== undefined && Math.abs(now - match.since) >= deadline - match.since;
}

export function isAnimated(match: Match, services: Games): boolean {
  return !!gameOf(match, services).timer?.isAnimated && deadlineOf(match, services) !== undefined;
}
