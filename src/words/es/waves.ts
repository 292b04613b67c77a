import type { Translation } from '../index.ts';

export const waves: Translation['waves'] = {
  question: '¿Cuántas olas quieres surfear?',
  formHint: 'De 1 a 2000',
  forecasts: [
    'Una ola sola. Dile hola.',
    'Un chapuzón tranquilo.',
    '¡A la tabla!',
    'Sujétate bien la lana.',
    'Ya avisamos a los guardacostas.',
  ],
};
