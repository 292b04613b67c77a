import type { Scene } from '../../src/game.ts';
import { cycle } from '../../src/rules/random.ts';
import type { Button, Card } from '../../src/ui/card.ts';
import { question, type Form } from '../../src/ui/form.ts';
import { bold, lines, small } from '../../src/ui/text.ts';
import type { Words } from '../../src/words/index.ts';
import { ATTEMPTS, lettersInPlace, passwordOutcome, type PasswordState } from './rules.ts';

const WORDS_IN_A_ROW = 3;

/** It repeats the list, because on a phone a form covers the card, and a typo is a miss. */
export function passwordForm(words: Words, state: PasswordState | undefined): Form {
  const { commands, password } = words;
  return {
    ...question(commands.password.title, password.formLabel, password.formHint),
    preface: lines(`⚠️ ${password.warning}`, state && drawList(state, words)),
  };
}

/** One word a line and in fixed width, so that letters can be compared down the columns. */
function drawList({ words, attempts, secret }: PasswordState, { password }: Words): string {
  const listed = words.map((word) => {
    if (!attempts.includes(word)) return `\`${word}\``;
    return word === secret
      ? `\`${word}\` ✓`
      : `\`${word}\` ✗ ${password.inPlace(lettersInPlace(word, secret))}`;
  });
  const unlisted = attempts.filter((word) => word === null).length;
  return lines(...listed, unlisted > 0 && small(password.notOnList(unlisted)));
}

function wordRows({ words, attempts }: PasswordState): Button[][] {
  const buttons = words.map((word): Button => ({
    label: word,
    action: 'tap',
    argument: word,
    weight: attempts.includes(word) ? 'minor' : 'main',
  }));
  const rows: Button[][] = [];
  while (buttons.length > 0) rows.push(buttons.splice(0, WORDS_IN_A_ROW));
  return rows;
}

export function viewPassword(state: PasswordState, { words, gaveUp, buttons }: Scene): Card {
  const { password } = words;
  const { title } = words.commands.password;
  const used = state.attempts.length;
  const outcome = passwordOutcome(state);
  const list = drawList(state, words);
  if (outcome || gaveUp) {
    const verdict = outcome?.won
      ? `### 🔓 ${password.granted}\n${cycle(password.grantedRemarks, used - 1)}`
      : lines(`### ⛔ ${password.denied}`, gaveUp && password.gaveUp, password.itWas(state.secret));
    return { title, body: [list, verdict], controls: [[buttons.playAgain]] };
  }
  return {
    title,
    body: [
      used === 0 ? password.welcome(ATTEMPTS) : bold(password.incorrect(ATTEMPTS - used)),
      list,
    ],
    controls: [...wordRows(state), [{ label: password.try, action: 'try' }, buttons.giveUp]],
    smallPrint: [password.warning],
  };
}
