import { counted } from './common.ts';

export const letterWords = {
  title: '🔤 Hide a letter',
  description: "Dodge the computer's seven guesses",
  letterOption: 'Your letter, from a to z',
  unit: 'Guesses dodged',
  welcome:
    "Pick a letter from a to z. The computer has already chosen its seven guesses, so it can't cheat.",
  pick: 'Pick a letter',
  formLabel: 'Please select a letter',
  formHint: 'One letter from a to z',
  notALetter: "That isn't one letter from a to z. Type a single letter, with no accent.",
  yourLetter: (letter: string): string => `Your letter is **${letter}**`,
  left: (count: number): string => `${counted(count, 'guess', 'guesses')} left`,
  thinking: 'The computer is thinking…',
  guesses: (letter: string): string => `Computer guesses ${letter}`,
  wrong: 'The computer is wrong',
  computerWins: 'The computer wins!',
  gloats: [
    'It is being unbearable about it.',
    'It would like that framed.',
    'It says "beep", smugly.',
  ],
  sulks: [
    'The computer blames its keyboard.',
    'The computer is off to reboot.',
    'It says that is not a real letter.',
  ],
  wouldHaveGuessed: (letters: string[]): string => `The computer had ${letters.join(', ')}.`,
};
