export const help = {
  others:
    'Also `/stats`, `/leaderboard` and `/privacy`. Give a game a `seed` to practise, or to challenge a friend.',
};
