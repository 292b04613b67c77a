import { expect, onTestFinished, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { wordsFor } from '../../src/words/index.ts';
import { LANGUAGES, LANGUAGE_CODES } from '../../src/words/languages.ts';
import { explore } from '../live/explore.ts';
import { openArcade } from '../support/arcade.ts';
import { pickLane } from '../support/cups.ts';
import { lacking } from '../support/languages.ts';
import { moderatorOf } from '../support/moderating.ts';
import { begin, enter, labels } from '../support/playing.ts';

const ENGLISH = /\b(the|you|your|and|with|this|that|game|is|sheep \d)\b/i;
const LONGEST = { sheep1: '*'.repeat(20), sheep2: '_'.repeat(20), sheep3: '~'.repeat(20) };

function blank(line) {
  if (typeof line === 'function') return (...details) => blank(line(...details));
  if (typeof line === 'string') return '…';
  if (Array.isArray(line)) return line.map(blank);
  return Object.fromEntries(Object.entries(line).map(([key, each]) => [key, blank(each)]));
}

/** A line that a language lacks is English by design. With those blanked, any English is a fault. */
async function blankWhatIsLacking(code) {
  const words = await wordsFor(code);
  for (const path of await lacking(code)) {
    const keys = path.split('.');
    const last = keys.pop()!;
    const holder = keys.reduce((part, key) => part[key], words);
    const english = holder[last];
    holder[last] = blank(english);
    onTestFinished(() => void (holder[last] = english));
  }
}

// The stand-in refuses whatever passes one of Discord's limits, and that fails the test.
test.each(LANGUAGE_CODES.slice(1))(
  'every command can be played in %s, with the longest names and no English',
  async (code) => {
    const arcade = await openArcade({ rateLimits: false });
    const { discord } = arcade;
    const [locale] = LANGUAGES[code].locales;
    const [player, other] = ['*', '_'].map((mark) =>
      discord.addPlayer({ locale, globalName: mark.repeat(32) }),
    );
    await blankWhatIsLacking(code);
    const from = discord.requests.length;

    for (const { name } of commands) {
      const server = discord.addServer();
      server.setModerator(player!, true);
      const options = name === 'jeepsheep' ? LONGEST : {};
      const cast = { ...arcade, player: player!, other: other! };
      await explore(cast, server.channel, () => player!.command(server.channel, name, options), 12);
    }
    const texts = new Set<string>();
    JSON.stringify(
      discord.requests.slice(from).map(({ body }) => body),
      (key, value) => (
        /^(content|label|title|description|placeholder)$/.test(key) && value && texts.add(value),
        value
      ),
    );
    expect(texts.size).toBeGreaterThan(150);
    expect([...texts].filter((text) => ENGLISH.test(text))).toEqual([]);
  },
);

test('descriptions are registered in each language, under English names', async () => {
  const { discord } = await openArcade();
  expect(
    discord.commands.find(({ name }) => name === 'guess')!.description_localizations,
  ).toMatchObject({
    de: (await wordsFor('de')).commands.guess.description,
    'es-419': (await wordsFor('es')).commands.guess.description,
  });
});

test('a race keeps its starter’s language through a restart', async () => {
  const { discord, channel, restart, pass, playOut } = await openArcade();
  const de = await wordsFor('de');
  const [starter, picker] = ['de', 'ru'].map((locale) => discord.addPlayer({ locale }));
  const derby = await begin(starter!, channel, 'derby');
  await pickLane(picker!, derby, 0);
  await restart();
  await pass(4000);
  await playOut(60_000);
  expect(labels(derby)).toContain(de!.common.playAgain);
});

test('a server’s language holds for public messages, but not for forms, refusals or numbers', async () => {
  const { discord, server, channel, other } = await openArcade();
  const [de, fr] = await Promise.all(['de', 'fr'].map(wordsFor));
  await moderatorOf(server, other).set('language', 'fr');
  const player = discord.addPlayer({ locale: 'de' });
  const board = await begin(player, channel, 'guess');
  expect((await player.press(board, fr!.guess.guess)).form!.fields[0]!.label).toBe(
    de!.guess.formLabel,
  );

  for (const name of ['stats', 'leaderboard'])
    expect((await begin(player, channel, name)).text).toContain(fr!.commands[name].title);

  const waves = await begin(player, channel, 'waves', { count: 1 });
  const { message } = await enter(player, waves, fr!.common.playAgain, '1.000');
  expect(message!.text).toMatch(/^v{1000}$/m);
  expect(message!.text).toContain(fr!.commands.waves.title);
  expect((await enter(other, waves, fr!.common.playAgain, '1.000')).message!.text).toContain(
    'thousands or decimals',
  );
});

test('a seed gives the same race and the same password in every language', async () => {
  const { discord, playOut } = await openArcade();
  const games = await Promise.all(
    LANGUAGE_CODES.map(async (code) => {
      const player = discord.addPlayer({ locale: LANGUAGES[code].locales[0] });
      const race = await begin(player, player.dm, 'jeepsheep', { seed: 'moor', mode: 'rally' });
      await pickLane(player, race, 0);
      return { race, door: await begin(player, player.dm, 'password', { seed: 'moor' }) };
    }),
  );
  await playOut(5000);
  const lanes = ({ revisions }) => revisions.map(({ text }) => text.match(/^.*[🏁🥇🥈🥉]$/gmu));
  const played = games.map(({ race, door }) =>
    JSON.stringify([lanes(race), labels(door).slice(0, 8)]),
  );
  expect(new Set(played).size).toBe(1);
  expect(played[0]).toContain('🥇');
});
