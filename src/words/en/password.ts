import { counted } from './common.ts';

export const passwordWords = {
  title: '🔐 Crack the password',
  description: 'Three attempts at the barn door, in your DMs',
  unit: 'Attempts (a loss counts as 4)',
  welcome: (attempts: number): string =>
    `One of these words opens the barn. You have **${attempts} attempts**, and each wrong word tells how many of its letters are in the right place.`,
  warning: 'This is a game. Never type a real password here.',
  try: 'Try',
  formLabel: 'Please enter the password',
  formHint: 'One of the words on the list',
  incorrect: (left: number): string =>
    `That is incorrect, please try again (${counted(left, 'attempt')} left)`,
  inPlace: (count: number): string => `${counted(count, 'letter')} in place`,
  notOnList: (count: number): string => `${counted(count, 'attempt')} not on the list: no hint`,
  blank: 'That was blank, so it cost no attempt. Type one of the words on the list.',
  granted: 'Access granted',
  grantedRemarks: [
    'First try! The sheepdog suspects an inside job.',
    'Two attempts. The barn is yours, hay and all.',
    'On the very last attempt. Nerves of steel wool!',
  ],
  denied: 'Access denied',
  itWas: (word: string): string => `The password was **${word}**`,
};
