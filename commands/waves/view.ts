import { makeWaves } from './rules.ts';
import { startAgain, type Board } from '../../src/views/board.ts';
import type { Form } from '../../src/views/form.ts';
import { wavesWords as words } from '../../src/words/en/waves.ts';

export const wavesForm: Form = {
  title: words.title,
  fields: [{ label: words.question, hint: words.formHint }],
};

export function viewWaves(count: number): Board {
  const forecast = words.forecasts.find(({ upTo }) => count <= upTo);
  return {
    title: words.title,
    body: [makeWaves(count), forecast && `🏄 ${forecast.text}`],
    controls: [[startAgain]],
  };
}
