import { ApplicationCommandOptionType, type APIApplicationCommandBasicOption } from 'discord.js';
import { drawForm } from '../views/form.ts';
import { card, linkButton, row } from '../views/message.ts';
import { commonWords as words } from '../words/en/common.ts';
import {
  note,
  type Answer,
  type Options,
  type Request,
  type ScoredCommand,
  type Services,
} from './command.ts';
import { makeCustomId } from './custom-id.ts';
import { Refusal, type Extra, type Game } from './game.ts';
import { applyPress, type Attempt } from './moves.ts';
import { LONGEST_SEED, openGame } from './opening.ts';
import { Seat } from './seat.ts';
import { GIVE_UP, PLAY_AGAIN, parseSessionAddress } from './session-address.ts';
import { answerWith, resumeShow } from './session-show.ts';
import { drawSession } from './session-view.ts';

const seedOption: APIApplicationCommandBasicOption = {
  type: ApplicationCommandOptionType.String,
  name: 'seed',
  description: words.seedOption,
  max_length: LONGEST_SEED,
};

/** Turns a game into its slash command. */
export function gameCommand<State>(game: Game<State>): ScoredCommand {
  const { name, title, description, par, unit, schema, options = [] } = game;
  const moves = new Map(Object.entries(game.moves));
  const extras = new Map(Object.entries(game.extras ?? {}));

  return {
    name,
    title,
    description,
    par,
    unit,
    schema,
    options: game.schedule ? options : [...options, seedOption],
    isPrivate: (request) => isPrivate(game, request),
    run: (request, given, services) => run(game, request, given, services),
    resume: (subject, services) => resumeShow(game, subject, services),

    press(request, press, services) {
      const { action } = press;
      const address = parseSessionAddress(press);
      if (!address) return undefined;
      if (address.owner !== request.player) return note(words.notYours(name));

      const move = moves.get(action);
      // A form cannot follow a deferral, so this must not wait for the store.
      if (move?.form && !press.fields) {
        return {
          kind: 'form',
          form: drawForm(move.form(press.shown()), makeCustomId(name, action, ...press.args)),
        };
      }
      const extra = extras.get(action);
      if (extra) return pressExtra(game, extra, { request, press, address }, services);
      if (!move && action !== GIVE_UP && action !== PLAY_AGAIN) return undefined;
      return pressBoard(game, { request, press, address, move }, services);
    },
  };
}

function isPrivate<State>({ audience }: Game<State>, request: Request): boolean {
  return audience === 'private' || (audience === 'dm' && !request.isInBotDm);
}

async function run<State>(
  game: Game<State>,
  request: Request,
  options: Options,
  services: Services,
): Promise<Answer> {
  const showing = await openGame(game, request, options, services);
  if (showing instanceof Refusal) return note(showing.reason);
  const answer = answerWith(
    isPrivate(game, request) ? 'private' : 'public',
    game,
    showing,
    services,
  );
  if (game.audience !== 'dm' || request.isInBotDm) return answer;

  const link = await services.sendDm(request.player, answer.message, request.id);
  if (!link) return answerWith('private', game, { ...showing, notice: words.dmFailed }, services);
  return {
    kind: 'private',
    message: card('open', words.sentToDm, row(linkButton(words.openDm, link))),
  };
}

async function pressBoard<State>(
  game: Game<State>,
  attempt: Attempt<State>,
  services: Services,
): Promise<Answer> {
  const { request, press, address } = attempt;
  let showing = await services.store.transact(async (transaction) => {
    const seat = await Seat.take(transaction, game, request.player, services);
    const session = seat.sessions.find(({ id }) => id === address.id);
    return session && applyPress(seat, session, attempt);
  });
  if (!showing && press.action === PLAY_AGAIN && !address.practice) {
    const server = request.server ?? (address.argument || undefined);
    showing = await openGame(game, { ...request, server }, {}, services);
  }
  if (!showing) return note(words.notKept(game.name));
  return showing instanceof Refusal
    ? note(showing.reason)
    : answerWith('update', game, showing, services);
}

async function pressExtra<State>(
  game: Game<State>,
  extra: Extra<State>,
  attempt: Attempt<State>,
  services: Services,
): Promise<Answer> {
  const { player } = attempt.request;
  const { id, turn } = attempt.address;
  const snapshot = await services.store.transact(async (transaction) => {
    const seat = await Seat.take(transaction, game, player, services);
    const session = seat.sessions.find(
      (each) => each.id === id && each.turn === turn && each.ending,
    );
    return session && seat.snapshot(session);
  });
  if (!snapshot)
    return extra.ifNotKept ? note(extra.ifNotKept) : pressBoard(game, attempt, services);
  return extra.answer({
    state: snapshot.state,
    player,
    streak: snapshot.streak,
    redraw: (board) => ({
      kind: 'update',
      message: drawSession(game, snapshot, services.clock.now(), { board }),
    }),
  });
}
