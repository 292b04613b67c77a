import { compareScore, serverStreak } from '../../src/boards/index.ts';
import type { Reply, Request, Services } from '../../src/command.ts';
import { answerCommand } from '../../src/engine/answer.ts';
import { gameCommand, type GameCommand } from '../../src/engine/game-command.ts';
import { openMatch } from '../../src/engine/open.ts';
import { countAlsoIn } from '../../src/engine/settle.ts';
import { transact } from '../../src/engine/storage.ts';
import type { Game } from '../../src/game.ts';
import { installationKey } from '../../src/records/installation.ts';
import { attemptMarker, hasMarker } from '../../src/records/marker.ts';
import { players } from '../../src/records/player.ts';
import { dayOf } from '../../src/rules/calendar.ts';
import { memoise } from '../../src/rules/memoise.ts';
import { relativeTime } from '../../src/ui/text.ts';
import { Refusal, isRefusal } from '../../src/words/refusal.ts';
import { puzzleMoves } from '../puzzles/moves.ts';
import {
  DAILY_PAR,
  dailyLapsesAt,
  dailyOutcome,
  dailySchema,
  dailySeed,
  nextDailyAt,
  openPuzzle,
  startDaily,
  withPuzzle,
  type DailyState,
} from './rules.ts';
import { share } from './share.ts';
import { drawComparison, viewDaily, viewGivingUp } from './view.ts';

/** Everybody gets the same puzzles, and no move changes a state in place. */
const dealOnce = memoise(startDaily, (seed, day) => `${seed} ${day}`);

const game: Game<DailyState> = {
  name: 'daily',
  scope: 'player',
  audience: 'private',
  schema: dailySchema,
  par: DAILY_PAR,
  forfeit: 0,

  start: ({ seed, now }) => dealOnce(seed, dayOf(now)),
  moves: Object.fromEntries(
    puzzleMoves<DailyState>({
      get: (state, puzzle) => (openPuzzle(state) === puzzle ? state[puzzle] : undefined),
      put: (state, puzzle, _player, next) => withPuzzle(state, puzzle, next),
    }),
  ),
  timer: { isAnimated: false, at: dailyLapsesAt, fire: (state) => ({ ...state, hasLapsed: true }) },
  outcomes(state, owner) {
    const outcome = dailyOutcome(state);
    return state.hasLapsed ? {} : outcome && { [owner]: outcome };
  },
  view: viewDaily,
};

const command = gameCommand(game, {
  share,
  askFirst: ({ kept }) => kept?.redraw(viewGivingUp) ?? new Refusal('notKept', game.name),
});

export const daily: GameCommand = {
  ...command,
  posts: ['share'],

  async run(request, _options, services) {
    const day = dayOf(request.at);
    const seed = dailySeed(await installationKey(services.store), day);
    const shown = await transact(services, request.at, async (context) => {
      const [hasHadTheirGo] = await Promise.all([
        hasMarker(context.transaction, attemptMarker(game.name, day, request.player)),
        context.transaction.get(players, request.player),
      ]);
      if (hasHadTheirGo) return new Refusal('dailyUsed', relativeTime(nextDailyAt({ day })));
      const opened = await openMatch(game, request, {}, context, seed);
      if (!isRefusal(opened)) await countAlsoIn(opened.match, request, context);
      return opened;
    });
    if (isRefusal(shown)) return shown;
    return withComparison(await answerCommand(shown, request, services), request, services);
  },

  async press(request, press, services) {
    const reply = await command.press(request, press, services);
    return reply && withComparison(reply, request, services);
  },
};

/** Adds the server's day to a card that shows a result. The result stands if that cannot be read. */
async function withComparison(reply: Reply, request: Request, services: Services): Promise<Reply> {
  if (isRefusal(reply) || reply.kind === 'form' || !reply.match?.ending) return reply;
  const state = reply.match.state as DailyState;
  reply.card.body.push(await compare(state, request, services).catch(() => undefined));
  return reply;
}

async function compare(
  state: DailyState,
  { server, words }: Request,
  { store }: Services,
): Promise<string | undefined> {
  if (server === undefined || state.hasLapsed) return undefined;
  const played = { server, game: game.name, day: state.day };
  const [comparison, streak] = await Promise.all([
    compareScore(store, played, dailyOutcome(state)?.points ?? 0),
    serverStreak(store, played),
  ]);
  return comparison.players > 0 ? drawComparison(comparison, streak, words) : undefined;
}
