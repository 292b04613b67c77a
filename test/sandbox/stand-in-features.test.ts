import { once } from 'node:events';
import { Client, Events, PermissionFlagsBits, Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import type { Reaction, Settings } from '../../src/sandbox/stand-in/index.ts';
import { callAsBot } from '../support/rest.ts';
import { newWorld } from '../support/world.ts';

const PLAY = { name: 'play', description: 'Play' };
const MODERATE = {
  type: 2,
  name: 'Moderate player',
  default_member_permissions: '32',
  contexts: [0],
};
const OPTIONS = [
  { label: 'Ewe', value: 'e' },
  { label: 'Ram', value: 'r' },
];
const IMAGE = 'data:image/png;base64,AAAA';

const label = (type: number, more = {}) => ({
  type: 18,
  label: `Field ${type}`,
  component: { type, custom_id: `f${type}`, ...more },
});
const modal = (...components: object[]) => ({ custom_id: 'form', title: 'Form', components });

async function start(settings: Partial<Settings> = {}) {
  const world = await newWorld(settings);
  const { discord, player, channel } = world;
  discord.commands = [PLAY, MODERATE];
  const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  const hear = async (reaction: Promise<Reaction>) => {
    const [interaction] = await once(client, Events.InteractionCreate);
    return { interaction, reaction };
  };
  const play = () => hear(player.command(channel, 'play'));
  return { ...world, client, hear, play };
}

test('menus deliver values, members and channels, and only those on offer', async () => {
  const { play, hear, player, other, server, channel } = await start();
  const thread = server.addThread(channel);
  server.setNickname(other, 'Dolly');
  const { interaction, reaction } = await play();
  const components = [
    { type: 3, custom_id: 'a', placeholder: 'Sheep', options: OPTIONS, max_values: 2 },
    { type: 5, custom_id: 'b', placeholder: 'Who' },
    { type: 8, custom_id: 'c', placeholder: 'Where', channel_types: [0] },
  ].map((menu) => ({ type: 1, components: [menu] }));
  await interaction.reply({ components });
  const { message } = await reaction;
  const chosen = async (menu: string, picks: Parameters<typeof player.choose>[2]) =>
    (await hear(player.choose(message, menu, picks))).interaction;

  expect((await chosen('Sheep', ['Ram', 'e'])).values).toEqual(['r', 'e']);
  expect((await chosen('Who', other)).members.get(other.id).nickname).toBe('Dolly');
  expect((await chosen('Where', [channel])).channels.get(channel.id).name).toBe('general');
  await expect(player.choose(message, 'Sheep', 'Goat')).rejects.toThrow('no choice');
  await expect(player.choose(message, 'Sheep', [])).rejects.toThrow('from 1 to 2');
  await expect(player.choose(message, 'Where', thread)).rejects.toThrow('no choice');
});

test('a form returns each kind of control, or what it opened with', async () => {
  const { play, hear, player, other } = await start();
  const { interaction, reaction } = await play();
  await interaction.showModal(
    modal(
      label(5),
      label(21, { options: OPTIONS, required: false }),
      label(22, { options: OPTIONS }),
      label(23, { default: true }),
      label(4, { style: 1, required: false }),
    ),
  );
  const { form } = await reaction;
  const { fields } = (await hear(player.submit(form, [other, [], ['Ewe', 'Ram']]))).interaction;

  expect(fields.getSelectedUsers('f5').first().id).toBe(other.id);
  expect(fields.getRadioGroup('f21')).toBeNull();
  expect(fields.getCheckboxGroup('f22')).toEqual(['e', 'r']);
  expect(fields.getCheckbox('f23')).toBe(true);
  expect(fields.getTextInputValue('f4')).toBe('');
  await expect(player.submit(form, [other])).rejects.toThrow('"Field 22" is required');
});

test('a form with an impossible control is refused', async () => {
  const { play, discord, expectRefusals } = await start();
  expectRefusals(50035);
  const { interaction } = await play();
  for (const [field, reason] of [
    [label(3, { options: OPTIONS, disabled: true }), 'disabled'],
    [label(3, { options: OPTIONS, min_values: 0 }), 'minimum of 0'],
    [label(3, { options: OPTIONS, max_values: 3 }), 'number of options'],
    [label(21, { options: OPTIONS.map((each) => ({ ...each, default: true })) }), 'by default'],
  ] as const) {
    const path = Routes.interactionCallback(interaction.id, interaction.token);
    await callAsBot(discord, 'POST', path, { type: 9, data: modal(field) });
    expect(discord.refusals.at(-1)?.reason).toContain(reason);
  }
});

test('a user command is for moderators in servers, and tells who, where and in what language', async () => {
  const { hear, discord, server, channel, player } = await start();
  const robot = discord.addPlayer({ isBot: true });
  const moderate = (where = channel) => player.userCommand(where, 'Moderate player', robot);
  await expect(moderate()).rejects.toThrow('not offered');
  server.setModerator(player, true);
  await expect(moderate(player.dm)).rejects.toThrow('not offered');

  player.locale = 'ja';
  const { interaction } = await hear(moderate(server.addThread(channel)));
  expect(interaction.targetUser).toMatchObject({ id: robot.id, bot: true });
  expect(interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild)).toBe(true);
  expect(interaction.locale).toBe('ja');
});

test.each([40060, 10062] as const)(
  'a reply can be forced private, and a second gets %i',
  async (code) => {
    const { play, client, channel, expectRefusals } = await start({ secondAcknowledgement: code });
    expectRefusals(code);
    channel.forcesPrivate = true;
    const { interaction } = await play();
    const response = await interaction.reply({ content: 'Hi', withResponse: true });
    expect(response.interaction.responseMessageEphemeral).toBe(true);
    const path = Routes.interactionCallback(interaction.id, interaction.token);
    await expect(client.rest.post(path, { body: { type: 5 } })).rejects.toMatchObject({ code });
  },
);

test('application emojis have unique names and a limit', async () => {
  const { client, discord, expectRefusals } = await start({ emojiLimit: 2 });
  expectRefusals(50035, 30008);
  const { emojis } = client.application!;
  const create = (name: string) => emojis.create({ name, attachment: IMAGE });
  const first = await create('ewe');
  await expect(create('ewe')).rejects.toMatchObject({ code: 50035 });
  await create('ram');
  await expect(create('lamb')).rejects.toMatchObject({ code: 30008 });
  await first.delete();
  expect((await emojis.fetch()).map(({ name }) => name)).toEqual(['ram']);
  expect(discord.emojis[0]?.data).toHaveLength(3);
});

test('translations come only when asked for, and a server has commands of its own', async () => {
  const { discord, server } = await newWorld();
  const get = async (path: string) => (await callAsBot(discord, 'GET', path)).json();
  const path = `/applications/${discord.applicationId}/guilds/${server.id}/commands`;
  server.commands = [{ ...PLAY, description_localizations: { de: 'Spielen', fr: 'Play' } }];
  discord.addServer({ hasBot: false });

  expect(await get('/users/@me/guilds')).toMatchObject([{ id: server.id }]);
  expect(await get(path)).not.toHaveProperty('0.description_localizations');
  expect(await get(`${path}?with_localizations=true`)).toHaveProperty(
    '0.description_localizations',
    { de: 'Spielen' },
  );
});

test.each([
  [{ cloudflare: 'html', status: 403 }, 'text/html', null],
  [{ cloudflare: 'json', status: 429, retryAfterMs: 3_600_000 }, 'application/json', '3600'],
] as const)('the block %j has no Discord code', async (fault, type, retryAfter) => {
  const { discord } = await newWorld();
  discord.inject({ fault });
  const response = await callAsBot(discord, 'GET', '/users/@me');
  const { status, headers } = response;
  expect([status, headers.get('content-type'), headers.get('retry-after')]).toEqual([
    fault.status,
    type,
    retryAfter,
  ]);
  expect(await response.text()).not.toContain('code');
});
