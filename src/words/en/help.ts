export const help = {
  /** Each fits one line of small print, beside a button. */
  taglines: {
    jeepsheep: 'Call the winner',
    derby: 'One race, everybody in',
    cup: 'Game night, one champion',
    daily: 'Three puzzles a day',
  },
  more: 'More games',
  allOff: 'The moderators have turned every game off here. The sheep are napping.',
  others: 'Also `/stats`, `/leaderboard` and `/privacy`. Give a game a `seed` to practise.',
};
