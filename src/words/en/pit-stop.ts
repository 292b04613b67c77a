/** The sheep that played a trick, and the rival whom its mud would hit. */
interface Cast {
  a: string;
  b: string;
}

export const pitStop = {
  name: 'Pit stop',
  teaser: 'Stay close! At 500 m you vote for a trick.',
  title: (seconds: number): string => `🔧 Pit stop! ${seconds} s`,
  /** One line of a phone, in bold. */
  prompt: 'Vote in secret for a trick:',
  /** A rule fits two short lines beside its button. `provedRight` names the winner's voters. */
  tricks: {
    boost: {
      label: 'Boost',
      rule: '+100 m, unless mud hits you',
      provedRight: (names: string): string => `Right to boost: ${names}`,
    },
    mud: {
      label: 'Mud',
      rule: 'Your top rival (🎯) loses 200\u00a0m',
      provedRight: (names: string): string => `Mud paid off: ${names}`,
    },
    umbrella: {
      label: 'Umbrella',
      rule: 'Mud bounces back on its thrower',
      provedRight: (names: string): string => `Saw it coming: ${names}`,
    },
  },
  /** One line of small print. A jump must come first, because the last vote ends the pause. */
  jump: 'To jump (half prize), tap before voting:',

  reveal: '🔧 Tricks away!',
  /** What came of a trick, and who voted for it. */
  fates: {
    boosted: {
      told: ({ a }: Cast): string => `${a} blasts off!`,
      credit: (names: string): string => `Fuelled by ${names}`,
    },
    bogged: {
      told: ({ a }: Cast): string => `${a} boosts straight into the mud.`,
      credit: (names: string): string => `Bright idea by ${names}`,
    },
    splatted: {
      told: ({ a, b }: Cast): string => `${a} splats ${b}!`,
      credit: (names: string): string => `Muddy hands: ${names}`,
    },
    backfired: {
      told: ({ a, b }: Cast): string => `${a} aims at ${b}, and wears it.`,
      credit: (names: string): string => `Nice one, ${names}`,
    },
    returned: {
      told: ({ a }: Cast): string => `${a} sends the mud right back!`,
      credit: (names: string): string => `Umbrella held by ${names}`,
    },
    dry: {
      told: ({ a }: Cast): string => `${a} opens an umbrella. Not a cloud.`,
      credit: (names: string): string => `Forecast by ${names}`,
    },
  },
  byLot: 'Nobody voted, so the sheep chose.',
  /** In place of a credit, when the vote was tied and the lot fell to these voters. */
  tied: (names: string): string => `🎲 Won the toss: ${names}`,
  jumpedTo: (sheep: string, names: string): string => `🦘 Jumped to ${sheep}: ${names}`,
  jumpedOff: (names: string): string => `🙈 Left the winner: ${names}`,
};
