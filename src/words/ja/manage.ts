import type { Translation } from '../index.ts';
import { people, times } from './grammar.ts';

const activity = (players: number, games: number): string =>
  `${people(players)} · プレイ${times(games)}`;

export const manage: Translation['manage'] = {
  thisWeek: (players, games) => `今週：${activity(players, games)}`,
  lastWeek: (players, games) => `先週：${activity(players, games)}`,

  channels: {
    title: 'チャンネル',
    hint: 'ゲームで遊べる場所。スレッドは親チャンネルと同じ扱い。',
    everywhere: 'すべてのチャンネル',
  },
  games: { title: 'ゲーム', hint: 'チェックしたものが有効。', none: 'ゲームなし' },
  text: {
    title: 'プレイヤーの入力',
    hint: 'プレイヤーが入力する羊の名前とシード。',
    shown: '表示する',
    hidden: '既定の言葉に置き換える',
  },
  language: {
    title: '言語',
    hint: '公開メッセージの言語。非公開のものは読む人の言語になるよ。',
    starter: '始めた人の言語',
  },
  saved: '✓ 保存したよ。',

  stop: '中止',
  stopHint: '「中止」でこのチャンネルのダービーやカップが終わり、全員ノーカウントになるよ。',
  nothingToStop: 'このチャンネルに中止できるダービーやカップはないよ。',
  stopped: '✓ 中止したよ。全員ノーカウント。',
  alreadyOver: 'それはもう終わっていたよ。',

  reset: 'ランキング初期化',
  areYouSure: 'このサーバーの得点と王冠をすべて消す？元には戻せないよ。',
  confirmReset: '初期化する',
  cancel: 'キャンセル',
  wasReset: '✓ ここのランキングはすべて空になったよ。',
  alreadyReset: 'ランキングはもう初期化済みだよ。',
  notReset: 'ランキングはそのままだよ。',

  playerHint:
    '1人ずつの管理は `/manage player:` か、その人の「アプリ」メニューの Moderate player から。',
};

export const moderate: Translation['moderate'] = {
  title: '🛡️ プレイヤーの管理',
  namesShown: '✓ この人の羊の名前とシードは表示OK。',
  namesCleared: '✗ この人の羊の名前とシードは非表示。',
  mayPlay: '✓ ここでプレイOK。',
  barred: '✗ ここでは全ゲームがプレイ禁止。',

  clear: '名前を非表示',
  allow: '名前を許可',
  bar: 'プレイ禁止',
  unbar: '禁止を解除',
  remove: 'ランキングから削除',
  removed: '✓ この人はここではゼロから再スタート。',
  onlyHere: 'どれもこのサーバーだけの設定だよ。',
};

export const manageRefusals: Translation['refusals'] = {
  notModerator: () => 'ここで「サーバー管理」の権限がある人だけ使えるよ。',
  otherServer: () => 'それは別のサーバーのパネルだよ。ここでは `/manage` と入力してね。',
  listFull: (most) =>
    `それができるのは1サーバーにつき${people(most)}まで。先にほかの人の分を解除してね。`,
};
