import type { Translation } from '../index.ts';
import { anyOf, figure } from './grammar.ts';

export const refusals: Translation['refusals'] = {
  unknown: () => 'それは知らないなあ。遊べるゲームは `/help` で見てね。',
  notYours: (command) => `これはほかの人のゲームだよ。\`/${command}\` で自分のゲームを始めよう！`,
  notKept: (command) =>
    `そのボタンはもう引退したよ。\`/${command}\` で最新のゲームを開くか、新しく始めてね。`,
  oneAtATime: () => '1つずつね！別のゲームがまだ進行中だよ。',
  nothingToGiveUp: () => 'まだ何もしていないから、ギブアップのしようがないよ。',
  nothingChanged: () => '元からそうなっていたので、何も変わっていないよ。',
  seedTooLong: (longest) => `シードは${figure(longest)}文字までだよ。`,
  barred: () =>
    'きみはモデレーターから、このサーバーでこのBotのゲームを遊ぶことを禁止されているよ。',
  gameOff: (command) =>
    `このサーバーではモデレーターが \`/${command}\` をオフにしているよ。ほかの場所でなら遊べるよ。`,
  wrongChannel: (channels) => `このチャンネルでは遊べないよ！${anyOf(channels)} へどうぞ。`,
  tooFast: (most, when) =>
    `まあ落ち着いて！このBotの投稿は、1人につき1分間に${figure(most)}件まで。${when}から再開できるよ。`,
  serversOnly: () =>
    'ランキングはサーバーごとなので、サーバーの中で聞いてね。`/stats` はどこでも使えるよ。',
};
