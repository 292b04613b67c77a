import type { Channel, Message, Player, Reaction } from '../../src/sandbox/stand-in/index.ts';
import { PERFECT_PLAY } from './solvers.ts';

// How a sensible player plays each game, knowing only what the messages show.

export const labels = (message?: Pick<Message, 'buttons'>) =>
  message?.buttons.map(({ label }) => label) ?? [];

/** A message's text as Discord shows it, near enough: no escapes, bold or direction marks. */
export const shown = (message?: { text: string }) =>
  (message?.text ?? '').replace(/\\(.)|\*\*|[\u2068\u2069]/g, '$1');

/** Opens a form by its button, and submits it. */
export async function enter(
  player: Player,
  message: Message | undefined,
  label: string,
  ...values: unknown[]
) {
  const { form } = await player.press(message, label);
  return player.submit(form, values.map(String));
}

/** The game's board, following the link if it went to the player's DMs. */
export function boardOf(player: Player, { message }: Reaction) {
  const link = message?.buttons[0]?.url;
  return link ? player.sees(player.dm).find(({ id }) => link.endsWith(`/${id}`))! : message!;
}

export async function begin(player: Player, channel: Channel, name: string, options = {}) {
  return boardOf(player, await player.command(channel, name, options));
}

/** The form to fill in next and what to type, if the board is waiting for one. */
export function nextEntry(board: Message) {
  const [label, choose] =
    Object.entries(PERFECT_PLAY).find(([each]) => labels(board).includes(each)) ?? [];
  return label && choose ? { label, value: choose(shown(board)) } : undefined;
}

/** Deletes the player's data, and resolves to the page that says so. */
export async function deleteData(player: Player) {
  const page = await begin(player, player.dm, 'privacy');
  await player.press(page, 'Delete my data');
  return (await player.press(page, 'Yes, delete')).message!;
}

export async function exportData(player: Player) {
  const { message } = await player.press(await begin(player, player.dm, 'privacy'), 'Export');
  return message!.files[0]!.data.toString();
}

/** Plays a guess, password, bargain or daily to its end. Resolves to the number of moves. */
export async function solve(player: Player, board: Message) {
  let moves = 0;
  for (let entry = nextEntry(board); entry; entry = nextEntry(board), moves++) {
    await enter(player, board, entry.label, entry.value);
  }
  return moves;
}
