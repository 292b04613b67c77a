import type { Reply } from '../../src/command.ts';
import { answerCommand } from '../../src/engine/answer.ts';
import { gameCommand, type ExtraPress, type GameCommand } from '../../src/engine/game-command.ts';
import { openMatch } from '../../src/engine/open.ts';
import { amendState, findMatch, transact, withMatch } from '../../src/engine/storage.ts';
import type { Game } from '../../src/game.ts';
import { DAY_MS } from '../../src/rules/calendar.ts';
import { Refusal, isRefusal } from '../../src/words/refusal.ts';
import { PUZZLES } from '../puzzles/rules.ts';
import { duelMoves } from './moves.ts';
import { duelOutcomes, duelSchema, startDuel, type Duel } from './rules.ts';
import { viewDuel } from './view.ts';

const game: Game<Duel> = {
  name: 'duel',
  scope: 'invited',
  audience: 'public',
  options: [
    { name: 'opponent', type: 'player' },
    { name: 'game', type: 'text', choices: PUZZLES },
  ],
  schema: duelSchema,

  start({ seed, by, options }) {
    if (options.opponent === by) return new Refusal('duelWithSelf');
    const puzzle = PUZZLES.find((name) => name === options.game) ?? 'password';
    return startDuel(seed, puzzle, by, options.opponent);
  },
  moves: duelMoves,
  timer: {
    isAnimated: false,
    at: (_, since) => since + DAY_MS,
    fire: (state) => ({ ...state, hasLapsed: true }),
  },
  outcomes: duelOutcomes,
  view: viewDuel,
};

/** The button names the puzzle and both players, so it outlives the duel. While that is kept, it works once. */
async function rematch({ request, press, services, kept }: ExtraPress<Duel>): Promise<Reply> {
  const [puzzle = '', ...both] = press.argument.split('.');
  const opponent = both.find((player) => player !== request.player);
  if (!opponent || !both.includes(request.player)) return new Refusal('notYourDuel');
  const name = kept?.match.names?.[opponent] ?? '';
  const people = new Map(request.people).set(opponent, { name, isBot: false });

  const shown = await transact(services, request.at, async (context) => {
    const last = kept && (await findMatch(context.transaction, kept.match));
    if (last) {
      if ((last.state as Duel).hasRematch) return new Refusal('rematchOffered');
      await amendState<Duel>(last, { hasRematch: true }, context);
    }
    return openMatch(game, { ...request, people }, { opponent, game: puzzle }, context);
  });
  if (isRefusal(shown)) return shown;

  const undo = async (): Promise<void> =>
    kept &&
    withMatch(kept.match, { now: request.at }, services, async (last, context) => {
      if (last) await amendState<Duel>(last, { hasRematch: false }, context);
    });
  return { undo, ...(await answerCommand(shown, request, services)) };
}

const command = gameCommand(game, { rematch });

export const duel: GameCommand = {
  ...command,
  posts: ['rematch'],
  run(request, options, services) {
    if (request.isInBotDm) return new Refusal('nobodyToDuel');
    if (request.people.get(options.opponent ?? '')?.isBot) return new Refusal('duelWithBot');
    return command.run(request, options, services);
  },
};
