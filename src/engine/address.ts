import type { Match } from '../records/match.ts';
import type { Control } from '../ui/card.ts';
import { makeCustomId } from '../ui/custom-id.ts';

/** The actions that the engine answers for every game. */
export const GIVE_UP = 'giveUp';
export const PLAY_AGAIN = 'again';
export const OWN_VIEW = 'own';

const KINDS = { ranked: 'r', practice: 'p', shared: 's', ownView: 'o' };

/** What a match's button, menu or form says about itself. It never holds a secret. */
export interface Address {
  owner?: string;
  id: string;
  turn: number;
  isPractice: boolean;
  /** It is on a player's private view of a shared match. */
  isOwnView: boolean;
}

/** An own view goes by its reader's moves, so that nobody else's can outdate it or show in it. */
function turnOf(match: Match, reader: string | undefined): number {
  return reader === undefined ? match.turn : (match.ownMoves?.[reader] ?? 0);
}

export function addressControl(match: Match, control: Control, reader?: string): string {
  const { game, owner = '', isPractice, id } = match;
  const onePlayer = isPractice ? KINDS.practice : KINDS.ranked;
  const shared = reader === undefined ? KINDS.shared : KINDS.ownView;
  const turn = String(turnOf(match, reader));
  return makeCustomId(game, control, owner, owner ? onePlayer : shared, id, turn);
}

export function parseAddress([owner, kind, id, turn]: string[]): Address | undefined {
  if (!id || turn === undefined) return undefined;
  return {
    owner: owner || undefined,
    id,
    turn: Number(turn),
    isPractice: kind === KINDS.practice,
    isOwnView: kind === KINDS.ownView,
  };
}

/** Whether a control that `player` pressed was made for the match as it stands. */
export function isCurrent(address: Address, match: Match, player: string): boolean {
  return address.turn === turnOf(match, address.isOwnView ? player : undefined);
}
