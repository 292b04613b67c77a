import type { Channel, Message, Player, Reaction } from '../../src/sandbox/stand-in/index.ts';
import { begin, enter, labels, nextEntry } from './playing.ts';

export const SCORED_GAMES = {
  jeepsheep: 'Jeep',
  derby: 'Derby',
  daily: '📅',
  guess: 'Guess',
  password: 'password',
  bargain: 'bargain',
  letter: 'letter',
};

/** Prepares the board's next move, up to the one interaction that makes it. */
export async function prepareMove(
  player: Player,
  board: Message,
): Promise<() => Promise<Reaction>> {
  const entry = labels(board).includes('Pick a letter')
    ? { label: 'Pick a letter', value: 'e' }
    : nextEntry(board);
  if (!entry) return () => player.press(board, board.buttons[0]!);
  const { form } = await player.press(board, entry.label);
  return () => player.submit(form, [String(entry.value)]);
}

/** Makes the first move of a puzzle, which misses unless it is lucky. */
export async function miss(player: Player, board: Message) {
  const { label, value } = nextEntry(board)!;
  await enter(player, board, label, { Guess: value, Try: 'wrong', Offer: 0 }[label]);
}

/** Ends a puzzle by giving up, unless its first move wins it. */
export async function giveUp(player: Player, board: Message) {
  if (!labels(board).includes('Give up')) await miss(player, board);
  for (const label of ['Give up', 'Yes, give up'])
    if (labels(board).includes(label)) await player.press(board, label);
}

export const isFinished = (board: Pick<Message, 'buttons'>) =>
  /Play again|Share/.test(labels(board).join());

/** Types the command, and plays whatever it shows to the end. */
export async function playThrough(
  player: Player,
  channel: Channel,
  game: string,
  playOut: () => Promise<void>,
) {
  const board = await begin(player, channel, game);
  for (let moves = 0; !isFinished(board) && moves < 30; moves++) {
    if (board.buttons.length > 0) await (await prepareMove(player, board))();
    await playOut();
  }
  return board;
}
