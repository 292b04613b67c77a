import type { Translation } from '../index.ts';
import { tries } from './grammar.ts';

export const guess: Translation['guess'] = {
  welcome: 'Willkommen beim Zahlenraten!\nFindest du meine Zahl in sieben Versuchen?',
  guess: 'Raten',
  formLabel: 'Welche Zahl rätst du?',
  formHint: ({ lowest, highest }) => `Eine ganze Zahl von ${lowest} bis ${highest}`,
  menu: 'Wähle eine Zahl',
  hints: {
    higher: (guess) => `Höher als ${guess}`,
    lower: (guess) => `Niedriger als ${guess}`,
  },
  left: ({ lowest, highest }) =>
    lowest === highest
      ? `Es kann nur die **${lowest}** sein`
      : `Noch möglich: **${lowest}** bis **${highest}**`,
  soFar: (count) => `${tries(count)}:`,
  congratulations: 'Glückwunsch. Du hast sie erraten!',
  took: (count) => `Du hast ${tries(count)} gebraucht.`,
  itWas: (number) => `Die Zahl war **${number}**.`,
  remarks: {
    lucky: ['Liest du meine Gedanken?', 'Geh sofort Lotto spielen.', 'Zeig mal deine Ärmel.'],
    sharp: [
      'Messer-schaf kombiniert.',
      'Kein Versuch verschenkt.',
      'Die Herde ist beeindruckt.',
      'Wie aus dem Lehrbuch.',
    ],
    slow: ['Tipp: Nimm immer die Mitte.', 'Schöner Umweg! Halbiere mal den Bereich.'],
  },
  playAgain: 'Lust auf noch eine Runde?',
  noThanks: 'Nein danke',
  goodbye: 'Danke und tschüss.',

  twists: {
    twoTooHigh: 'Nur zwei Versuche dürfen zu hoch sein. Beim dritten zu hohen verlierst du.',
    twoTooLow: 'Nur zwei Versuche dürfen zu niedrig sein. Beim dritten zu niedrigen verlierst du.',
    oneTooLow: 'Nur ein Versuch darf zu niedrig sein. Beim zweiten zu niedrigen verlierst du.',
    dearHigher: 'Ein Versuch kostet 1, oder 2, wenn ich „Höher“ antworte.',
    dearLower: 'Ein Versuch kostet 1, oder 3, wenn ich „Niedriger“ antworte.',
    dearEven: 'Eine ungerade Zahl zu raten kostet 1, eine gerade 3.',
  },
  costSoFar: (cost) => `Kosten bisher: **${cost}**`,
  slips: {
    lower: (made, allowed) => `Bisher zu hoch: **${made}** von ${allowed}`,
    higher: (made, allowed) => `Bisher zu niedrig: **${made}** von ${allowed}`,
  },
  parGuesses: (par) => `Par, für volle Punktzahl: ${tries(par)}`,
  parCost: (par) => `Par, für volle Punktzahl: Kosten von ${par}`,
};
