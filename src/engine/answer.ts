import type { CardAnswer, Request, Services } from '../command.ts';
import type { Game } from '../game.ts';
import type { Match } from '../records/match.ts';
import { wordsFor, type Words } from '../words/index.ts';
import { animateMatch } from './animate.ts';
import { drawMatch } from './draw.ts';
import { gameOf, isAnimated } from './match.ts';
import type { Pressed } from './move.ts';
import { animationRecord, type Shown } from './present.ts';
import { countTheRest } from './settle.ts';

export function isPrivate({ audience }: Game, request: Request): boolean {
  return audience === 'private' || (audience === 'dm' && !request.isInBotDm);
}

/** A public card keeps the language that it began in, and a private one is in its reader's. */
export async function wordsOf(match: Match, request: Request, services: Services): Promise<Words> {
  return gameOf(match, services).audience === 'public' ? wordsFor(match.locale) : request.words;
}

/** The answer to a game's command: the match's card, in a new message. */
export async function answerCommand(
  shown: Shown,
  request: Request,
  services: Services,
): Promise<CardAnswer> {
  const game = gameOf(shown.match, services);
  const kind = isPrivate(game, request) ? 'private' : 'public';
  if (game.audience !== 'dm' || request.isInBotDm) return withCard(kind, shown, request, services);

  const { words, player, id } = request;
  const card = drawMatch(shown, { words, settings: {} }, services);
  const link = await services.sendDm(player, game.name, card, id);
  if (!link) return withCard(kind, { ...shown, notice: 'dmFailed' }, request, services);
  const controls = [[{ label: words.common.openDm, url: link }]];
  return { kind, card: { body: [words.common.sentToDm], controls } };
}

/** The answer to a press: the match's card, the player's own view of it, or both. */
export async function answerPress(
  pressed: Pressed,
  isOnOwnView: boolean,
  request: Request,
  services: Services,
): Promise<CardAnswer> {
  if (!pressed.showsOwnView) return withCard('update', pressed, request, services);
  const { player } = request;
  const match = await countTheRest(pressed.match, services);
  const own = drawMatch({ ...pressed, match }, { reader: player, ...request }, services);
  const shared = pressed.showsCard && (await withCard('update', { match }, request, services));

  if (isOnOwnView) {
    const followUp = shared ? { kind: 'public' as const, card: shared.card } : undefined;
    return { kind: 'update', card: own, followUp };
  }
  if (shared) return { ...shared, followUp: { kind: 'private', card: own } };
  return { kind: 'private', card: own, replaces: `${match.id}:${player}` };
}

async function withCard(
  kind: CardAnswer['kind'],
  shown: Shown,
  request: Request,
  services: Services,
): Promise<CardAnswer> {
  const { notice, refusal, isRepeat, isMoving, aside } = shown;
  const { server, settings } = request;
  const match = await countTheRest(shown.match, services);
  const words = await wordsOf(match, request, services);
  const card = drawMatch({ match, notice, refusal }, { words, server, settings }, services);
  if (isRepeat) return { kind, card, match };
  const mustBePublic = !match.owner && kind === 'public';
  if (!isAnimated(match, services)) return { kind, card, match, mustBePublic };

  const record = animationRecord(match, request, services.processId);
  return {
    kind,
    card,
    followUp: aside && { kind: 'private', card: { body: [request.words.notices[aside]] } },
    match,
    mustBePublic,
    animate: (arrival) =>
      isMoving && arrival !== 'shown'
        ? undefined
        : animateMatch(shown, record, words, services, arrival),
  };
}
