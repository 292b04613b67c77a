import { once } from 'node:events';
import { join } from 'node:path';
import { Client, Events } from 'discord.js';
import type { Browser } from 'playwright-core';
import UPNG from 'upng-js';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/sandbox/playground/index.ts';
import { newFolder } from '../support/databases.ts';
import { launchChromium } from './chromium.ts';
import { textOf } from './text-of.ts';
import { Visitor, type Device } from './visitor.ts';

// These tests put a bot of their own behind the page, which uses every control that Discord has.

const SHEEP = [
  { label: 'Ewe', value: 'ewe', description: 'She is quick', emoji: { name: '🐑' } },
  { label: 'Ram', value: 'ram' },
];
const PLAIN = SHEEP.map(({ label, value }) => ({ label, value }));
const COMMANDS = [
  {
    name: 'controls',
    description: 'Shows every control',
    description_localizations: { de: 'Zeigt jedes Bedienelement' },
  },
  {
    name: 'echo',
    description: 'Repeats its options',
    options: [
      {
        type: 3,
        name: 'game',
        description: 'Game',
        choices: [{ name: 'Find it', value: 'guess' }],
      },
      { type: 4, name: 'count', description: 'Count', min_value: 1, max_value: 2000 },
      { type: 6, name: 'rival', description: 'Rival' },
    ],
  },
  { name: 'manage', description: 'Manages', default_member_permissions: '32', contexts: [0] },
  { type: 2, name: 'Inspect', default_member_permissions: '32', contexts: [0] },
];
const MENUS = [
  { type: 3, custom_id: 'one', placeholder: 'A sheep', options: SHEEP },
  { type: 5, custom_id: 'who', placeholder: 'A member' },
  { type: 8, custom_id: 'where', placeholder: 'Channels', min_values: 0, max_values: 5 },
  { type: 2, custom_id: 'form', style: 1, label: 'Form' },
].map((control) => ({ type: 1, components: [control] }));
const FIELDS = [
  { type: 4, custom_id: 'Name', style: 1, required: false, placeholder: 'Dolly' },
  { type: 3, custom_id: 'Select', options: SHEEP },
  { type: 21, custom_id: 'Radio', options: PLAIN },
  { type: 22, custom_id: 'Boxes', options: PLAIN },
  { type: 23, custom_id: 'Agree' },
].map((component) => ({ type: 18, label: component.custom_id, component }));

let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});

afterAll(() => browser.close());

function answer(interaction, emoji: string) {
  const say = (...words: unknown[]) => interaction.reply(`Heard ${words.join(' ')}.`);
  if (interaction.isAnySelectMenu()) {
    const named = interaction.users ?? interaction.channels;
    return say(...(named?.map(String) ?? interaction.values));
  }
  if (interaction.isButton()) {
    return interaction.showModal({ custom_id: 'form', title: 'Flock', components: FIELDS });
  }
  if (interaction.isModalSubmit()) {
    return say(...interaction.fields.fields.map(({ value, values }) => values ?? value));
  }
  if (interaction.isUserContextMenuCommand()) return say(interaction.targetUser.displayName);
  if (interaction.commandName === 'controls') {
    return interaction.reply({ content: `Go ${emoji} <:gone:1>`, components: MENUS });
  }
  const values = interaction.options.data.map(({ user, value }) => user?.displayName ?? value);
  return say(interaction.locale, ...values);
}

async function visit(device: Device) {
  const playground = await startPlayground({ port: 0, chatPath: join(newFolder(), 'chat') });
  const bot = new Client({ intents: [], rest: { api: playground.apiUrl } });
  await Promise.all([once(bot, Events.ClientReady), bot.login(playground.token)]);
  await bot.application!.commands.set(COMMANDS);
  const green = new Uint32Array(128 * 128).fill(0xff5f9a4c);
  const png = Buffer.from(UPNG.encode([green.buffer], 128, 128, 0)).toString('base64');
  const attachment = `data:image/png;base64,${png}`;
  const emoji = await bot.application!.emojis.create({ name: 'grass', attachment });
  bot.on(Events.InteractionCreate, (interaction) => void answer(interaction, emoji.toString()));

  const visitor = await Visitor.arrive(browser, playground.url, device);
  onTestFinished(async () => {
    await visitor.page.close();
    await bot.destroy();
    await playground.close();
    expect(visitor.problems).toEqual([]);
  });
  const heard = (words: string) => textOf(visitor.latestMessage).toContain(`Heard ${words}.`);
  return { visitor, page: visitor.page, heard };
}

describe.each<Device>(['mouse', 'keyboard', 'phone'])('by %s', (device) => {
  test('menus and every control of a form reach the bot', async () => {
    const { visitor, page, heard } = await visit(device);
    const card = page.getByRole('article').first();
    await visitor.run('/controls');
    await visitor.choose('A sheep', 'Ram', card);
    await heard('ram');
    await visitor.choose('A member', 'Player Two', card);
    await heard('@Player Two');
    await visitor.choose('Channels', ['#games', '#lounge'], card);
    await heard('#games #lounge');

    await visitor.press('Form', card);
    const form = page.getByRole('dialog');
    await form.getByPlaceholder('Dolly').fill('Shaun');
    await visitor.submit();
    await textOf(form).toContain('“Select” needs at least 1 chosen.');
    await form.getByLabel('Select').selectOption('Ewe');
    await visitor.tick(form.getByRole('radio', { name: 'Ram' }));
    for (const name of ['Ewe', 'Ram', 'Agree'])
      await visitor.tick(form.getByRole('checkbox', { name }));
    await visitor.submit();
    await heard('Shaun ewe ram ewe,ram true');
    expect(await visitor.overflowsSideways()).toBe(false);
  });

  test("only a server's moderator has its commands, in a member's menu too", async () => {
    const { visitor, page, heard } = await visit(device);
    const manage = page.getByRole('button', { name: '/manage' });
    await visitor.useOnMember('Player Three', 'Inspect');
    await heard('Player Three');
    await textOf(visitor.latestMessage).toContain('Player One used Inspect');
    expect(await manage.count()).toBe(1);

    await visitor.goTo('barn');
    await manage.waitFor({ state: 'detached' });
    await visitor.playAs('Player Two');
    await manage.waitFor();
    await visitor.goTo('games');
    await visitor.latestMessage.getByText('Player One').click({ button: 'right' });
    await textOf(page.getByRole('dialog')).toContain('no commands on members');
  });
});

test("an application's emoji is drawn at the size of the text, and an unknown one by name", async () => {
  const { visitor } = await visit('phone');
  await visitor.run('/controls');
  const emoji = visitor.latestMessage.getByRole('img', { name: ':grass:' });
  await expect
    .poll(() => emoji.evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBe(128);
  expect(await emoji.boundingBox()).toMatchObject({ width: 22, height: 22 });
  await textOf(visitor.latestMessage).toContain(':gone:');
});

test('each player has a language, for descriptions, numbers and the bot', async () => {
  const { visitor, page, heard } = await visit('phone');
  await visitor.speak('de');
  await page.getByText('Zeigt jedes Bedienelement').waitFor();
  await visitor.run('/echo count:1.000');
  await heard('de 1000');
  await visitor.playAs('Player Two');
  await page.getByText('Shows every control').waitFor();
  expect(await page.locator('#language').inputValue()).toBe('en-US');
});

test('options are read as people type them, or refused with the reason on the screen', async () => {
  const { visitor, page, heard } = await visit('phone');
  await visitor.run('/echo Game:Guess count:1,000 rival:@player two');
  await heard('en-US guess 1000 Player Two');

  for (const [options, reason] of [
    ['game:chess', 'game takes Find it.'],
    ['count:1,00', 'count takes a whole number from 1 up to 2000.'],
    ['count:1.000', 'count takes a whole number from 1 up to 2000.'],
    ['count:2001', 'count takes a whole number from 1 up to 2000.'],
    [`rival:${'x'.repeat(200)}`, 'rival takes Player One, Player Two, or Player Three.'],
  ]) {
    await page.getByRole('combobox', { name: 'Command' }).fill(`/echo ${options}`);
    await page.keyboard.press('Enter');
    await textOf(page.getByRole('status')).toBe(reason);
    expect(await visitor.overflowsSideways()).toBe(false);
  }
  expect(await page.getByRole('article').count()).toBe(1);
});
