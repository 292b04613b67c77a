import { isDeepStrictEqual } from 'node:util';
import type { Request, Services } from '../command.ts';
import type { Game, Scene } from '../game.ts';
import type { Match, Payout } from '../records/match.ts';
import { SECOND_MS } from '../rules/calendar.ts';
import { seedOfRound } from '../rules/random.ts';
import { hidesTextOf } from '../servers/sanctions.ts';
import type { Card, Tone } from '../ui/card.ts';
import { channelLink, copyable, dotted, personName, small } from '../ui/text.ts';
import { GIVE_UP, OWN_VIEW, PLAY_AGAIN, addressControl } from './address.ts';
import { deadlineOf, gameOf, isAnimated, stateOf } from './match.ts';
import type { Shown } from './present.ts';
import { outcomesOf } from './settle.ts';

/** For whom, and where, a match is drawn. */
export interface Viewer extends Pick<Request, 'words' | 'server' | 'settings'> {
  /** Given this, a shared match is drawn as that player's own view. */
  reader?: string;
  isMasked?: boolean;
  /** Drawn in place of the game's own view. */
  view?: Game['view'];
}

/** The game's own card, with what all games share: a notice, the points, a colour and addresses. */
export function drawMatch(shown: Shown, viewer: Viewer, services: Services): Card {
  const { match, notice, refusal } = shown;
  const { words, reader, isMasked } = viewer;
  const { name, view: ownView } = gameOf(match, services);
  if (match.ending?.isStopped)
    return { title: words.commands[name].title, tone: 'neutral', body: [words.common.stopped] };

  const view = (scene: Scene): Card => (viewer.view ?? ownView)(stateOf(match, services), scene);
  const scene = makeScene(match, viewer, services);
  const card = view(scene);
  const hasHiddenText =
    scene.hidesText &&
    (match.isPractice || !isDeepStrictEqual(card, view({ ...scene, hidesText: false })));
  const payout = scene.payoutOf();
  const heading = refusal?.explain(words) ?? (notice && words.notices[notice]);
  const seed = !scene.hidesText && copyable(match.seed);
  return {
    title: card.title,
    controls: card.controls,
    ping: card.ping,
    tone: card.tone ?? toneOf(match, reader ?? match.owner, services),
    body: [heading && small(heading), ...card.body],
    smallPrint: [
      match.isPractice
        ? dotted(
            words.common.practice,
            seed && words.common.seed(seed),
            match.round > 0 && words.common.round(match.round + 1),
          )
        : payout && describePayout(payout, match, viewer),
      ...(card.smallPrint ?? []),
      isMasked ? words.common.masked : hasHiddenText && words.common.textHidden,
    ],
    address: (control) => addressControl(match, control, reader !== undefined),
    masked: isMasked ? undefined : () => drawMatch(shown, { ...viewer, isMasked: true }, services),
  };
}

function makeScene(match: Match, viewer: Viewer, services: Services): Scene {
  const { words, settings, reader, isMasked = false } = viewer;
  const { owner, ending, isPractice, isBegun, seed, round, server } = match;
  const now = services.clock.now();
  const hidesText = isMasked || hidesTextOf(settings, owner);
  const isTyped = isPractice && round === 0;
  return {
    words,
    now,
    deadline: deadlineOf(match, services),
    second: secondOf(match, now, services),
    reader,
    isOver: !!ending,
    gaveUp: !!ending?.gaveUp,
    isPractice,
    hidesText,
    seed: isTyped && hidesText ? undefined : copyable(seedOfRound(seed, round)),
    nameOf: (player) => personName(player, isMasked ? undefined : match.names?.[player]),
    payoutOf: (player = reader ?? owner) => (player ? ending?.payouts[player] : undefined),
    emoji: (name) => services.emojis.get(name),
    buttons: {
      giveUp: isBegun ? { label: words.common.giveUp, action: GIVE_UP } : undefined,
      // The server rides along, so that the button still counts for it when its match is long gone.
      playAgain: {
        label: words.common.playAgain,
        action: PLAY_AGAIN,
        argument: server,
        weight: 'main',
      },
      ownView: (label) => ({ label, action: OWN_VIEW }),
    },
  };
}

/** Stops short of the turn's last second, which would show a result that is not saved yet. */
function secondOf(match: Match, now: number, services: Services): number | undefined {
  if (!isAnimated(match, services)) return undefined;
  const lastMoment = (deadlineOf(match, services) ?? now) - 1;
  return Math.max(0, Math.floor((Math.min(now, lastMoment) - match.since) / SECOND_MS));
}

function describePayout({ points, withheld }: Payout, match: Match, viewer: Viewer): string {
  const { payouts } = viewer.words.common;
  if (withheld) return payouts[withheld];
  if (points === 0) return payouts.nothing;
  if ([match.server, ...(match.otherServers ?? [])].includes(viewer.server))
    return payouts.here(points);
  return match.channel
    ? payouts.there(points, channelLink(match.channel))
    : payouts.elsewhere(points);
}

function toneOf(match: Match, player: string | undefined, services: Services): Tone {
  if (!match.ending) return 'open';
  const outcome = player && outcomesOf(match, services)[player];
  if (!outcome) return 'neutral';
  return outcome.won ? 'won' : 'lost';
}
