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

export function addressControl(match: Match, control: Control, isOwnView: boolean): string {
  const { game, owner = '', isPractice, id, turn } = match;
  const onePlayer = isPractice ? KINDS.practice : KINDS.ranked;
  const shared = isOwnView ? KINDS.ownView : KINDS.shared;
  return makeCustomId(game, control, owner, owner ? onePlayer : shared, id, String(turn));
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
