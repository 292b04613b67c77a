import type { Translation } from '../index.ts';
import { people, points } from './grammar.ts';

export const derby: Translation['derby'] = {
  countdown: (seconds) => `**みんな、推しの羊を選ぼう！**\n締め切りまであと${seconds}秒。`,
  others: (count) => `ほか${people(count)}`,
  calledIt: (right, pickers) => `🎉 ${people(pickers)}中${people(right)}が的中`,
  paid: (paid, names) => `/leaderboard に+${points(paid)}：${names}`,
  unpaid: (names) => `今回は得点なし（理由は「自分の結果」で）：${names}`,
  nobodyRight: '的中者なし',
  nobodyRightComment: '賞金は羊たちのおやつ代に。',
  nobodyCame: '誰も選ばなかったので、羊たちはお昼ごはんに戻ったよ。',
  myResult: '自分の結果',
  checkAgain: 'もう一度確認',
  backing: (sheep) => `きみの推しは${sheep}。`,
  canSwitch: 'カウントダウン中は推し変OK。',
  picksClosed: '予想は締め切り。ただいまレース中！',
  backedWinner: (sheep) => `🎉 推しの${sheep}が優勝！`,
  backedLoser: (sheep, winner) => `推しは${sheep}、でも勝ったのは${winner}。`,
  notPickedYet: 'きみはこのレースをまだ予想していないよ。',
  didNotPick: 'きみはこのレースの予想に参加しなかったよ。',
};
