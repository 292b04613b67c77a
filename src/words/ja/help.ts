import type { Translation } from '../index.ts';

export const help: Translation['help'] = {
  taglines: {
    jeepsheep: '勝者を当てよう',
    derby: 'みんなで1レース',
    cup: '連戦で王者を決めよう',
    daily: '毎日3つのパズル',
  },
  more: 'ほかのゲーム',
  allOff: 'ここではモデレーターが全ゲームをオフにしているよ。羊たちはお昼寝中。',
  others: '`/stats`、`/leaderboard`、`/privacy` もあるよ。`seed` を指定すると練習になるよ。',
};
