import type { Request, Services } from '../command.ts';
import { countInStats, score, type Result } from '../players/results.ts';
import { dayIn, type Match, type Payout } from '../records/match.ts';
import type { Outcome } from '../rules/outcome.ts';
import { deadlineOf, gameOf, isDue, stateOf } from './match.ts';
import {
  editPlayer,
  ifUnreadable,
  readPlayers,
  saveMatch,
  withMatch,
  type Context,
} from './storage.ts';

/** Few enough that their other games are not kept waiting. */
const COUNTED_AT_ONCE = 500;

/** Begins the next turn, which is the ending if the state has outcomes. */
export function nextTurn(match: Match, state: unknown, now: number, services: Services): void {
  match.state = state;
  match.turn++;
  match.since = now;
  endIfOver(match, services);
}

export function endIfOver(match: Match, services: Services): void {
  if (gameOf(match, services).outcomes(match.state, match.owner ?? '')) end(match);
}

export function end(match: Match, gaveUp = false): void {
  match.ending = { gaveUp, payouts: {}, isCounted: false };
}

export function outcomesOf(match: Match, services: Services): Record<string, Outcome> {
  const game = gameOf(match, services);
  const { owner = '', ending } = match;
  if (ending?.isStopped) return {};
  if (ending?.gaveUp)
    return { [owner]: { won: false, points: 0, result: game.forfeit, gaveUp: true } };
  return game.outcomes(stateOf(match, services), owner) ?? {};
}

/** Fires the timer if it is due. In a hurry, it fires until there is no timer left. */
export function fireTimer(match: Match, now: number, services: Services, inAHurry = false): void {
  const { timer } = gameOf(match, services);
  while (inAHurry ? deadlineOf(match, services) !== undefined : isDue(match, now, services)) {
    nextTurn(match, timer?.fire(match.state), now, services);
  }
}

/** Brings a match up to date and saves it: fires its timer, and counts its players if it is over. */
export async function settle(match: Match, context: Context): Promise<void> {
  fireTimer(match, context.now, context);
  await saveMatch(match, context);
  const { ending } = match;
  if (!ending || ending.isCounted) return;

  const isWaiting = ([id]: [string, Outcome]): boolean => !(id in ending.payouts);
  const waiting = Object.entries(outcomesOf(match, context)).filter(isWaiting);
  const batch = waiting.slice(0, COUNTED_AT_ONCE);
  await readPlayers(
    context.transaction,
    batch.map(([id]) => id),
  );
  await Promise.all(
    // Upgrading a player's record, as it is read, can show that they have been counted.
    batch.filter(isWaiting).map(async ([id, outcome]) => {
      ending.payouts[id] = await pay(match, id, outcome, context);
    }),
  );
  ending.isCounted = waiting.length === batch.length;
}

async function pay(match: Match, id: string, outcome: Outcome, context: Context): Promise<Payout> {
  if (match.isPractice) return { points: 0, withheld: 'practice' };
  const { transaction, log } = context;
  try {
    const result = await resultOf(match, id, outcome, context);
    const streak = countInStats(result);
    if (!gameOf(match, context).par) return { points: 0, withheld: 'unscored' };
    for (const server of match.otherServers ?? []) await score(transaction, result, server);
    return { streak, ...(await score(transaction, result, match.server)) };
  } catch (error) {
    log.error({ err: ifUnreadable(error) }, 'A player could not be counted.');
    return { points: 0, withheld: 'unreadable' };
  }
}

async function resultOf(
  match: Match,
  id: string,
  outcome: Outcome,
  { transaction, now }: Context,
): Promise<Result> {
  const { game, names } = match;
  const player = await editPlayer(transaction, id);
  return { id, player, name: names?.[id], game, outcome, day: dayIn(match), now };
}

/** Makes a one-player match count in the request's server too, whether it has ended or not. */
export async function countAlsoIn(match: Match, request: Request, context: Context): Promise<void> {
  const { server, channel, player } = request;
  if (server === undefined || server === match.server) return;
  const earlier = [match.server ?? [], match.otherServers ?? []].flat();
  Object.assign(match, { server, channel, otherServers: earlier.filter((id) => id !== server) });
  await saveMatch(match, context);

  const { ending } = match;
  const outcome = ending && outcomesOf(match, context)[player];
  if (!outcome || earlier.includes(server)) return;
  const result = await resultOf(match, player, outcome, context);
  const { streak } = ending.payouts[player] ?? {};
  ending.payouts[player] = { ...(await score(context.transaction, result, server)), streak };
}

/** Counts the rest of a crowd that was too large for the transaction in which its match ended. */
export async function countTheRest(match: Match, services: Services): Promise<Match> {
  if (!match.ending || match.ending.isCounted) return match;
  const now = services.clock.now();
  const counted = await withMatch(match, { now }, services, async (latest, context) => {
    if (latest) await settle(latest, context);
    return latest;
  });
  return counted ? countTheRest(counted, services) : match;
}
