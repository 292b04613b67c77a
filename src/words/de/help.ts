import type { Translation } from '../index.ts';

export const help: Translation['help'] = {
  others:
    'Außerdem: `/stats`, `/leaderboard` und `/privacy`. Gib einem Spiel einen `seed`, um zu üben oder jemanden herauszufordern.',
};
