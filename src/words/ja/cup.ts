import type { Translation } from '../index.ts';
import { nth, people, points } from './grammar.ts';

export const cup: Translation['cup'] = {
  title: (race, races) => `🏆 カップ：第${race}戦／全${races}戦`,
  startNow: 'すぐスタート',
  scoring: '的中で2点、的中者が3分の1未満なら3点。途中参加もOK！',
  lastRace: '最終レースは得点2倍！',
  scored: (right, pickers, score) =>
    `${people(pickers)}中${people(right)}が的中、各${points(score)}`,
  moreRows: (count) => `…ほか${people(count)}`,
  yourPlace: (place, players, score) =>
    `きみはカップで${people(players)}中 **${nth(place)}**、スコアは **${points(score)}**。`,
  endedEarly: (race) => `第${race}戦は誰も予想しなかったので、カップはここまで。`,
  champions: (count) => (count === 1 ? '👑 チャンピオン' : `👑 ${people(count)}のチャンピオン`),
  noChampion: '優勝カップは羊たちのもの',
  tooFew: (fewest) =>
    `得点なし：ランキングの得点になるのは、参加者${people(fewest)}以上のカップだけ。`,
};
