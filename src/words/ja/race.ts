import type { Translation } from '../index.ts';
import { list } from './grammar.ts';

export const race: Translation['race'] = {
  invitation: '**勝つのはだれ？** 羊をタップ！',
  modes: {
    chaos: 'カオスモード：何でもあり。',
    classic: 'クラシックモード：正々堂々。',
  },
  switchTo: { chaos: 'カオス', rally: 'ラリー' },
  tastes: (loved, hated) => `好き ${loved} · 苦手 ${hated}`,
  hash: (hash) => `シードのSHA-256の先頭：${hash}`,
  replay: (seed, mode) => `seed ${seed} と mode \`${mode}\` で再現できるよ`,
  yourPick: (sheep) => `きみの推し：${sheep}`,
  metres: (metres) => `${metres}m`,
  seconds: (seconds) => `${seconds}秒`,
  incidents: {
    crash: ({ a, second }) => `${second}秒：${a}がクラッシュでリタイア`,
    help: ({ a, second }) => `${second}秒：${a}が救助要請`,
    bump: ({ a, b, second }) => `${second}秒：${a}と${b}が接触`,
  },
  winCheers: [
    'さては羊語がわかるね？',
    'ごメェー答！',
    '予想屋が泣いています。',
    'ウールわしい勝利。',
    'メェー人と呼ばせて。',
    'お目が高い！',
    'うれしくて目がウールウル。',
  ],
  lossComforts: [
    '見事に丸刈りされたね。',
    'タイヤのせいにしよう。',
    '羊より：ごメェんなさい。',
    '次はきっと来る。',
    'あきらメェないで！',
    '走りは満点。順番だけ違った。',
    '風のせいだよ。たぶん。',
  ],

  rename: '名前を変更',
  renameTitle: '羊に名前をつけよう',
  renameHint: '空欄なら今のまま、- を入力するとおまかせの名前に',
  sheepNumber: (number) => `羊${number}`,

  chart: 'レースのグラフ',
  chartTitle: '📈 レースのグラフ',
  chartMarks: { crash: 'クラッシュ', help: '救助要請', bump: '接触' },
  chartAlt: (seconds, standings) =>
    `${seconds}秒間の走行距離の折れ線グラフ。着順：${list(standings)}。`,

  stockNames: [
    'メェリリン',
    'メェ太郎',
    'ラムボー',
    'ラムネ',
    'もこすけ',
    'ひつじまぶし',
    '忍者もこ丸',
    'メェ探偵',
    'ウール将軍',
    'メェロス',
    'メェロンパン',
    'モコノオー',
    '毛玉特急',
    'ようかん',
    'わたあめ',
    'メェンチカツ',
    'ドリフトラム',
    'ターボ毛玉',
    'あみぐるメェ',
    'どろんこ',
    'メリノ部長',
    'ひづめ急便',
    'モグモグ亭',
    'セーター予定',
    'ラーメェン',
    'メェカニック',
    '執事のひつじ',
    'ねむりん',
    'マトン教官',
    'もふもふ号',
  ],
};

export const raceRefusals: Translation['refusals'] = {
  nameInvisible: (sheep) => `羊${sheep}の名前は空白か見えない文字なので、反映されなかったよ。`,
  nameTooLong: (sheep, longest) =>
    `羊${sheep}の名前は長すぎて、反映されなかったよ。${longest}文字までにしてね。`,
  nameTooWide: (sheep) => `羊${sheep}の名前はボタンに収まらないので、反映されなかったよ。`,
  nameTaken: (sheep, other) =>
    `羊${sheep}の名前は羊${other}と見分けがつかないので、新しい名前は反映されなかったよ。`,
  notTheStarter: () => 'カウントダウンを飛ばせるのは、このカップを始めた人だけだよ。',
  nobodyHasPicked: () => 'まだ誰も選んでいないよ。羊を選んでからスタート！',
  chartNotKept: () =>
    'そのレースはもう保存されていないけど、再現できるよ。結果の下にある `seed` と `mode` をつけて `/jeepsheep` と入力してね。グラフも同じになるよ。',
  pickFirst: () => 'まず羊をタップしてから、作戦に投票してね。',
  wrecked: () => 'その羊はリタイアしたよ。走っている羊をタップしてから投票してね。',
};
