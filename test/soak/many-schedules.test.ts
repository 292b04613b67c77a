import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { editSchedule } from '../../src/records/schedule.ts';
import type { Server } from '../../src/sandbox/stand-in/index.ts';
import { plan } from '../../src/schedule/timetable.ts';
import { callAsBot } from '../support/rest.ts';
import { scoreDaily } from '../support/score-daily.ts';
import { openScheduled, postsIn } from '../support/scheduling.ts';
import { until } from '../support/world.ts';

async function openWithServers(count: number) {
  const arcade = await openScheduled();
  const { discord, store, clock, player } = arcade;
  const servers = Array.from({ length: count }, () => discord.addServer());
  const setUp = (server: Server, settings = {}) =>
    store.transact((transaction) =>
      editSchedule(transaction, server.id, (schedule) => {
        plan(Object.assign(schedule, settings, { channel: server.channel.id }), clock.now());
      }),
    );
  for (const server of servers) {
    await scoreDaily(store, server, player, 20, clock.now());
    await setUp(server);
  }
  return { ...arcade, servers, setUp };
}

test('every server follows a change of zone, and a game night goes ahead of their morning posts', async () => {
  const { discord, server, channel, servers, setUp, restart, passTo, clock, idle } =
    await openWithServers(200);
  await setUp(server, { night: 'monday', time: 9 * 60 + 1 });
  await restart({ timeZone: 'Europe/Berlin' });
  const arrivals: string[] = [];
  discord.on('message', (message) => {
    if (arrivals.push(message.channel.id) === 1) clock.advance(60_000);
  });
  await passTo('08 08:00');
  await idle();
  expect(servers.map((each) => postsIn(each.channel).length)).toEqual(servers.map(() => 1));
  expect(arrivals.indexOf(channel.id)).toSatisfy((place) => place > 0 && place < 100);
});

test('when Discord denies one post after another, the rest wait ten minutes', async () => {
  const { discord, servers, store, clock, passTo, player, expectRefusals } =
    await openWithServers(620);
  expectRefusals(50013);
  await passTo('08 15:01');
  for (const server of servers) {
    server.everyone.permissions &= ~PermissionFlagsBits.SendMessages;
    await scoreDaily(store, server, player, 20, clock.now());
  }
  clock.advance(18 * 3_600_000);
  await until(() => discord.refusals.length >= 500, 60_000);
  await passTo('09 09:10');
  expect(discord.refusals.length).toBeLessThan(600);
  await passTo('09 09:12');
  expect(discord.refusals).toHaveLength(620);
});

test('a post that may lie beyond the messages that the bot looks through is not repeated', async () => {
  const { discord, channel, player, schedule, score, passTo, posts } = await openScheduled();
  await schedule({ channel });
  await score(player, 20);
  const mend = discord.inject({
    match: ({ method }) => method === 'POST',
    times: 9,
    fault: { reset: 'after' },
  });
  await passTo('08 09:00');
  mend();
  for (let sent = 0; sent < 1001; sent++)
    await callAsBot(discord, 'POST', `/channels/${channel.id}/messages`, { content: 'Chat' });
  await passTo('08 10:00');
  expect(posts().filter(({ content }) => !content)).toHaveLength(1);
});
