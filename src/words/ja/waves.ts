import type { Translation } from '../index.ts';

export const waves: Translation['waves'] = {
  question: '波に何本乗る？',
  formHint: '1〜2000',
  forecasts: [
    'たった1本。一波入魂。',
    'ちゃぷちゃぷ水遊び。',
    'いい波来てるよ！',
    '毛を流されないようにね。',
    '海上保安庁には連絡済みです。',
  ],
};
