import type { Translation } from '../index.ts';

export const waves: Translation['waves'] = {
  question: 'Wie viele Wellen willst du reiten?',
  formHint: 'Von 1 bis 2000',
  forecasts: [
    'Nur die eine. Mach was draus.',
    'Gemütliches Planschen.',
    'Ab aufs Brett!',
    'Steife Brise. Halt die Wolle fest.',
    'Die Küstenwache weiß Bescheid.',
  ],
};
