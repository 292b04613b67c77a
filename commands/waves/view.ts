import type { Card } from '../../src/ui/card.ts';
import { startButton } from '../../src/ui/custom-id.ts';
import { question, type Form } from '../../src/ui/form.ts';
import type { Words } from '../../src/words/index.ts';
import { makeWaves } from './rules.ts';

export function wavesForm({ commands, waves }: Words): Form {
  return question(commands.waves.title, waves.question, waves.formHint);
}

export function viewWaves(count: number, { commands, common, waves }: Words): Card {
  return {
    title: commands.waves.title,
    body: [makeWaves(count), `🏄 ${waves.forecasts[Math.ceil(Math.log10(count))]}`],
    controls: [[startButton(common.playAgain, 'waves')]],
  };
}
