import { randomInt } from 'node:crypto';
import type { Game } from '../game.ts';
import type { Match } from '../records/match.ts';
import { players } from '../records/player.ts';
import { seedOfRound } from '../rules/random.ts';
import type { Options } from '../ui/option.ts';
import { isRefusal, type Refusal } from '../words/refusal.ts';
import { gameOf, isAnimated } from './match.ts';
import { nextTurn } from './settle.ts';
import { editPlayer, type Context } from './storage.ts';

export interface Dealt {
  match: Match;
  /** Why one of the options was left out. */
  refusal?: Refusal;
}

/** `randomInt` draws on a pool, where `randomBytes` would ask the system each time. */
export function randomSeed(): string {
  const half = (): string =>
    randomInt(2 ** 48 - 1)
      .toString(16)
      .padStart(12, '0');
  return half() + half();
}

/**
 * Gives a match that has not begun its first state, from its seed and options. If that differs from
 * the state that it has, a new turn begins. Nothing changes if it is refused.
 */
export async function deal(
  match: Match,
  by: string,
  given: Options,
  context: Context,
): Promise<Dealt | Refusal> {
  const { transaction, now } = context;
  const game = gameOf(match, context);
  const { owner, seed: firstSeed, round } = match;
  const isRemembered = (name: string): boolean => remembers(game, match, name);
  const remembered = owner && (await transaction.get(players, owner))?.options[game.name];
  const before = { ...match.options, ...only(remembered || {}, isRemembered) };
  const options = { ...before, ...given };

  const state = game.start({
    seed: seedOfRound(firstSeed, round),
    firstSeed,
    round,
    options,
    by,
    now,
  });
  if (isRefusal(state)) {
    const changed = only(given, (name) => name !== 'seed' && given[name] !== before[name]);
    const culprit = state.blamed.find((name) => name in changed);
    const rest = only(changed, (name) => name !== culprit);
    if (culprit === undefined || Object.keys(rest).length === 0) return state;
    const dealt = await deal(match, by, rest, context);
    return isRefusal(dealt) ? dealt : { match, refusal: state };
  }

  if (owner) await remember(game, match, owner, options, context);
  if (JSON.stringify(state) !== JSON.stringify(match.state)) nextTurn(match, state, now, context);
  match.isBegun = !owner || isAnimated(match, context);
  return { match };
}

/** The same words must give the same practice match to anyone, whatever they chose before. */
function remembers(game: Game, { isPractice }: Match, name: string): boolean {
  const remembered = game.options?.find((option) => option.name === name)?.remembered;
  return remembered === 'always' || (remembered === 'withoutSeed' && !isPractice);
}

async function remember(
  game: Game,
  match: Match,
  owner: string,
  options: Options,
  { transaction }: Context,
): Promise<void> {
  const player = await editPlayer(transaction, owner);
  for (const { name, remembered } of game.options ?? []) {
    const value = options[name];
    if (!remembered || value === undefined) continue;
    if (remembers(game, match, name)) (player.options[game.name] ??= {})[name] = value;
    else (match.options ??= {})[name] = value;
  }
}

function only(options: Options, isWanted: (name: string) => boolean): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => isWanted(name)));
}
