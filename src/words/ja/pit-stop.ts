import type { Translation } from '../index.ts';

export const pitStop: Translation['pitStop'] = {
  name: 'ピットイン',
  teaser: '500mで作戦の投票があるよ！',
  title: (seconds) => `🔧 ピットイン！${seconds}秒`,
  prompt: '推しの作戦にこっそり投票：',
  tricks: {
    boost: {
      label: 'ダッシュ',
      rule: '泥が当たらなければ+100m',
      provedRight: (names) => `ダッシュで正解：${names}`,
    },
    mud: {
      label: '泥投げ',
      rule: '最大のライバル（🎯）が−200m',
      provedRight: (names) => `泥が決め手：${names}`,
    },
    umbrella: {
      label: 'かさ',
      rule: '泥を投げ主に跳ね返す',
      provedRight: (names) => `読みが的中：${names}`,
    },
  },
  jump: '乗りかえ（配当半分）は投票前に：',

  reveal: '🔧 作戦発表！',
  fates: {
    boosted: {
      told: ({ a }) => `${a}、ロケットダッシュ！`,
      credit: (names) => `燃料係：${names}`,
    },
    bogged: {
      told: ({ a }) => `${a}、全速力で泥の中へ。`,
      credit: (names) => `発案：${names}`,
    },
    splatted: {
      told: ({ a, b }) => `${a}の泥が${b}に命中！`,
      credit: (names) => `手が泥だらけ：${names}`,
    },
    backfired: {
      told: ({ a, b }) => `${a}、${b}を狙って自爆。`,
      credit: (names) => `やっちゃった人：${names}`,
    },
    returned: {
      told: ({ a }) => `${a}、泥を跳ね返した！`,
      credit: (names) => `かさ係：${names}`,
    },
    dry: {
      told: ({ a }) => `${a}、かさを開く。快晴。`,
      credit: (names) => `天気予報：${names}`,
    },
  },
  byLot: '投票なし。羊が自分で決めたよ。',
  tied: (names) => `🎲 くじ引きで採用：${names}`,
  jumpedTo: (sheep, names) => `🦘 ${sheep}に乗りかえ：${names}`,
  jumpedOff: (names) => `🙈 降りた羊が優勝：${names}`,
};
