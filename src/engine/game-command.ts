import { within } from '../clock.ts';
import type { Command, Press, Reply, Request, Services } from '../command.ts';
import type { Game } from '../game.ts';
import type { Match } from '../records/match.ts';
import { hidesTextOf } from '../servers/sanctions.ts';
import { Refusal, isRefusal } from '../words/refusal.ts';
import { PLAY_AGAIN, parseAddress, type Address } from './address.ts';
import { answerCommand, answerPress, isPrivate, wordsOf } from './answer.ts';
import { drawMatch } from './draw.ts';
import { stateOf } from './match.ts';
import { canReplay, moveOf, pressMatch } from './move.ts';
import { openMatch } from './open.ts';
import { findMatch, transact } from './storage.ts';

/** Discord allows no form after a deferral, so a form waits only this long for the state. */
const PEEK_MS = 1000;

export interface Kept<State> {
  match: Match;
  state: State;
  /** Draws the match with another view, in the pressed message. Only its owner may. */
  redraw(view: Game<State>['view']): Promise<Reply>;
}

/** A press on a button of a match's card that makes no move. */
export interface ExtraPress<State> {
  request: Request;
  press: Press;
  services: Services;
  /** Leave out whatever a player typed. */
  hidesText: boolean;
  /** Missing once the match has moved on from the turn that the button was made for. */
  kept?: Kept<State>;
}

type Extra<State> = (press: ExtraPress<State>) => Reply | Promise<Reply>;

export type GameCommand = Command & Required<Pick<Command, 'game' | 'press'>>;

/** Turns a game into its slash command. Anyone who can see one of the `extras` may press it. */
export function gameCommand<State>(
  game: Game<State>,
  extras: Record<string, Extra<State>> = {},
): GameCommand {
  const { name, options } = game;
  return {
    name,
    options,
    game,
    isPrivate: (request) => isPrivate(game, request),

    async run(request, given, services) {
      const shown = await transact(services, request.at, (context) =>
        openMatch(game, request, given, context),
      );
      return isRefusal(shown) ? shown : answerCommand(shown, request, services);
    },

    async press(request, press, services) {
      const address = parseAddress(press.address);
      if (!address) return new Refusal('notKept', name);
      const notYours =
        address.owner && address.owner !== request.player && new Refusal('notYours', name);
      const read = async (): Promise<Kept<State> | undefined> => {
        const match = await findMatch(services.store, address);
        if (match?.turn !== address.turn) return undefined;
        const redraw: Kept<State>['redraw'] = async (view) => {
          const viewer = { ...request, words: await wordsOf(match, request, services), view };
          return notYours || { kind: 'update', card: drawMatch({ match }, viewer, services) };
        };
        return { match, state: stateOf(match, services) as State, redraw };
      };

      const hidesText = hidesTextOf(request.settings, address.owner);
      const extra = Object.hasOwn(extras, press.action) && extras[press.action];
      if (extra) return extra({ request, press, services, hidesText, kept: await read() });
      if (notYours) return notYours;

      const move = moveOf(game, press.action);
      if (!move?.form || press.values) return makeMove(game, address, request, press, services);
      const peek = async (): Promise<State | undefined> =>
        (await within(services.clock, PEEK_MS, read()))?.state;
      const { words, player } = request;
      return { kind: 'form', form: await move.form({ words, player, hidesText, peek }) };
    },
  };
}

async function makeMove(
  game: Game,
  address: Address,
  request: Request,
  press: Press,
  services: Services,
): Promise<Reply> {
  let pressed = await pressMatch(address, request, press, services);
  if (!pressed && press.action === PLAY_AGAIN && canReplay(game) && !address.isPractice) {
    const server = request.server ?? (press.argument || undefined);
    const shown = await transact(services, request.at, (context) =>
      openMatch(game, { ...request, server }, {}, context),
    );
    pressed = isRefusal(shown) ? shown : { ...shown, showsCard: true, showsOwnView: false };
  }
  if (!pressed) return new Refusal('notKept', game.name);
  return isRefusal(pressed) ? pressed : answerPress(pressed, address.isOwnView, request, services);
}
