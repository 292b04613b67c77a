import { randomBytes } from 'node:crypto';
import type { APIApplicationCommandBasicOption } from 'discord.js';
import type { ZodType } from 'zod';
import type { Outcome, Par } from '../rules/outcome.ts';
import { parseWholeNumber, type Range } from '../rules/typed.ts';
import type { Board, Scene } from '../views/board.ts';
import type { Form, Shown } from '../views/form.ts';
import { commonWords } from '../words/en/common.ts';
import type { MessageAnswer, Options, Services } from './command.ts';

/** Why a move was not made. The player is told privately, and it costs no turn. */
export class Refusal {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

export interface Start<State> {
  /** The seed of this round. */
  seed: string;
  /** The seed of the first round, and how many have been played since. */
  firstSeed: string;
  round: number;
  now: number;
  /** The game whose "Play again" was pressed. */
  follows?: State;
  /** The last game of this kind that the player touched, ranked or practice. */
  latest?: State;
}

export interface Move<State> {
  /** Given this, the button opens a form, and the move is made when that is submitted. */
  form?(shown: Shown): Form;
  /** A move that only sets the game up leaves it open to new options. */
  isSetup?: boolean;
  /** `input` is the form's fields, or else the button's argument. */
  make(state: State, input: string[]): State | Refusal;
}

export interface Ending<State> {
  state: State;
  player: string;
  streak: number;
  /** Draws another board in place of the game's own, with the usual controls of an ending. */
  redraw: (board: Board) => MessageAnswer;
}

/** A button on a finished game. It changes nothing. */
export interface Extra<State> {
  answer(ending: Ending<State>): MessageAnswer | Promise<MessageAnswer>;
  /** What to say once that game has been replaced. */
  ifNotKept?: string;
}

/**
 * A one-player game. Keep whatever the player must not know yet under keys named `secret`:
 * that is how an export knows what to leave out.
 */
export interface Game<State> {
  name: string;
  title: string;
  description: string;
  options?: APIApplicationCommandBasicOption[];
  audience: 'channel' | 'private' | 'dm';
  par: Par;
  unit: string;
  schema: ZodType<State>;

  start(start: Start<State>): State;
  /** Applies the command's options, which it may do until the first move. */
  configure?(state: State, options: Options): State | Refusal;
  moves: Record<string, Move<State>>;
  /** The length of the playback, once the game has nothing left to do but play out. */
  playbackSeconds?(state: State): number | undefined;
  outcome(state: State): Outcome | undefined;
  /** The result that giving up counts as, if any. */
  forfeit?: number;
  view(state: State, scene: Scene): Board;
  extras?: Record<string, Extra<State>>;

  /** For a game that is dealt by the calendar. It has no practice and no "Play again". */
  schedule?: {
    seed(now: number, services: Services): Promise<string>;
    /** Until then the command brings this game back, finished or not. */
    expiresAt(state: State, isOver: boolean): number;
  };
}

export function randomSeed(): string {
  return randomBytes(12).toString('hex');
}

export function readNumber(typed: string | undefined, range: Range): number | Refusal {
  const number = parseWholeNumber(typed ?? '', range);
  return typeof number === 'number' ? number : new Refusal(commonWords.badNumber(number, range));
}

export function numberMove<State>(
  form: Form,
  range: Range,
  make: (state: State, number: number) => State,
): Move<State> {
  return {
    form: () => form,
    make(state, [typed]) {
      const number = readNumber(typed, range);
      return number instanceof Refusal ? number : make(state, number);
    },
  };
}
