import type { Translation } from '../index.ts';

export const waves: Translation['waves'] = {
  question: 'Quantas ondas você quer pegar?',
  formHint: 'De 1 a 2000',
  forecasts: [
    'Só uma. Capricha.',
    'Dá para pegar jacaré.',
    'Altas ondas!',
    'Segura a lã, que é pororoca.',
    'Já avisamos a Marinha.',
  ],
};
