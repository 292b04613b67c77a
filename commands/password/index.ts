import * as z from 'zod';
import {
  ACCESS_DENIED,
  PASSWORD_PAR,
  passwordOutcome,
  startPassword,
  tryPassword,
  type PasswordState,
} from './rules.ts';
import { tidy } from '../../src/rules/typed.ts';
import { Refusal, type Game } from '../../src/play/game.ts';
import { passwordForm, viewPassword } from './view.ts';
import { passwordWords as words } from '../../src/words/en/password.ts';

export const password: Game<PasswordState> = {
  name: 'password',
  title: words.title,
  description: words.description,
  audience: 'dm',
  par: PASSWORD_PAR,
  unit: words.unit,
  forfeit: ACCESS_DENIED.result,
  schema: z.object({
    secret: z.string(),
    words: z.array(z.string()),
    attempts: z.array(z.string().nullable()),
  }),

  start: ({ seed }) => startPassword(seed),
  moves: {
    try: {
      form: passwordForm,
      make: (state, [typed = '']) =>
        tidy(typed) ? tryPassword(state, typed) : new Refusal(words.blank),
    },
  },
  outcome: passwordOutcome,
  view: viewPassword,
};
