import { dateOf } from '../../src/rules/calendar.ts';
import {
  PUZZLES,
  dailyOutcome,
  nextDailyAt,
  openPuzzle,
  puzzleOutcomes,
  type DailyState,
  type Puzzle,
} from './rules.ts';
import type { Outcome } from '../../src/rules/outcome.ts';
import { viewBargain } from '../bargain/view.ts';
import { START, type Board, type Scene } from '../../src/views/board.ts';
import { viewGuess } from '../guess/view.ts';
import { viewPassword } from '../password/view.ts';
import { dotted, lines, mention, relativeTime, small } from '../../src/ui/text.ts';
import { bargainWords } from '../../src/words/en/bargain.ts';
import { dailyWords as words } from '../../src/words/en/daily.ts';
import { guessWords } from '../../src/words/en/guess.ts';
import { passwordWords } from '../../src/words/en/password.ts';

const VIEWS: Record<Puzzle, (state: DailyState, scene: Scene) => Board> = {
  guess: (state, scene) => viewGuess(state.guess, scene),
  password: (state, scene) => viewPassword(state.password, scene),
  bargain: (state, scene) => viewBargain(state.bargain, scene),
};

const RESULTS: Record<Puzzle, (state: DailyState, outcome: Outcome) => string> = {
  guess: ({ guess }) => words.results.guess(guess.count),
  password: (_, { result = 0, won }) => words.results.password(result, won),
  // Not the outcome's result, which is capped for the stats.
  bargain: ({ bargain: { paid = 0, secret } }) => words.results.bargain(paid, paid - secret),
};

const ANSWERS: Record<Puzzle, (state: DailyState) => string> = {
  guess: (state) => guessWords.itWas(state.guess.secret),
  password: (state) => passwordWords.itWas(state.password.secret),
  bargain: (state) => bargainWords.firstPrice(state.bargain.secret),
};

const STARS = 5;

function titleOf({ day }: DailyState): string {
  return dotted(words.title, dateOf(day));
}

function drawResults(state: DailyState): string {
  const outcomes = puzzleOutcomes(state);
  return lines(
    ...PUZZLES.map((puzzle) => {
      const outcome = outcomes[puzzle];
      return outcome && lines(RESULTS[puzzle](state, outcome), small(ANSWERS[puzzle](state)));
    }),
  );
}

export function viewDaily(state: DailyState, scene: Scene): Board {
  const puzzle = openPuzzle(state) ?? 'bargain';
  const board = VIEWS[puzzle](state, scene);
  const title = titleOf(state);
  if (!scene.isOver) {
    const step = words.step(PUZZLES.indexOf(puzzle) + 1, PUZZLES.length, board.title);
    return {
      title,
      body: [drawResults(state), step, ...board.body],
      controls: board.controls,
      smallPrint: [...(board.smallPrint ?? []), words.rules],
    };
  }
  return {
    title,
    body: [
      lines(`### ${words.score(dailyOutcome(state)?.points ?? 0)}`, drawResults(state)),
      ...(scene.gaveUp ? board.body : []),
      lines(words.streak(scene.streak), words.next(relativeTime(nextDailyAt(state)))),
    ],
    controls: [[{ label: words.share, action: 'share', weight: 'main' }]],
  };
}

/** Stars, not figures: "overpaid by 19" would tell everybody the price. */
export function viewDailyShare(state: DailyState, player: string, streak: number): Board {
  const outcomes = puzzleOutcomes(state);
  const ratings = PUZZLES.map((puzzle) => {
    const stars = Math.ceil((outcomes[puzzle]?.points ?? 0) / 2);
    return `${'★'.repeat(stars)}${'☆'.repeat(STARS - stars)} ${words.ratings[puzzle]}`;
  });
  return {
    title: titleOf(state),
    body: [
      words.shared(mention(player)),
      lines(...ratings),
      lines(`**${words.score(dailyOutcome(state)?.points ?? 0)}**`, words.streak(streak)),
    ],
    controls: [[{ label: words.playToo, action: START, weight: 'main' }]],
  };
}
