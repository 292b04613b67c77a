import type { Translation } from '../index.ts';

export const pitStop: Translation['pitStop'] = {
  name: 'Пит-стоп',
  teaser: 'Не уходи! На 500 м выбираем трюк.',
  title: (seconds) => `🔧 Пит-стоп! ${seconds} с`,
  prompt: 'Тайно голосуй за трюк:',
  tricks: {
    boost: {
      label: 'Турбо',
      rule: '+100 м, если не попадут грязью',
      provedRight: (names) => `Турбо в точку: ${names}`,
    },
    mud: {
      label: 'Грязь',
      rule: 'Главный соперник (🎯) теряет 200 м',
      provedRight: (names) => `Метко брошено: ${names}`,
    },
    umbrella: {
      label: 'Зонт',
      rule: 'Отбивает грязь в бросившего',
      provedRight: (names) => `Вот это чутьё: ${names}`,
    },
  },
  jump: 'Пересадка (полприза) — до выбора:',

  reveal: '🔧 Трюки в студию!',
  fates: {
    boosted: {
      told: ({ a }) => `${a} идёт на взлёт!`,
      credit: (names) => `На заправке: ${names}`,
    },
    bogged: {
      told: ({ a }) => `${a} на турбо влетает в грязь.`,
      credit: (names) => `Хитрый план: ${names}`,
    },
    splatted: {
      told: ({ a, b }) => `${a} бросает, ${b} в грязи!`,
      credit: (names) => `Руки в грязи: ${names}`,
    },
    backfired: {
      told: ({ a }) => `${a} бросает грязь и ловит её лбом.`,
      credit: (names) => `Браво, ${names}`,
    },
    returned: {
      told: ({ a }) => `${a} отбивает грязь обратно!`,
      credit: (names) => `С зонтом: ${names}`,
    },
    dry: {
      told: ({ a }) => `${a} раскрывает зонт. Ни облачка.`,
      credit: (names) => `Прогноз погоды: ${names}`,
    },
  },
  byLot: 'Голосов нет, овца решила сама.',
  tied: (names) => `🎲 По жребию: ${names}`,
  jumpedTo: (sheep, names) => `🦘 ${sheep} подвозит: ${names}`,
  jumpedOff: (names) => `🙈 Мимо победы: ${names}`,
};
