import type { Translation } from '../index.ts';
import { figure, plural } from './grammar.ts';

export const cup: Translation['cup'] = {
  title: (race, races) => `🏆 Кубок: гонка ${race} из ${races}`,
  startNow: 'Начать сейчас',
  scoring:
    'Верный выбор даёт 2 балла, а если угадает меньше трети игроков — 3. Присоединяйся в любой гонке!',
  lastRace: 'В последней гонке баллы удваиваются!',
  scored: (right, pickers, score) =>
    `Угадали: ${figure(right)} из ${figure(pickers)}, каждому +${score}`,
  moreRows: (count) => `…и ещё ${figure(count)}`,
  yourPlace: (place, players, score) =>
    `Твоё место в кубке: **${figure(place)}** из ${figure(players)}. Баллы: **${score}**.`,
  endedEarly: (race) => `В гонке ${race} никто не выбрал овцу, так что кубок окончен.`,
  champions: (count) =>
    count === 1
      ? '👑 Чемпионский титул получает'
      : plural(count, {
          one: '👑 У нас # чемпион',
          few: '👑 У нас # чемпиона',
          many: '👑 У нас # чемпионов',
          other: '👑 У нас # чемпиона',
        }),
  noChampion: 'Кубок остаётся у овец',
  tooFew: (fewest) =>
    plural(fewest, {
      one: 'Без очков: их дают, только если в кубке хотя бы # игрок.',
      few: 'Без очков: их дают, только если в кубке хотя бы # игрока.',
      many: 'Без очков: их дают, только если в кубке хотя бы # игроков.',
      other: 'Без очков: их дают, только если в кубке хотя бы # игрока.',
    }),
};
