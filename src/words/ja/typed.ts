import type { NumberProblem } from '../../rules/typed.ts';
import type { Translation } from '../index.ts';
import { figure } from './grammar.ts';

const NUMBER_PROBLEMS: Record<NumberProblem, string> = {
  notANumber: '数として読めなかったよ。',
  notWhole: 'それは整数じゃないよ。',
  ambiguous: 'そのピリオドやカンマは桁区切りか小数点かわからないので、つけないでね。',
  outOfRange: 'その数は範囲外だよ。',
};

export const typedRefusals: Translation['refusals'] = {
  badNumber: (problem, { lowest, highest }) =>
    `${NUMBER_PROBLEMS[problem]}${figure(lowest)}〜${figure(highest)}の整数を、算用数字で入力してね。`,

  notALetter: () =>
    'それはa〜zの1文字じゃないよ。アクセント記号なしのアルファベットを1文字だけ入力してね。',
  alreadyTried: (word) => `**${word}** はもう試したので、回数は減っていないよ。`,
  blankPassword: () => '空欄だったので、回数は減っていないよ。リストの単語を1つ入力してね。',
};
