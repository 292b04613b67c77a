import type { Scene } from '../../src/game.ts';
import { dateOf } from '../../src/rules/calendar.ts';
import type { Outcome } from '../../src/rules/outcome.ts';
import type { Card } from '../../src/ui/card.ts';
import { startButton } from '../../src/ui/custom-id.ts';
import { bold, dotted, lines, relativeTime, small } from '../../src/ui/text.ts';
import type { Words } from '../../src/words/index.ts';
import { viewBargain } from '../bargain/view.ts';
import { viewGuess } from '../guess/view.ts';
import { viewPassword } from '../password/view.ts';
import {
  PUZZLES,
  dailyOutcome,
  nextDailyAt,
  openPuzzle,
  puzzleOutcomes,
  type DailyState,
  type Puzzle,
} from './rules.ts';

const VIEWS: Record<Puzzle, (state: DailyState, scene: Scene) => Card> = {
  guess: (state, scene) => viewGuess(state.guess, scene),
  password: (state, scene) => viewPassword(state.password, scene),
  bargain: (state, scene) => viewBargain(state.bargain, scene),
};

const RESULTS: Record<Puzzle, (state: DailyState, outcome: Outcome, words: Words) => string> = {
  guess: ({ guess }, _, { daily }) => daily.results.guess(guess.count),
  password: (_, { result = 0, won }, { daily }) => daily.results.password(result, won),
  // Not the outcome's result, which is capped for the stats.
  bargain: ({ bargain: { paid = 0, secret } }, _, { daily }) =>
    daily.results.bargain(paid, paid - secret),
};

const ANSWERS: Record<Puzzle, (state: DailyState, words: Words) => string> = {
  guess: (state, words) => words.guess.itWas(state.guess.secret),
  password: (state, words) => words.password.itWas(state.password.secret),
  bargain: (state, words) => words.bargain.firstPrice(state.bargain.secret),
};

const STARS = 5;

function titleOf({ day }: DailyState, words: Words): string {
  return dotted(words.commands.daily.title, dateOf(day));
}

function drawResults(state: DailyState, words: Words): string {
  const outcomes = puzzleOutcomes(state);
  return lines(
    ...PUZZLES.map((puzzle) => {
      const outcome = outcomes[puzzle];
      const answer = small(ANSWERS[puzzle](state, words));
      return outcome && lines(RESULTS[puzzle](state, outcome, words), answer);
    }),
  );
}

export function viewDaily(state: DailyState, scene: Scene): Card {
  const { words } = scene;
  const { daily } = words;
  const title = titleOf(state, words);
  if (state.hasLapsed) return { title, body: [daily.lapsed] };

  const puzzle = openPuzzle(state) ?? 'bargain';
  const card = VIEWS[puzzle](state, scene);
  if (!scene.isOver) {
    const step = daily.step(PUZZLES.indexOf(puzzle) + 1, PUZZLES.length, card.title ?? '');
    return {
      title,
      body: [drawResults(state, words), step, ...card.body],
      controls: card.controls,
      smallPrint: [...(card.smallPrint ?? []), daily.rules],
    };
  }
  const streak = scene.payoutOf()?.streak;
  return {
    title,
    body: [
      lines(`### ${daily.score(dailyOutcome(state)?.points ?? 0)}`, drawResults(state, words)),
      ...(scene.gaveUp ? card.body : []),
      lines(!!streak && daily.streak(streak), daily.next(relativeTime(nextDailyAt(state)))),
    ],
    controls: [[{ label: daily.share, action: 'share', weight: 'main' }]],
  };
}

/** Stars, not figures: "overpaid by 19" would tell everybody the price. */
export function viewDailyShare(
  state: DailyState,
  name: string,
  streak: number | undefined,
  words: Words,
): Card {
  const { daily } = words;
  const outcomes = puzzleOutcomes(state);
  const ratings = PUZZLES.map((puzzle) => {
    const stars = Math.ceil((outcomes[puzzle]?.points ?? 0) / 2);
    return `${'★'.repeat(stars)}${'☆'.repeat(STARS - stars)} ${daily.ratings[puzzle]}`;
  });
  return {
    title: titleOf(state, words),
    body: [
      daily.shared(name),
      lines(...ratings),
      lines(bold(daily.score(dailyOutcome(state)?.points ?? 0)), !!streak && daily.streak(streak)),
    ],
    controls: [[startButton(daily.playToo, 'daily')]],
  };
}
