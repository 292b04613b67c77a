import { gameCommand } from '../../src/engine/game-command.ts';
import { alone, seedOption, type PlayMove } from '../../src/game.ts';
import { tidy } from '../../src/rules/typed.ts';
import { Refusal } from '../../src/words/refusal.ts';
import {
  ACCESS_DENIED,
  PASSWORD_PAR,
  passwordOutcome,
  passwordSchema,
  startPassword,
  tryPassword,
  type PasswordState,
} from './rules.ts';
import { passwordForm, viewPassword } from './view.ts';

export const passwordMoves: Record<string, PlayMove<PasswordState>> = {
  try: {
    form: async ({ words, peek }) => passwordForm(words, await peek()),
    make: (state, { value }) =>
      tidy(value) ? tryPassword(state, value) : new Refusal('blankPassword'),
  },
};

export const password = gameCommand({
  name: 'password',
  scope: 'player',
  audience: 'dm',
  options: [seedOption],
  schema: passwordSchema,
  par: PASSWORD_PAR,
  forfeit: ACCESS_DENIED.result,

  start: ({ seed }) => startPassword(seed),
  moves: passwordMoves,
  outcomes: alone(passwordOutcome),
  view: viewPassword,
});
