import type { Translation } from '../index.ts';

export const help: Translation['help'] = {
  others:
    'También tienes `/stats`, `/leaderboard` y `/privacy`. Dale a un juego una semilla (`seed`) para practicar o retar a alguien.',
};
