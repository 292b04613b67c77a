import type { Translation } from '../index.ts';

export const waves: Translation['waves'] = {
  question: 'Combien de vagues veux-tu surfer ?',
  formHint: 'De 1 à 2000',
  forecasts: [
    'Une seule. Savoure-la.',
    'Une petite trempette.',
    'La mer moutonne !',
    'Accroche-toi à ta laine.',
    'La météo marine a démissionné.',
  ],
};
