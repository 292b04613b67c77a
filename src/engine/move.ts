import type { Press, Request, Services } from '../command.ts';
import { seedOption, type Game, type Input, type Move } from '../game.ts';
import type { Match } from '../records/match.ts';
import { players } from '../records/player.ts';
import { Refusal, isRefusal } from '../words/refusal.ts';
import { GIVE_UP, OWN_VIEW, PLAY_AGAIN, type Address } from './address.ts';
import { deal, randomSeed } from './deal.ts';
import { gameOf, isAnimated, isDue, stateOf } from './match.ts';
import { present, type Shown } from './present.ts';
import { end, endIfOver, fireTimer, nextTurn, settle } from './settle.ts';
import { join, withMatch, type Context } from './storage.ts';

export interface Pressed extends Shown {
  /** Which of a shared match's two views the press calls for. A one-player match has only its card. */
  showsCard: boolean;
  showsOwnView: boolean;
}

export function moveOf(game: Game, action: string): Move<unknown> | undefined {
  return Object.hasOwn(game.moves, action) ? game.moves[action] : undefined;
}

/** A game with no `seed` option may have its seed chosen by its command, so it is never dealt by a button. */
export function canReplay({ options }: Game): boolean {
  return !!options?.includes(seedOption);
}

/** What a press on a match does. Resolves to nothing if the match is not kept. */
export function pressMatch(
  address: Address,
  request: Request,
  press: Press,
  services: Services,
): Promise<Pressed | Refusal | undefined> {
  const visit = { visitor: request.player, now: request.at };
  return withMatch(address, visit, services, async (match, context) => {
    if (!match) return undefined;
    const wasOver = !!match.ending;
    fireTimer(match, context.now, context);
    const isCurrent = address.turn === match.turn;
    const move = moveOf(gameOf(match, context), press.action);
    const isPersonal = press.action === OWN_VIEW || (!!move && 'isSimultaneous' in move);

    let shown: Shown | Refusal = { match };
    if (match.lastPress === request.id) shown.isRepeat = true;
    else if (isCurrent) shown = await act(match, move, request, press, context);
    else if (press.action !== OWN_VIEW) shown.notice = match.owner ? 'outOfDate' : 'tooLate';
    if (isRefusal(shown)) return shown;

    // A press mends a card that no animation will redraw, and a private ending is announced.
    const isStill = !gameOf(match, context).timer?.isAnimated;
    const showsCard = address.isOwnView
      ? isStill && !wasOver && !!match.ending
      : !!match.owner ||
        (isCurrent ? !isPersonal || (isStill && !!move) : !isAnimated(match, context));
    const showsOwnView = !match.owner && (address.isOwnView || isPersonal || !isCurrent);
    if (showsCard && !shown.isRepeat) await present(shown, request, context);
    else await settle(match, context);
    return { showsCard, showsOwnView, ...shown };
  });
}

/** A press that is for the present turn. */
async function act(
  match: Match,
  move: Move<unknown> | undefined,
  request: Request,
  press: Press,
  context: Context,
): Promise<Shown | Refusal> {
  const { action, argument, values, fields = {} } = press;
  if (action === OWN_VIEW) return { match };
  if (match.ending && action === PLAY_AGAIN && canReplay(gameOf(match, context)))
    return playAgain(match, request, context);
  if (match.ending || (match.owner && isAnimated(match, context)))
    return { match, notice: 'outOfDate' };
  if (match.owner && action === GIVE_UP) {
    if (!match.isBegun) return new Refusal('nothingToGiveUp');
    match.turn++;
    match.lastPress = request.id;
    end(match, true);
    return { match };
  }
  if (!move) return { match, notice: 'outOfDate' };

  const value = values?.[0] ?? argument;
  const input = { by: request.player, value, argument, fields, locale: request.words.locale };
  return makeMove(match, move, input, request, context);
}

async function makeMove(
  match: Match,
  move: Move<unknown>,
  input: Input,
  request: Request,
  context: Context,
): Promise<Shown | Refusal> {
  if (await isBusyElsewhere(match, context)) return new Refusal('oneAtATime');
  if ('options' in move) {
    const { turn, isBegun } = match;
    if (isBegun) return { match, notice: 'optionsIgnored' };
    const dealt = await deal(match, input.by, move.options(input), context);
    if (isRefusal(dealt)) return dealt;
    if (match.turn === turn) return dealt.refusal ?? new Refusal('nothingChanged');
    match.lastPress = request.id;
    return dealt;
  }

  const state = move.make(stateOf(match, context), input);
  if (isRefusal(state)) return state;
  if (state === match.state) return { match, notice: 'outOfDate' };
  await join(match, state, [input.by, request.people.get(input.by)?.name ?? ''], context);
  match.isBegun = true;
  match.lastPress = request.id;
  if (move.isSimultaneous) {
    match.state = state;
    endIfOver(match, context);
    if (match.ending) Object.assign(match, { turn: match.turn + 1, since: context.now });
  } else nextTurn(match, state, context.now, context);
  return { match };
}

/** A player watches one match of a game at a time, be it the ranked or the practice one. */
async function isBusyElsewhere(match: Match, context: Context): Promise<boolean> {
  const player = match.owner && (await context.transaction.get(players, match.owner));
  return (player ? player.matches : []).some(
    (other) =>
      other.game === match.game &&
      isAnimated(other, context) &&
      !isDue(other, context.now, context),
  );
}

async function playAgain(
  last: Match,
  request: Request,
  context: Context,
): Promise<Shown | Refusal> {
  const { isPractice } = last;
  const match: Match = {
    ...last,
    ...(request.server && { server: request.server, channel: request.channel }),
    seed: isPractice ? last.seed : randomSeed(),
    round: isPractice ? last.round + 1 : 0,
    locale: request.publicWords.locale,
    lastPress: request.id,
    state: undefined,
    ending: undefined,
  };
  return deal(match, request.player, {}, context);
}
