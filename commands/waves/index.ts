import { ApplicationCommandOptionType } from 'discord.js';
import { WAVE_RANGE } from './rules.ts';
import { note, type Answer, type GameCommand } from '../../src/play/command.ts';
import { addressTo, makeCustomId } from '../../src/play/custom-id.ts';
import { Refusal, readNumber } from '../../src/play/game.ts';
import { drawBoard } from '../../src/views/board.ts';
import { drawForm } from '../../src/views/form.ts';
import { viewWaves, wavesForm } from './view.ts';
import { wavesWords as words } from '../../src/words/en/waves.ts';

const name = 'waves';

function ride(typed: string | undefined): Answer {
  if (typed === undefined)
    return { kind: 'form', form: drawForm(wavesForm, makeCustomId(name, 'ride')) };
  const count = readNumber(typed, WAVE_RANGE);
  if (count instanceof Refusal) return note(count.reason);
  return {
    kind: 'public',
    message: drawBoard(viewWaves(count), 'open', addressTo(name)),
  };
}

export const waves: GameCommand = {
  name,
  title: words.title,
  description: words.description,
  options: [
    {
      type: ApplicationCommandOptionType.Integer,
      name: 'count',
      description: words.question,
      min_value: WAVE_RANGE.lowest,
      max_value: WAVE_RANGE.highest,
    },
  ],
  run: (_request, { count }) => ride(count),
  press: (_request, { fields }) => fields && ride(fields[0]),
};
