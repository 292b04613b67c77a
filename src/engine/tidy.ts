import { isDeepStrictEqual } from 'node:util';
import type { Services } from '../command.ts';
import { channels, matches, removePlayer, type Match } from '../records/match.ts';
import { newPlayer, players } from '../records/player.ts';
import { DAY_MS } from '../rules/calendar.ts';
import { UnreadableRecord } from '../store/table.ts';
import { isAnimated, isDue } from './match.ts';
import { countTheRest, settle } from './settle.ts';
import { ifUnreadable, readPlayers, withMatch, type Context } from './storage.ts';

/** For this long after a shared match, its players can ask for their own result. */
const KEPT_MS = DAY_MS;
const LEAVING_AT_ONCE = 200;

/** Settles the shared matches that nobody is watching, and removes those that are long over. */
export async function tidyMatches(services: Services): Promise<void> {
  const { store, log } = services;
  for (const id of await store.keys(matches)) {
    const error = await tidyMatch(id, services).catch(ifUnreadable);
    if (error) log.error({ err: error }, 'A match could not be tidied.');
  }
}

async function tidyMatch(id: string, services: Services): Promise<void> {
  const now = services.clock.now();
  const isStale = (match: Match): boolean => Math.abs(now - match.since) >= KEPT_MS;
  const needsCare = (match: Match): boolean =>
    match.ending
      ? !match.ending.isCounted || isStale(match)
      : isDue(match, now, services) && (isStale(match) || !isAnimated(match, services));

  let match = await services.store.get(matches, id);
  while (match && needsCare(match)) {
    match = await withMatch(match, { now }, services, async (latest, context) => {
      if (latest?.ending?.isCounted && isStale(latest)) return removeSome(latest, context);
      if (latest) await settle(latest, context);
      return latest;
    });
    match &&= await countTheRest(match, services);
  }
}

/** The players leave first, a batch at a time, so that no record points at a match that is gone. */
async function removeSome(match: Match, { transaction }: Context): Promise<Match | undefined> {
  const names = match.names ?? {};
  const leaving = Object.keys(names).slice(0, LEAVING_AT_ONCE);
  await readPlayers(transaction, leaving);
  for (const id of leaving) {
    const player = await transaction.get(players, id).catch(ifUnreadable);
    removePlayer(match, id);
    if (!player || player instanceof UnreadableRecord) continue;
    player.joined = player.joined.filter((joined) => joined !== match.id);
    if (isDeepStrictEqual(player, newPlayer())) transaction.delete(players, id);
    else transaction.set(players, id, player);
  }
  if (Object.keys(names).length > 0) {
    transaction.set(matches, match.id, match);
    return match;
  }
  transaction.delete(matches, match.id);
  const channel = match.channel && (await transaction.get(channels, match.channel));
  if (match.channel && channel && channel.match === match.id)
    transaction.delete(channels, match.channel);
  return undefined;
}
