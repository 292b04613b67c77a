import { ApplicationCommandOptionType } from 'discord.js';
import * as z from 'zod';
import {
  LETTER_PAR,
  computerGuesses,
  letterOutcome,
  parseLetter,
  startLetter,
  type LetterState,
} from './rules.ts';
import { Refusal, type Game } from '../../src/play/game.ts';
import { LONGEST_INPUT } from '../../src/views/form.ts';
import { letterForm, viewLetter } from './view.ts';
import { letterWords as words } from '../../src/words/en/letter.ts';

function withPick(state: LetterState, typed: string): LetterState | Refusal {
  const pick = parseLetter(typed);
  return pick ? { ...state, pick } : new Refusal(words.notALetter);
}

export const letter: Game<LetterState> = {
  name: 'letter',
  title: words.title,
  description: words.description,
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'letter',
      description: words.letterOption,
      max_length: LONGEST_INPUT,
    },
  ],
  audience: 'channel',
  par: LETTER_PAR,
  unit: words.unit,
  forfeit: 0,
  schema: z.object({ secret: z.array(z.string()), pick: z.string().optional() }),

  start: ({ seed }) => startLetter(seed),
  configure: (state, options) =>
    options.letter === undefined ? state : withPick(state, options.letter),
  moves: {
    pick: { form: () => letterForm, make: (state, [typed = '']) => withPick(state, typed) },
  },
  playbackSeconds: (state) =>
    state.pick === undefined ? undefined : computerGuesses(state).length,
  outcome: letterOutcome,
  view: viewLetter,
};
