export const privacy = {
  statement: [
    'Under your Discord user id, until you delete it, I keep:',
    '- your latest game of each kind, with any sheep names and seed you typed',
    '- your totals and daily streak',
    '- your points and your display name in each server where you play',
    '- your part in derbies, cups and duels, until a day after they end',
    '',
    "While a game plays out, I also keep the token that lets me edit its message. I can't read your messages, and I never keep text from the password form unless it is on the list.",
  ].join('\n'),
  afterDeletion:
    "After deletion, only keyed hashes that name nobody stay: one for today's daily, until it lapses, and one for anything that a server's moderators have imposed on you.",
  export: 'Export',
  exported: 'Here is everything I have on you, apart from tokens and the secrets of open games.',
  delete: 'Delete my data',
  areYouSure:
    '**Delete everything?**\nYour open games, stats, points and streak will go, in every server. This cannot be undone.',
  confirm: 'Yes, delete',
  cancel: 'Keep my data',
  deleted: 'Your data is deleted. The sheep have never heard of you.',
};
