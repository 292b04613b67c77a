import type { Command, ScoredCommand } from '../src/play/command.ts';
import { gameCommand } from '../src/play/game-command.ts';
import { bargain } from './bargain/index.ts';
import { daily } from './daily/index.ts';
import { derby } from './race/derby.ts';
import { guess } from './guess/index.ts';
import { help } from './help.ts';
import { jeepsheep } from './race/jeepsheep.ts';
import { leaderboard } from './leaderboard.ts';
import { letter } from './letter/index.ts';
import { password } from './password/index.ts';
import { privacy } from './privacy.ts';
import { stats } from './stats.ts';
import { waves } from './waves/index.ts';

const scored: ScoredCommand[] = [
  gameCommand(jeepsheep),
  derby,
  gameCommand(daily),
  gameCommand(guess),
  gameCommand(password),
  gameCommand(bargain),
  gameCommand(letter),
];

export const commands: Command[] = [
  ...scored,
  waves,
  stats(scored),
  leaderboard(scored),
  privacy,
  help([...scored, waves]),
];
