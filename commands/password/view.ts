import { ATTEMPTS, lettersInPlace, passwordOutcome, type PasswordState } from './rules.ts';
import { cycle } from '../../src/rules/random.ts';
import type { Board, Scene } from '../../src/views/board.ts';
import type { Form, Shown } from '../../src/views/form.ts';
import { lines, small } from '../../src/ui/text.ts';
import { passwordWords as words } from '../../src/words/en/password.ts';

/** It repeats the list, because on a phone a form covers the board, and a typo is a miss. */
export function passwordForm({ texts }: Shown): Form {
  const list = texts.find((text) => text.startsWith('`'));
  return {
    title: words.title,
    preface: lines(`⚠️ ${words.warning}`, list),
    fields: [{ label: words.formLabel, hint: words.formHint }],
  };
}

/** One word a line and in fixed width, so that letters can be compared down the columns. */
function drawList({ words: shortlist, attempts, secret }: PasswordState): string {
  const listed = shortlist.map((word) => {
    if (!attempts.includes(word)) return `\`${word}\``;
    return word === secret
      ? `\`${word}\` ✓`
      : `\`${word}\` ✗ ${words.inPlace(lettersInPlace(word, secret))}`;
  });
  const unlisted = attempts.filter((word) => word === null).length;
  return lines(...listed, unlisted > 0 && small(words.notOnList(unlisted)));
}

export function viewPassword(state: PasswordState, { gaveUp }: Scene): Board {
  const { title } = words;
  const used = state.attempts.length;
  const outcome = passwordOutcome(state);
  const list = drawList(state);
  if (outcome?.won) {
    return {
      title,
      body: [list, `### 🔓 ${words.granted}\n${cycle(words.grantedRemarks, used - 1)}`],
    };
  }
  if (outcome || gaveUp)
    return { title, body: [list, `### ⛔ ${words.denied}\n${words.itWas(state.secret)}`] };
  return {
    title,
    body: [used === 0 ? words.welcome(ATTEMPTS) : `**${words.incorrect(ATTEMPTS - used)}**`, list],
    controls: [[{ label: words.try, action: 'try', weight: 'main' }]],
    smallPrint: [words.warning],
  };
}
