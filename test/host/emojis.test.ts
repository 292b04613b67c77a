import { expect, onTestFinished, test } from 'vitest';
import { systemClock } from '../../src/clock.ts';
import { makeClients } from '../../src/discord/clients.ts';
import { uploadEmojis } from '../../src/discord/emojis.ts';
import { pickLane } from '../support/cups.ts';
import { begin } from '../support/playing.ts';
import { newProcessWorld } from '../support/program.ts';
import { newWorld, until } from '../support/world.ts';

const square = (fill: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128"><path d="M0 0H128V128H0Z" fill="${fill}"/></svg>`;
const drawings = { one: square('red'), two: square('blue') };

async function newApplication(settings?: Parameters<typeof newWorld>[0]) {
  const world = await newWorld(settings);
  const { apiUrl, token, applicationId } = world.discord;
  const { botApi: api, ...clients } = makeClients({ token, apiUrl, databaseUrl: '' }, systemClock);
  onTestFinished(() => clients.close());
  const route = `/applications/${applicationId}/emojis` as const;
  return {
    ...world,
    add: (name: string) => api.call('POST', route, { name, image: 'data:image/png;base64,AA==' }),
    held: async () => {
      const { items } = (await api.call('GET', route)) as { items: { id: string; name: string }[] };
      return items.map(({ id, name }) => `<:${name}:${id}>`).toSorted();
    },
    upload: async (wanted: Record<string, string>) => {
      const emojis = new Map<string, string>();
      await uploadEmojis({ api, applicationId, drawings: wanted, emojis });
      return Object.fromEntries(emojis);
    },
  };
}

test('drawings are uploaded once, and a later start only looks them up', async () => {
  const { discord, upload, held } = await newApplication();
  const emojis = await upload(drawings);
  expect(await held()).toEqual([emojis.one, emojis.two]);

  const earlier = discord.requests.length;
  expect(await upload(drawings)).toEqual(emojis);
  expect(discord.requests.slice(earlier).map(({ method }) => method)).toEqual(['GET']);
});

test("a changed drawing replaces its emoji, and the application's others are left alone", async () => {
  const { upload, held, add } = await newApplication();
  await Promise.all(['jeepsheep_logo', 'one'].map(add));
  const theirs = await held();
  const before = await upload(drawings);
  const after = await upload({ ...drawings, one: square('green') });

  expect(after.one).not.toBe(before.one);
  expect(new Set(await held())).toEqual(new Set([...theirs, after.one, before.two]));
});

test('two processes that start together end with the same emojis', async () => {
  const { upload, held, expectRefusals } = await newApplication();
  expectRefusals(50035);
  const [first, second] = await Promise.all([upload(drawings), upload(drawings)]);
  expect(second).toEqual(first);
  expect(await held()).toEqual([first.one, first.two]);
});

test('the bot is ready before its uploads are answered, and races on with those that Discord takes', async () => {
  const world = await newProcessWorld({ emojiLimit: 2 });
  const { discord, player, channel, startBot, passUntil, expectRefusals } = world;
  expectRefusals(30008);
  let release = () => {};
  const hold = new Promise<void>((resolve) => (release = resolve));
  discord.inject({ match: ({ path }) => path.endsWith('/emojis'), fault: { hold } });
  const bot = await startBot();
  const race = await begin(player, channel, 'jeepsheep', { mode: 'classic' });
  expect(race.text.match(/(🔴|🟨|🔷)🐑/g)).toHaveLength(3);

  release();
  await until(() => bot.stdout.includes('Maximum number of emojis'));
  await pickLane(player, race, 0);
  expect(race.text).toMatch(/<:jeepsheep_jeep1_\w+:\d+>[^]*🟨🐑[^]*🔷🐑/);
  await passUntil(() => race.text.includes('🥇'));
});
