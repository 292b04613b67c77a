import { answerCommand } from '../../src/engine/answer.ts';
import { gameCommand, type GameCommand } from '../../src/engine/game-command.ts';
import { openMatch } from '../../src/engine/open.ts';
import type { Game, PlayMove } from '../../src/game.ts';
import { installationKey } from '../../src/records/installation.ts';
import { dayOf } from '../../src/rules/calendar.ts';
import { personName } from '../../src/ui/text.ts';
import { Refusal, isRefusal } from '../../src/words/refusal.ts';
import { bargainMoves } from '../bargain/index.ts';
import { guessMoves } from '../guess/index.ts';
import { passwordMoves } from '../password/index.ts';
import {
  DAILY_PAR,
  dailyLapsesAt,
  dailyOutcome,
  dailySchema,
  dailySeed,
  openPuzzle,
  startDaily,
  type DailyState,
  type Puzzle,
} from './rules.ts';
import { viewDaily, viewDailyShare } from './view.ts';

/** A game's own moves, made on its part of the daily. */
function movesOf<Name extends Puzzle>(
  puzzle: Name,
  moves: Record<string, PlayMove<DailyState[Name]>>,
): Game<DailyState>['moves'] {
  const entries = Object.entries(moves).map(
    ([action, { form, make }]): [string, PlayMove<DailyState>] => [
      action,
      {
        form:
          form && ((scene) => form({ ...scene, peek: async () => (await scene.peek())?.[puzzle] })),
        make(state, input) {
          if (openPuzzle(state) !== puzzle) return new Refusal('unknown');
          const next = make(state[puzzle], input);
          return isRefusal(next) ? next : { ...state, [puzzle]: next };
        },
      },
    ],
  );
  return Object.fromEntries(entries);
}

const game: Game<DailyState> = {
  name: 'daily',
  scope: 'player',
  audience: 'private',
  schema: dailySchema,
  par: DAILY_PAR,
  forfeit: 0,

  start: ({ seed, now }) => startDaily(seed, dayOf(now)),
  moves: {
    ...movesOf('guess', guessMoves),
    ...movesOf('password', passwordMoves),
    ...movesOf('bargain', bargainMoves),
  },
  timer: { isAnimated: false, at: dailyLapsesAt, fire: (state) => ({ ...state, hasLapsed: true }) },
  outcomes(state, owner) {
    const outcome = dailyOutcome(state);
    return state.hasLapsed ? {} : outcome && { [owner]: outcome };
  },
  view: viewDaily,
};

export const daily: GameCommand = {
  ...gameCommand(game, {
    share({ request: { player, people, words }, kept }) {
      if (!kept) return new Refusal('notKept', game.name);
      const name = personName(player, people[player]?.name);
      const streak = kept.match.ending?.payouts[player]?.streak;
      return { kind: 'public', card: viewDailyShare(kept.state, name, streak, words) };
    },
  }),

  async run(request, _options, services) {
    const seed = dailySeed(await installationKey(services.store), dayOf(request.at));
    const shown = await openMatch(game, request, {}, services, seed);
    return isRefusal(shown) ? shown : answerCommand(shown, request, services);
  },
};
