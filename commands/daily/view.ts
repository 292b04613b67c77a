import { drawPodium, type Comparison, type Step } from '../../src/boards/index.ts';
import type { Scene } from '../../src/game.ts';
import { dateOf } from '../../src/rules/calendar.ts';
import type { Card } from '../../src/ui/card.ts';
import { startButton } from '../../src/ui/custom-id.ts';
import { bold, dotted, lines, relativeTime, small } from '../../src/ui/text.ts';
import type { Words } from '../../src/words/index.ts';
import { PUZZLES, type Puzzle } from '../puzzles/rules.ts';
import { viewsOf } from '../puzzles/view.ts';
import {
  dailyOutcome,
  isScoredByPar,
  nextDailyAt,
  openPuzzle,
  puzzleOutcome,
  type DailyState,
} from './rules.ts';

const STARS = 5;

function titleOf({ day }: DailyState, words: Words): string {
  return dotted(words.commands.daily.title, dateOf(day));
}

function drawStars(state: DailyState, puzzle: Puzzle, words: Words): string {
  const stars = Math.ceil((puzzleOutcome(state, puzzle)?.points ?? 0) / 2);
  return `${'★'.repeat(stars)}${'☆'.repeat(STARS - stars)} ${words.daily.puzzles[puzzle]}`;
}

function drawResult(state: DailyState, puzzle: Puzzle, { words, isOver, gaveUp }: Scene): string {
  const views = viewsOf(puzzle);
  const par = isOver && isScoredByPar(state) && views.par(state[puzzle], words);
  return lines(
    gaveUp ? words.daily.puzzles[puzzle] : drawStars(state, puzzle, words),
    puzzleOutcome(state, puzzle) && views.result(state[puzzle], words),
    small(views.answer(state[puzzle], words)),
    par && small(par),
  );
}

export function viewDaily(state: DailyState, scene: Scene): Card {
  const { words, buttons, isOver } = scene;
  const { daily } = words;
  const title = titleOf(state, words);
  const today = startButton(daily.playToo, 'daily');
  if (state.hasLapsed) return { title, body: [daily.lapsed], controls: [[today]] };

  const puzzle = openPuzzle(state);
  if (puzzle && !isOver) {
    const index = PUZZLES.indexOf(puzzle);
    const giveUp = buttons.giveUp && { ...buttons.giveUp, action: 'askFirst' };
    const card = viewsOf(puzzle).card(state[puzzle], { ...scene, buttons: { ...buttons, giveUp } });
    return {
      title,
      body: [
        ...PUZZLES.slice(0, index).map((done) => drawResult(state, done, scene)),
        daily.step(index + 1, PUZZLES.length, card.title ?? ''),
        ...card.body,
      ],
      controls: card.controls,
      smallPrint: [...(card.smallPrint ?? []), daily.rules],
    };
  }

  const streak = scene.payoutOf()?.streak;
  const isNextOpen = scene.now >= nextDailyAt(state);
  return {
    title,
    body: [
      `### ${scene.gaveUp ? words.common.gaveUp : daily.score(dailyOutcome(state)?.points ?? 0)}`,
      ...PUZZLES.map((each) => drawResult(state, each, scene)),
      lines(
        !!streak && daily.streak(streak),
        isNextOpen ? daily.nextIsOpen : daily.next(relativeTime(nextDailyAt(state))),
      ),
    ],
    controls: [[{ label: daily.share, action: 'share', weight: 'main' }, isNextOpen && today]],
  };
}

/** It is short and has no small print, so its buttons are never where "Give up" was. */
export function viewGivingUp(state: DailyState, { words, buttons }: Scene): Card {
  const { daily } = words;
  const confirm = buttons.giveUp && { ...buttons.giveUp, label: daily.confirmGiveUp };
  return {
    title: titleOf(state, words),
    body: [daily.areYouSure],
    controls: [[confirm && { ...confirm, weight: 'danger' }, buttons.ownView(daily.keepPlaying)]],
  };
}

export function drawComparison(
  { players, higher }: Comparison,
  streak: number,
  { daily }: Words,
): string {
  return lines(
    players === 1 ? daily.firstHere : daily.playedHere(players),
    players > 1 && (higher === 0 ? daily.unbeaten : daily.beatenBy(higher)),
    streak > 0 && daily.serverStreak(streak),
  );
}

export interface Share {
  state: DailyState;
  name: string;
  gaveUp: boolean;
  streak?: number;
  podium: Step[];
}

/** Stars, not figures: "overpaid by 19" would tell everybody the price. */
export function viewShare({ state, name, gaveUp, streak, podium }: Share, words: Words): Card {
  const { daily } = words;
  const result = [
    daily.shared(name),
    lines(...PUZZLES.map((puzzle) => drawStars(state, puzzle, words))),
    lines(bold(daily.score(dailyOutcome(state)?.points ?? 0)), !!streak && daily.streak(streak)),
  ];
  return {
    title: titleOf(state, words),
    body: [
      ...(gaveUp ? [daily.sharedGivingUp(name)] : result),
      podium.length > 0 && lines(bold(daily.podium), drawPodium(podium, words)),
    ],
    controls: [[startButton(daily.playToo, 'daily')]],
  };
}
