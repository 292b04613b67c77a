import { createHmac, randomBytes } from 'node:crypto';
import type { Server } from './server.ts';

/** A barred player cannot play in the server, and a nameless one's own text is not shown there. */
export type Sanction = 'barred' | 'nameless';

/** They are all in the server's record, which must stay small. */
export const MOST_SANCTIONED = 1000;

const HASH_LENGTH = 12;

/** A sanction outlasts the deletion of a player's data, so it does not name them. */
function hashOf(player: string, key: string): string {
  return createHmac('sha256', key).update(player).digest('base64url').slice(0, HASH_LENGTH);
}

export function isUnder(sanction: Sanction, settings: Server, player: string): boolean {
  const { hashKey = '', [sanction]: hashes = [] } = settings;
  return hashes.length > 0 && hashes.includes(hashOf(player, hashKey));
}

export function withSanction(
  sanction: Sanction,
  settings: Server,
  player: string,
  isImposed: boolean,
): Server {
  const { hashKey = randomBytes(16).toString('hex'), [sanction]: hashes = [] } = settings;
  const hash = hashOf(player, hashKey);
  const others = hashes.filter((other) => other !== hash);
  return { ...settings, hashKey, [sanction]: isImposed ? [...others, hash] : others };
}

/** Whether the names and seeds that a player has typed are kept out of the server. */
export function hidesTextOf(settings: Server, player: string | undefined): boolean {
  return !!settings.hidesText || (player !== undefined && isUnder('nameless', settings, player));
}
