import { once, EventEmitter } from 'node:events';
import type { Message, Reaction } from '../src/sandbox/stand-in/index.ts';
import { labels, nextEntry } from '../test/support/playing.ts';
import { drive } from './pace.ts';
import type { Rig } from './rig.ts';
import { SERVER_ID, playerId } from './stores.ts';

/** Makes one interaction of one player's game. */
export type Step = (player: number) => Promise<void>;

/** So that a bot cannot look fast by failing. */
export function checked(reaction: Reaction): Reaction {
  if (reaction.kind === 'failed' || /^(⚠️|Easy there)/.test(reaction.message?.text ?? '')) {
    throw new Error(`An interaction failed: ${reaction.message?.text}`);
  }
  return reaction;
}

export function messageOf(reaction: Reaction): Message {
  const { message } = checked(reaction);
  if (!message) throw new Error('An interaction was answered with no message.');
  return message;
}

/** Opens a game for each of `count` players, in one server, and returns how to move in them. */
export type Crowd = (rig: Rig, count: number) => Promise<Step>;

function seat({ discord }: Rig, count: number) {
  const { channel } = discord.addServer({ id: SERVER_ID });
  const players = Array.from({ length: count }, (_, index) =>
    discord.addPlayer({ id: playerId(index) }),
  );
  return { channel, players };
}

/** Each step opens the form, submits the next guess by halving, or presses "Play again". */
export const guessers: Crowd = async (rig, count) => {
  const { channel, players } = seat(rig, count);
  const boards: Message[] = [];
  const forms: Reaction['form'][] = [];
  await drive(
    count,
    async (n) => (boards[n] = messageOf(await players[n]!.command(channel, 'guess'))),
  );
  const step = async (n: number): Promise<void> => {
    const [player, board, form] = [players[n]!, boards[n]!, forms[n]];
    const reaction = form
      ? player.submit(form, [String(nextEntry(board)!.value)])
      : player.press(board, labels(board)[0]!);
    forms[n] = checked(await reaction).form;
  };
  const latest: Promise<void>[] = [];
  // A player waits for one answer before they press again.
  return (n) => (latest[n] = Promise.resolve(latest[n]).then(() => step(n)));
};

export const flooders: Crowd = async (rig, count) => {
  const { discord } = rig;
  const { players } = seat(rig, count);
  // discord.js queues edits by channel, so each game has its own, and gamecord is not held up.
  const server = discord.addServer();
  const channels = players.map(() => server.addChannel());
  await rig.start('gamecord');

  const edits = new EventEmitter().setMaxListeners(0);
  discord.on('message', (message) => message.loading || edits.emit(message.channel.id, message));
  const boards: Message[] = [];
  async function act(n: number, action: () => Promise<Reaction>): Promise<void> {
    const edited = once(edits, channels[n]!.id, { signal: AbortSignal.timeout(30_000) });
    checked(await action());
    [boards[n]] = await edited;
  }
  const open = (n: number): Promise<void> =>
    act(n, () => players[n]!.command(channels[n]!, 'play'));
  await drive(count, open);

  return (n) => {
    const board = boards[n]!;
    if (board.buttons[0]!.disabled) return open(n);
    // Pressing the corner's own colour would be ignored.
    const useful = board.buttons.filter(
      ({ emoji }) => !board.embeds[0]!.description!.startsWith(emoji!),
    );
    return act(n, () =>
      players[n]!.press(board, useful[Math.floor(Math.random() * useful.length)]!),
    );
  };
};
