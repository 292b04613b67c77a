export const helpWords = {
  title: '🐑 What shall we play?',
  description: 'Every game, and a button to start it',
  others:
    'Also `/stats`, `/leaderboard` and `/privacy`. Give a game a `seed` to practise, or to challenge a friend.',
};

export const privacyWords = {
  title: '🔒 Your data',
  description: 'See what is stored about you, export it or delete it',
  statement: [
    'Under your Discord user id, until you delete it, I keep:',
    '- your latest game of each kind, with any sheep names and seed you typed',
    '- your totals and daily streak',
    '- your points in each server, and the channels of your recent derby picks',
    '',
    "While a game plays out, I also keep the token that lets me edit its message. I can't read your messages, and I never keep text from the password form unless it is on the list.",
  ].join('\n'),
  export: 'Export',
  exported: 'Here is everything I have on you, apart from tokens and the secrets of open games.',
  delete: 'Delete my data',
  areYouSure:
    '**Delete everything?**\nYour open games, stats, points and streak will go, in every server. This cannot be undone.',
  confirm: 'Yes, delete',
  cancel: 'Keep my data',
  deleted: 'Your data is deleted. The sheep have never heard of you.',
};
