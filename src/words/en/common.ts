import type { NumberProblem, Range } from '../../rules/typed.ts';

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export function figure(number: number): string {
  const rounded = Math.round(number * 100) / 100;
  return rounded < 1000 ? String(rounded) : rounded.toLocaleString('en-US');
}

const NUMBER_PROBLEMS: Record<NumberProblem, string> = {
  notANumber: "I couldn't read that as a number.",
  notWhole: "That isn't a whole number.",
  ambiguous: 'That dot could mark thousands or decimals, so please leave it out.',
  outOfRange: 'That number is out of range.',
};

export const commonWords = {
  playAgain: 'Play again',
  giveUp: 'Give up',
  youWin: 'You win',
  youLose: 'You lose',
  gaveUp: 'You gave up',
  seedOption: 'Any text: a practice game that is the same for everyone who uses it',
  practice: (seed: string | undefined, round: number): string =>
    ['Practice, no points', seed && `seed ${seed}`, round > 0 && `round ${round + 1}`]
      .filter(Boolean)
      .join(' · '),
  points: (points: number): string => `+${counted(points, 'point')} · see /stats and /leaderboard`,
  pastDailyLimit: (games: number): string =>
    `No points: only your first ${games} of these score each day`,
  badNumber: (problem: NumberProblem, { lowest, highest }: Range): string =>
    `${NUMBER_PROBLEMS[problem]} Type a whole number from ${figure(lowest)} to ${figure(highest)}, in digits.`,
  seedTooLong: (longest: number): string => `A seed can be ${longest} characters at most.`,

  notYours: (command: string): string =>
    `This game belongs to someone else. Type \`/${command}\` to start your own!`,
  notKept: (command: string): string =>
    `That game is over and cleared away. Type \`/${command}\` for your latest, or a new one.`,
  lapsed: (command: string): string => `That one has lapsed. Type \`/${command}\` for today's.`,
  oneAtATime: 'One at a time! Your other game is still playing out.',
  unknown: "I don't know that one. Type `/help` to see what we can play.",
  resumed: 'Picking up where you left off.',
  stillPlaying: 'One at a time! This one is still playing out.',
  finishedUnseen: 'This one finished while you were away.',
  wasOutOfDate: 'That board was out of date. This is where you stand.',
  masked: "This server's AutoMod blocked a name or seed, so they are hidden.",
  waitingToSave: '⏳ All done! The result will appear here as soon as I can save it.',

  sentToDm: '📬 Your game is waiting in your DMs.',
  openDm: 'Open the game',
  dmFailed: "I couldn't DM you, so we'll play here. Only you can see this.",

  storeDown:
    "⚠️ Something went wrong: I can't reach my database just now. Your games are as they were last saved. Please try again in a moment.",
  unreadable:
    "⚠️ Something went wrong: I can't read a saved record, so I have left it untouched. Please tell whoever hosts this bot. Their log has the details.",
  unexpected: '⚠️ Something went wrong on my side. Please try again.',
  notShown: (command: string): string =>
    `⚠️ Discord wouldn't let me show that here. Any move you made is saved: type \`/${command}\` to carry on.`,
};
