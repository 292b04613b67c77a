import { button, card, divider, row, type Message, type Tone, type Weight } from './message.ts';
import { lines, small, type Optional } from '../ui/text.ts';
import { commonWords } from '../words/en/common.ts';

export interface Control {
  label: string;
  action: string;
  argument?: string;
  weight?: Weight;
}

/** A button with this action does what typing its command does, for whoever presses it. */
export const START = 'start';

export const startAgain: Control = { label: commonWords.playAgain, action: START, weight: 'main' };

/** What a game's view returns. The engine adds what all games share, and addresses the controls. */
export interface Board {
  title: string;
  /** Paragraphs. */
  body: Optional<string>[];
  /** Rows of buttons. */
  controls?: Control[][];
  smallPrint?: Optional<string>[];
}

/** What a view may know besides the game's state. */
export interface Scene {
  /** Seconds into the playback, while there is one. */
  tick?: number;
  isOver: boolean;
  gaveUp: boolean;
  /** Leave out whatever a player typed. */
  masked: boolean;
  /** Days in a row, for a game that has a streak. */
  streak: number;
}

export function drawBoard(
  board: Board,
  tone: Tone,
  address: (control: Control) => string,
): Message {
  const smallPrint = lines(...(board.smallPrint ?? []).map((line) => line && small(line)));
  const rows = (board.controls ?? []).map((controls) =>
    row(...controls.map((control) => button(control.label, address(control), control.weight))),
  );
  return card(tone, `## ${board.title}`, ...board.body, ...rows, smallPrint && divider, smallPrint);
}
