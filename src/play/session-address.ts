import type { Session } from './records.ts';
import type { Press } from './command.ts';
import { makeCustomId } from './custom-id.ts';

export const GIVE_UP = 'giveUp';
export const PLAY_AGAIN = 'again';

/** What a game's button or form says about itself. It never holds a secret. */
export interface SessionAddress {
  owner: string;
  practice: boolean;
  id: string;
  turn: number;
  argument: string;
}

export function makeSessionAddress(
  owner: string,
  session: Session,
  action: string,
  argument = '',
): string {
  const { kind, practice, id, turn } = session;
  return makeCustomId(kind, action, owner, practice ? 'p' : 'r', id, String(turn), argument);
}

export function parseSessionAddress({ args }: Press): SessionAddress | undefined {
  const [owner, mode, id, turn, argument] = args;
  if (!owner || !id || argument === undefined) return undefined;
  return { owner, practice: mode === 'p', id, turn: Number(turn), argument };
}
