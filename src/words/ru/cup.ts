import type { Translation } from '../index.ts';
import { figure, plural } from './grammar.ts';

export const cup: Translation['cup'] = {
  title: (race, races) => `🏆 Кубок: гонка ${race}/${races}`,
  startNow: 'Начать сейчас',
  lastRace: 'В последней гонке баллы удваиваются!',
  yourPlace: (place, players, score) =>
    `Твоё место в кубке: **${figure(place)}** из ${figure(players)}. Баллы: **${score}**.`,
  endedEarly: (race) => `В гонке ${race} никто не выбрал овцу, так что кубок окончен.`,
  noChampion: 'Кубок остаётся у овец',
  tooFew: (fewest) =>
    plural(fewest, {
      one: 'Без очков: их дают, только если в кубке хотя бы # игрок.',
      few: 'Без очков: их дают, только если в кубке хотя бы # игрока.',
      many: 'Без очков: их дают, только если в кубке хотя бы # игроков.',
      other: 'Без очков: их дают, только если в кубке хотя бы # игрока.',
    }),
  scoring: 'Меньше фанатов — больше приз.',
  pays: (prize) => `Приз ${prize}`,
  race: (race) => `Гонка ${race}`,
  gained: (gain) => `Баллы кубка: +${gain}`,
  entrants: (count) => `Участников: ${figure(count)}`,
  drumroll: '🥁 А кубок забирает…',
  champion: (name) => `👑 Кубок забирает ${name}!`,
  tieBreak: 'Баллов поровну, всё решила скорость выбора.',
  lastWinner: (sheep) => `В последней гонке побеждает ${sheep}.`,
};
