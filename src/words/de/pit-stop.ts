import type { Translation } from '../index.ts';

export const pitStop: Translation['pitStop'] = {
  name: 'Boxenstopp',
  teaser: 'Dranbleiben! Bei 500 m wählt ihr Tricks.',
  title: (seconds) => `🔧 Boxenstopp! ${seconds} s`,
  prompt: 'Wähl geheim einen Trick:',
  tricks: {
    boost: {
      label: 'Turbo',
      rule: '+100 m, außer dich trifft Matsch',
      provedRight: (names) => `Gut gezündet: ${names}`,
    },
    mud: {
      label: 'Matsch',
      rule: 'Dein Top-Rivale (🎯) verliert 200 m',
      provedRight: (names) => `Volltreffer: ${names}`,
    },
    umbrella: {
      label: 'Schirm',
      rule: 'Matsch fliegt zum Werfer zurück',
      provedRight: (names) => `Vorgesorgt: ${names}`,
    },
  },
  jump: 'Wechsel (halber Gewinn) vor der Wahl:',

  reveal: '🔧 Tricks frei!',
  fates: {
    boosted: {
      told: ({ a }) => `${a} zündet den Turbo!`,
      credit: (names) => `Betankt von ${names}`,
    },
    bogged: {
      told: ({ a }) => `${a} rast mit Turbo in den Matsch.`,
      credit: (names) => `Eine Idee von ${names}`,
    },
    splatted: {
      told: ({ a, b }) => `${a} trifft ${b}. Platsch!`,
      credit: (names) => `Dreck am Stecken: ${names}`,
    },
    backfired: {
      told: ({ a, b }) => `${a} zielt auf ${b}. Eigentor!`,
      credit: (names) => `Ganz toll, ${names}`,
    },
    returned: {
      told: ({ a }) => `${a} schickt den Matsch zurück!`,
      credit: (names) => `Schirmherrschaft: ${names}`,
    },
    dry: {
      told: ({ a }) => `${a} spannt den Schirm auf. Kein Wölkchen.`,
      credit: (names) => `Wetterbericht: ${names}`,
    },
  },
  byLot: 'Keine Stimme, das Schaf wählte selbst.',
  tied: (names) => `🎲 Per Los: ${names}`,
  jumpedTo: (sheep, names) => `🦘 Jetzt bei ${sheep}: ${names}`,
  jumpedOff: (names) => `🙈 Sieg verschenkt: ${names}`,
};
