import type { Translation } from '../index.ts';

export const waves: Translation['waves'] = {
  question: 'Сколько волн хочешь поймать?',
  formHint: 'От 1 до 2000',
  forecasts: [
    'Море волнуется раз. И всё.',
    'Море по колено.',
    'Лови волну!',
    'Держись за шерсть.',
    'Айвазовский уже выехал.',
  ],
};
