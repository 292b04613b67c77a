import type { Range } from '../../rules/typed.ts';
import { plural } from './grammar.ts';

export const guess = {
  welcome: "I'm thinking of a number.\nCan you get it in seven?",
  guess: 'Guess',
  formLabel: 'Please enter a guess',
  formHint: 'A whole number from 1 to 100',
  hints: {
    higher: (guess: number): string => `Higher than ${guess}`,
    lower: (guess: number): string => `Lower than ${guess}`,
  },
  left: ({ lowest, highest }: Range): string =>
    lowest === highest
      ? `It can only be **${lowest}**`
      : `It's from **${lowest}** to **${highest}**`,
  soFar: (count: number): string => `${plural(count, { one: '# guess', other: '# guesses' })}:`,
  congratulations: 'Congratulations. You guessed it!',
  took: (count: number): string =>
    `It took you ${plural(count, { one: '# guess', other: '# guesses' })}.`,
  itWas: (number: number): string => `The number was **${number}**.`,
  remarks: {
    lucky: [
      'Are you reading my mind?',
      'Go and buy a lottery ticket.',
      'I demand to see your sleeves.',
    ],
    sharp: [
      'Sharp as shears.',
      'Not a guess wasted.',
      'The flock is impressed.',
      'Textbook stuff.',
    ],
    slow: ['Tip: go for the middle each time.', 'The scenic route! Try halving the range.'],
  },
  noThanks: 'No thanks',
  goodbye: 'Thank you. Goodbye.',
};
