import type { Translation } from '../index.ts';
import { bargain } from './bargain.ts';
import { commands } from './commands.ts';
import { commentary } from './commentary.ts';
import { common, notices } from './common.ts';
import { cup } from './cup.ts';
import { daily, dailyRefusals, results } from './daily.ts';
import { derby } from './derby.ts';
import { duel, duelRefusals } from './duel.ts';
import { flock, grounds } from './flock.ts';
import { list } from './grammar.ts';
import { guess } from './guess.ts';
import { help } from './help.ts';
import { letter } from './letter.ts';
import { manage, manageRefusals, moderate } from './manage.ts';
import { password } from './password.ts';
import { pitStop } from './pit-stop.ts';
import { privacy } from './privacy.ts';
import { race, raceRefusals } from './race.ts';
import { refusals } from './refusals.ts';
import { schedule, scheduleRefusals } from './schedule.ts';
import { leaderboard, stats } from './scores.ts';
import { typedRefusals } from './typed.ts';
import { waves } from './waves.ts';

export const words: Translation = {
  locale: 'es',
  list,
  commands,
  common,
  notices,
  refusals: {
    ...refusals,
    ...raceRefusals,
    ...typedRefusals,
    ...dailyRefusals,
    ...duelRefusals,
    ...manageRefusals,
    ...scheduleRefusals,
  },

  race,
  commentary,
  flock,
  grounds,
  derby,
  pitStop,
  cup,

  daily,
  duel,
  results,
  guess,
  password,
  bargain,
  letter,
  waves,

  stats,
  leaderboard,
  privacy,
  help,
  manage,
  moderate,
  schedule,
};
