import type { Translation } from '../index.ts';

export const help: Translation['help'] = {
  taglines: {
    jeepsheep: 'Wer gewinnt?',
    derby: 'Ein Rennen für alle',
    cup: 'Viele Rennen, ein Titel',
    daily: 'Drei Rätsel am Tag',
  },
  more: 'Mehr Spiele',
  allOff: 'Die Moderation hat hier alle Spiele ausgeschaltet. Die Schafe machen ein Nickerchen.',
  others: 'Außerdem: `/stats`, `/leaderboard` und `/privacy`. Mit einem `seed` übst du.',
};
