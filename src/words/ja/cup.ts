import type { Translation } from '../index.ts';
import { nth, people, points } from './grammar.ts';

export const cup: Translation['cup'] = {
  title: (race, races) => `🏆 カップ 第${race}戦／全${races}戦`,
  startNow: 'すぐスタート',
  lastRace: '最終レースは配当2倍！',
  yourPlace: (place, players, score) =>
    `きみはカップで${people(players)}中 **${nth(place)}**、スコアは **${points(score)}**。`,
  endedEarly: (race) => `第${race}戦は誰も予想しなかったので、カップはここまで。`,
  noChampion: '優勝カップは羊たちのもの',
  tooFew: (fewest) =>
    `得点なし：ランキングの得点になるのは、参加者${people(fewest)}以上のカップだけ。`,
  scoring: 'ファンが少ないほど高配当。',
  pays: (prize) => `配当${prize}`,
  race: (race) => `第${race}戦`,
  gained: (gain) => `カップのスコア+${gain}`,
  entrants: (count) => `参加者：${people(count)}`,
  drumroll: '🥁 さあ、優勝は…',
  champion: (name) => `👑 優勝は${name}！`,
  tieBreak: '同点のため、先に予想した人の勝ち。',
  lastWinner: (sheep) => `最終レースの勝者は${sheep}。`,
};
