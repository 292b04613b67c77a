import type { Translation } from '../index.ts';

export const help: Translation['help'] = {
  others:
    '`/stats`、`/leaderboard`、`/privacy` もあるよ。ゲームに `seed` を指定すれば、練習や友だちとの勝負ができるよ。',
};
