import { once } from 'node:events';
import { join } from 'node:path';
import {
  ApplicationCommandOptionType,
  Client,
  ComponentType,
  Events,
  InteractionContextType,
  MessageFlags,
} from 'discord.js';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground, type Playground } from '../../src/sandbox/playground/index.ts';
import type { Action, Snapshot } from '../../src/sandbox/playground/protocol.ts';
import { newFolder } from '../support/databases.ts';

let chatPath: string;
let playground: Playground;
let bot: Client<true>;

beforeEach(async () => {
  chatPath = join(newFolder(), 'chat');
  playground = await startPlayground({ port: 0, chatPath });
  bot = new Client({ intents: [], rest: { api: playground.apiUrl } });
  bot.on(Events.InteractionCreate, (interaction) => {
    if (!interaction.isChatInputCommand()) return;
    void interaction.reply({
      flags: [MessageFlags.IsComponentsV2, MessageFlags.Ephemeral],
      components: [{ type: ComponentType.File, file: { url: 'attachment://note.txt' } }],
      files: [
        {
          name: 'note.txt',
          attachment: Buffer.from(`About ${interaction.options.getUser('about')?.displayName}`),
        },
      ],
    });
  });
  await Promise.all([once(bot, Events.ClientReady), bot.login(playground.token)]);
  await bot.application.commands.set([
    {
      name: 'note',
      description: 'Sends a private note',
      contexts: [InteractionContextType.Guild],
      options: [{ type: ApplicationCommandOptionType.User, name: 'about', description: 'Whom' }],
    },
  ]);
});

afterEach(async () => {
  await bot.destroy();
  await playground.close();
});

async function look(seat: number, { url } = playground): Promise<Snapshot> {
  const socket = new WebSocket(`${url}/seats/${seat}/snapshots`);
  const [data] = await once(socket, 'message');
  socket.close();
  return JSON.parse(String(data)) as Snapshot;
}

async function writeNote() {
  const { id: channelId, members } = (await look(0)).channels[0]!;
  await act(0, { kind: 'command', channelId, name: 'note', options: { about: members[1]!.id } });
}

function act(seat: number, action: Action): Promise<Response> {
  return fetch(`${playground.url}/seats/${seat}/actions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(action),
  });
}

test('a registered command is offered only where Discord would offer it', async () => {
  const { channels } = await look(0);
  expect(channels[0]!.commands).toMatchObject([{ name: 'note' }]);
  expect(channels.at(-1)!.commands).toEqual([]);
});

test('a private reply and its file reach only their player, until dismissed', async () => {
  await writeNote();
  const [message] = (await look(0)).channels[0]!.messages;
  expect(message).toMatchObject({
    isPrivate: true,
    origin: { playerName: 'Player One', command: '/note' },
    blocks: [{ kind: 'file', name: 'note.txt' }],
  });
  const { url } = message!.blocks[0] as { url: string };
  expect(await (await fetch(playground.url + url)).text()).toBe('About Player Two');

  expect((await look(1)).channels[0]!.messages).toEqual([]);
  expect((await fetch(playground.url + url.replace('/seats/0', '/seats/1'))).status).toBe(404);

  await act(0, { kind: 'dismiss', messageId: message!.id });
  expect((await look(0)).channels[0]!.messages).toEqual([]);
});

test('another run finds the chat as it was, without any orderly stop', async () => {
  await writeNote();
  await writeNote();
  await act(0, { kind: 'dismiss', messageId: (await look(0)).channels[0]!.messages[0]!.id });
  await act(0, { kind: 'language', locale: 'ja' });
  const { messages } = (await look(0)).channels[0]!;

  const next = await startPlayground({ port: 0, chatPath });
  onTestFinished(() => next.close());
  const { locale, channels } = await look(0, next);
  expect(messages).toHaveLength(1);
  expect([locale, channels[0]!.messages]).toEqual(['ja', messages]);
  const { url } = messages[0]!.blocks[0] as { url: string };
  expect(await (await fetch(next.url + url)).text()).toBe('About Player Two');
  expect((await look(1, next)).channels[0]!.messages).toEqual([]);
});

test('a role that the bot gives is shown by its wearer’s name, after a restart too', async () => {
  const [server, member, role] = ['100000000000000000', '300000000000000001', '500000000000000000'];
  await bot.rest.put(`/guilds/${server}/members/${member}/roles/${role}`);
  const restarted = await startPlayground({ port: 0, chatPath });
  onTestFinished(() => restarted.close());
  const { channels } = await look(0, restarted);
  expect(channels[0]!.members.map(({ roles }) => roles)).toEqual([[], ['Champion'], []]);
});
