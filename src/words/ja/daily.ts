import type { Translation } from '../index.ts';
import { days, dollars, people, times } from './grammar.ts';

export const daily: Translation['daily'] = {
  rules: '挑戦は1日1回。うまくやれば必ず基準に届いて、満点になるよ。',
  score: (points) => `20点中${points}点`,
  streak: (length) => `🔥 連続記録：${days(length)}`,
  next: (when) => `次回のスタート：${when}`,
  nextIsOpen: '次のデイリーがもう遊べるよ！',
  lapsed: 'これは期限切れ。今日の分は `/daily` でどうぞ。',

  areYouSure: '**ギブアップする？** パズルは3つとも終了、得点なしになるよ。',
  confirmGiveUp: 'ギブアップする',
  keepPlaying: '続ける',

  firstHere: 'ここではきみが一番乗り。',
  playedHere: (players) => `ここでは${people(players)}がプレイ済み。`,
  unbeaten: 'きみより上はいないよ。',
  beatenBy: (players) => `そのうち${people(players)}がきみより上。`,
  serverStreak: (length) => `🐑 サーバーの連続記録：${days(length)}`,

  share: 'シェア',
  shared: (player) => `${player} がデイリーに挑戦`,
  againstPar: {
    under: (gap) => `基準より${gap}少ない`,
    level: '基準ぴったり',
    above: (gap) => `基準を${gap}オーバー`,
    farAbove: '基準を大幅オーバー',
  },
  sharedGivingUp: (player) => `🏳️ ${player} がデイリーをギブアップ`,
  podium: '昨日の表彰台',
  playToo: 'デイリーに挑戦',
};

export const dailyRefusals: Translation['refusals'] = {
  alreadyShared: () => 'この結果は、このチャンネルでシェア済みだよ。',
  dailyUsed: (when) =>
    `データを削除する前に、今日の分は挑戦済みだよ。次のデイリーは${when}にスタート。`,
};

export const results: Translation['results'] = {
  guesses: (count) => `予想${times(count)}`,
  cost: (cost) => `コスト${cost}で正解`,
  slipped: 'ミスの上限オーバー',
  attempts: (count) => `挑戦${times(count)}`,
  denied: 'アクセス拒否',
  deal: (paid, overpaid) => `${dollars(paid)}で購入、${dollars(overpaid)}の払いすぎ`,
  perfectDeal: (paid) => `${dollars(paid)}で購入、完璧な取引`,
  noDeal: '店主が帰っちゃった',
};
