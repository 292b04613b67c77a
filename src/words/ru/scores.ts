import type { Translation } from '../index.ts';
import { days, figure, ordinal, plural, points } from './grammar.ts';

export const stats: Translation['stats'] = {
  tally: (played, wins) =>
    `${plural(played, { one: '# игра', few: '# игры', many: '# игр', other: '# игры' })} · ${plural(wins, { one: '# победа', few: '# победы', many: '# побед', other: '# победы' })}`,
  results: (best, average, par) =>
    `рекорд ${figure(best)} · в среднем ${figure(average)} · норма ${figure(par)}`,
  streak: (length, longest) => `🔥 Серия в игре дня: ${days(length)} · рекорд ${figure(longest)}`,
  crowns: (count) => `👑 Выиграно недель на этом сервере: ${figure(count)}`,
};

export const leaderboard: Translation['leaderboard'] = {
  allGames: 'Все игры',
  points,
  nameless: 'Скромная овца',
  others: (count) => `ещё ${figure(count)}`,
  empty: (command) => `Очков пока ни у кого нет. Сыграй в \`/${command}\` и займи первое место!`,
  nobodyScored: 'Никто не набрал очков.',
  yourPoints: (total) => `У тебя **${points(total)}**.`,
  yourPlace: (total, place) =>
    `У тебя **${points(total)}** и ${ordinal(place, { other: '#-е' })} место.`,
  more: 'Ещё',
  crown: '👑 — за победу на прошлой неделе',
  newDay: (when) => `Новый день начнётся ${when}`,
  newWeek: (when) => `Новая неделя начнётся ${when}`,
};
