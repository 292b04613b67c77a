import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { describe, expect, test } from 'vitest';
import { servers } from '../../src/records/server.ts';
import { eraseServer } from '../../src/servers/forget.ts';
import { withSanction } from '../../src/records/sanctions.ts';
import { callAsBot } from '../support/rest.ts';
import { pickLane } from '../support/cups.ts';
import { dump } from '../support/databases.ts';
import { begin, deleteData, exportData, labels, shown } from '../support/playing.ts';
import { openScheduled } from '../support/scheduling.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const isPost = ({ method, path }) => method === 'POST' && /^\/channels\/\d+\/messages$/.test(path);
const timestamp = (time: string) => `<t:${Date.parse(time) / 1000}:f>`;

describe('/schedule', () => {
  test('greets the channel, shows and clears each setting, and turns off', async () => {
    const { server, channel, owner, player, crown, schedule, score, passTo, posts } =
      await openScheduled({ timeZone: 'America/New_York' });
    const ping = server.addRole({ mentionable: true });
    const panel = await schedule({ channel, night: 'sunday', time: '8.30 pm', ping, crown });
    expect(panel.privateTo).toBe(owner);
    for (const part of [
      timestamp('2027-03-07T14:00Z'),
      timestamp('2027-03-08T01:30Z'),
      '20:30',
      ping.id,
      crown.id,
    ])
      expect(panel.text).toContain(part);
    const [greeting] = player.sees(channel);
    expect((await player.press(greeting, '/daily')).message!.text).toContain('2027-03-07');

    await owner.choose(panel, 'Clear a setting', 'Ping');
    expect([panel.text.includes(ping.id), panel.text.includes(crown.id)]).toEqual([false, true]);
    await passTo('07 12:01');
    await owner.press(panel, 'Turn off');
    await score(player, 20);
    await passTo('08 14:00');
    expect([posts(), labels(panel), [...crown.wearers]]).toEqual([[], [], []]);
  });

  test('names the cure for all that it cannot do, and then changes nothing', async () => {
    const { discord, server, channel, crown, player, database, schedule, expectRefusals } =
      await openScheduled();
    expectRefusals(50001, 50013, 10004);
    const refuses = async (values: object, cure: RegExp, by?: typeof player) => {
      const answer = await schedule({ night: 'daily', ...values }, by);
      expect(answer.text).toMatch(cure);
      return answer.buttons[0]?.url;
    };
    await refuses({ time: 'teatime' }, /`20h` or `8pm`/);
    await refuses({ time: '8' }, /`08:00` or `20:00`/);

    const closed = server.addChannel();
    closed.overwrites.set(server.everyone, { deny: Permission.SendMessages });
    expect(await refuses({ channel: closed }, /Send Messages/)).toContain('permissions=68608&');
    closed.overwrites.set(server.everyone, { deny: Permission.ViewChannel });
    await refuses({ channel: closed }, /View Channel/);

    await refuses({ ping: server.everyone }, /whole server/);
    server.everyone.permissions &= ~Permission.MentionEveryone;
    await refuses({ ping: crown }, /allow anyone to mention/);

    await refuses({ crown: server.everyone }, /cannot be given/);
    await refuses({ crown: server.botRole }, /cannot be given/);
    const kickers = server.addRole({ permissions: Permission.KickMembers });
    await refuses({ crown: kickers }, /grant nothing/);
    await refuses({ crown }, /bottom of the list/);
    kickers.delete();
    const favoured = server.addRole();
    channel.overwrites.set(favoured, { allow: Permission.ManageMessages });
    await refuses({ crown: favoured }, /grant nothing/);
    await refuses({ crown: server.addRole({ position: 2 }) }, /above my role/);
    server.setModerator(player, true);
    await refuses({ crown }, /You need Manage Roles/, player);
    const juniors = server.addRole({ permissions: Permission.ManageRoles });
    juniors.wearers.add(player.id);
    await refuses({ crown }, /a role above the crown/, player);
    juniors.delete();
    server.botRole.permissions = 0n;
    expect(await refuses({ channel, crown }, /I need Manage Roles/)).toContain('=268504064&');

    server.hasBotUser = false;
    expect(await refuses({ channel }, /Only my commands/)).toContain('scope=bot');
    expect(discord.addPlayer().sees(channel)).toEqual([]);
    expect(JSON.stringify(await dump(database))).not.toContain(server.id);
  });
});

describe('the morning post', () => {
  test('tells yesterday’s podium and Monday’s champion at nine, or keeps quiet', async () => {
    const { channel, player, other, schedule, score, passTo, posts, restart } =
      await openScheduled();
    await score(player, 20);
    await score(other, 12);
    await schedule({ channel });
    await passTo('08 08:59:59');
    expect(posts()).toEqual([]);
    await passTo('08 09:00');
    expect(shown(posts()[0])).toMatch(
      /player1 wins the week with 20 points[^]*🥇 player1.*\n🥈 player2/,
    );
    await score(player, 7);
    await score(other, 7);
    await restart();
    await passTo('09 15:00');
    expect(shown(posts()[1])).toMatch(/🥇 player1 and player2 · 7 points\n.*streak: 2 days$/);
    expect((await other.press(posts()[1], 'Play')).message!.text).toContain('2027-03-09');
    await passTo('10 09:00');
    await score(player, 7);
    await passTo('11 15:00:01');
    expect(posts().map(({ pinged }) => pinged)).toEqual([[], []]);
  });

  test.each([
    ['after', 'readable', 1],
    ['before', 'readable', 1],
    ['after', 'closed', 1],
    ['before', 'closed', 0],
  ] as const)(
    'whose connection is lost %s it arrives, in a busy channel with a %s history, comes %i times',
    async (reset, history, count) => {
      const { discord, server, channel, player, schedule, score, passTo, posts } =
        await openScheduled();
      await schedule({ channel });
      await score(player, 20);
      if (history === 'closed') server.everyone.permissions &= ~Permission.ReadMessageHistory;
      const mend = discord.inject({ match: isPost, times: 9, fault: { reset } });
      await passTo('08 09:00');
      mend();
      for (let sent = 0; history === 'readable' && sent < 101; sent++)
        await callAsBot(discord, 'POST', `/channels/${channel.id}/messages`, { content: 'Chat' });
      await passTo('08 10:00');
      await passTo('08 11:00');
      expect(posts().filter(({ content }) => !content)).toHaveLength(count);
    },
  );

  test('comes once for each day, through a wrong clock and a change of zone', async () => {
    const { channel, player, schedule, score, passTo, posts, skewClock, restart } =
      await openScheduled();
    await schedule({ channel });
    await score(player, 20);
    skewClock(DAY);
    await passTo('07 13:00');
    skewClock(365 * DAY);
    await passTo('07 14:00');
    skewClock(0);
    await passTo('08 09:00');
    expect(posts()).toHaveLength(1);
    await score(player, 20);
    await restart({ timeZone: 'America/New_York' });
    await passTo('08 14:00');
    await passTo('09 13:59');
    expect(posts()).toHaveLength(1);
    await passTo('09 14:00');
    expect(posts()).toHaveLength(2);
  });

  test('and the crown still come on a Monday that a fast clock has been through', async () => {
    const { channel, crown, player, schedule, score, passTo, posts, skewClock } =
      await openScheduled({ startsAt: '2027-03-07T08:00Z' });
    await schedule({ channel, crown });
    skewClock(DAY);
    await passTo('07 09:00');
    await passTo('07 09:30');
    skewClock(0);
    await passTo('07 12:00');
    await score(player, 20);
    await passTo('08 09:00');
    expect([posts().length, [...crown.wearers]]).toEqual([1, [player.id]]);
  });

  test('is not tried again when denied, shows why, and ends with its channel', async () => {
    const { discord, server, owner, channel, player, schedule, score, passTo, expectRefusals } =
      await openScheduled();
    expectRefusals(50013, 10003);
    const news = server.addChannel();
    await schedule({ channel: news });
    news.overwrites.set(server.botRole, { deny: Permission.SendMessages });
    await score(player, 20);
    await passTo('08 09:00');
    await passTo('08 10:00');
    expect(discord.refusals).toHaveLength(1);
    expect((await schedule()).text).toContain('Send Messages');
    expect((await begin(owner, channel, 'manage')).text).toContain('`/schedule` has a problem');

    news.delete();
    for (const day of ['09', '10']) {
      await score(player, 20);
      await passTo(`${day} 09:00`);
    }
    expect(discord.refusals).toHaveLength(2);
    expect((await schedule()).text).toContain('the schedule is off');
  });

  test('follows the server’s language, games and AutoMod', async () => {
    const { server, channel, player, store, schedule, score, passTo, posts, expectRefusals } =
      await openScheduled();
    expectRefusals(200000);
    await schedule({ channel });
    await store.transact(async (each) =>
      each.set(servers, server.id, { locale: 'de', gamesOff: ['daily'] }),
    );
    server.blockedWords = [player.name];
    await score(player, 20);
    await passTo('08 09:00');
    expect(posts().map(labels)).toEqual([['Letzte Woche']]);
    expect(posts()[0]!.text).not.toContain('🥇');
  });
});

describe('the crown', () => {
  async function openCrowned() {
    const arcade = await openScheduled();
    const { channel, crown, player, schedule, score, passTo } = arcade;
    await schedule({ channel, crown });
    await score(player, 20);
    await passTo('08 09:00');
    expect([...crown.wearers]).toEqual([player.id]);
    return arcade;
  }

  test('goes to all who tie, and is taken only from those to whom the bot gave it', async () => {
    const { discord, crown, player, other, score, passTo, posts } = await openCrowned();
    const byHand = discord.addPlayer();
    crown.wearers.add(byHand.id);
    await score(other, 20);
    await score(byHand, 20);
    await passTo('15 09:00');
    expect(crown.wearers).toEqual(new Set([other.id, byHand.id]));
    expect(shown(posts().at(-1))).toContain('win the week with 20 points each');
    await score(player, 5);
    await passTo('24 12:00');
    expect(crown.wearers).toEqual(new Set([player.id, byHand.id]));
  });

  test.each(['left', 'barred', 'deleted'])('passes over a champion who has %s', async (fate) => {
    const { server, crown, other, store, schedule, score, passTo, posts, expectRefusals } =
      await openCrowned();
    expectRefusals(10007);
    await score(other, 20);
    if (fate === 'left') server.leavers.add(other);
    else if (fate === 'deleted') await deleteData(other);
    else
      await store.transact(async (each) =>
        each.set(servers, server.id, withSanction('barred', {}, other.id, true)),
      );
    await passTo('15 09:00');
    expect([crown.wearers.size, posts().length]).toEqual([0, 1]);
    expect((await schedule()).text).not.toContain('⚠️');
  });

  test('is withheld once it grants something, and given when that is cured', async () => {
    const { crown, player, schedule, score, passTo } = await openCrowned();
    await score(player, 20);
    crown.permissions = Permission.BanMembers;
    await passTo('15 09:00');
    expect(crown.wearers.size).toBe(0);
    expect((await schedule()).text).toContain('grant nothing');
    crown.permissions = Permission.SendMessages;
    expect((await schedule({ crown })).text).not.toContain('⚠️');
    await passTo('15 09:01');
    expect([...crown.wearers]).toEqual([player.id]);
  });

  test('is withheld once it outranks a moderator’s role, though not for a bot’s', async () => {
    const { server, crown, player, schedule, score, passTo } = await openCrowned();
    server.addRole({ permissions: Permission.Administrator, managed: true });
    expect((await schedule({ crown })).text).not.toContain('bottom of the list');
    server.addRole({ permissions: Permission.ModerateMembers });
    await score(player, 20);
    await passTo('15 09:00');
    expect(crown.wearers.size).toBe(0);
    expect((await schedule()).text).toContain('bottom of the list');
  });

  test('that grants something and cannot be taken off says both', async () => {
    const { crown, schedule, passTo, expectRefusals } = await openCrowned();
    expectRefusals(50013);
    Object.assign(crown, { permissions: Permission.BanMembers, position: 9 });
    await passTo('15 09:00');
    expect((await schedule()).text).toMatch(/by hand[^]*grant nothing/);
  });

  test('that is stuck on somebody says so until a moderator acts', async () => {
    const { server, crown, player, other, schedule, score, passTo, expectRefusals } =
      await openCrowned();
    expectRefusals(50013);
    server.botRole.permissions = 0n;
    await deleteData(player);
    await passTo('08 09:01');
    server.botRole.permissions = Permission.ManageRoles;
    await score(other, 20);
    await passTo('15 09:00');
    expect(crown.wearers).toEqual(new Set([player.id, other.id]));
    expect((await schedule()).text).toContain('by hand');
    expect((await schedule({ crown })).text).not.toContain('⚠️');
  });

  test('stays with the champion when its role is changed', async () => {
    const { server, crown, player, schedule, passTo } = await openCrowned();
    const laurel = server.addRole();
    await passTo('10 12:00');
    await schedule({ crown: laurel });
    await passTo('10 12:01');
    expect([[...crown.wearers], [...laurel.wearers]]).toEqual([[], [player.id]]);
  });

  test('says when its role is deleted', async () => {
    const { crown, schedule, passTo, expectRefusals } = await openCrowned();
    expectRefusals(10011);
    crown.delete();
    await passTo('15 09:00');
    expect(shown(await schedule())).toMatch(/Crown · none[^]*role is gone/);
  });

  test('is exported, and leaves with its wearer’s data, as the schedule does with its server’s', async () => {
    const { server, crown, player, store, database, passTo } = await openCrowned();
    expect(await exportData(player)).toContain(crown.id);
    await deleteData(player);
    await passTo('08 09:01');
    expect(crown.wearers.size).toBe(0);
    expect(JSON.stringify(await dump(database))).not.toContain(player.id);
    await eraseServer(store, server.id);
    expect(JSON.stringify(await dump(database))).not.toContain(server.id);
  });

  test('is taken back when the schedule is turned off', async () => {
    const { owner, crown, schedule, passTo } = await openCrowned();
    await owner.press(await schedule(), 'Turn off');
    await passTo('08 09:01');
    expect(crown.wearers.size).toBe(0);
  });
});

describe('game night', () => {
  test('pings once, needs the bot’s token only for its post, and pauses when nobody comes', async () => {
    const { discord, server, channel, player, schedule, passTo, pass, playOut, posts } =
      await openScheduled();
    const ping = server.addRole({ mentionable: true });
    await schedule({ channel, night: 'daily', ping });
    const callsFrom = (day: string) =>
      discord.requests
        .filter(
          ({ path, at }) =>
            at >= Date.parse(`2027-03-${day}T20:00Z`) && /^\/(channels|guilds)/.test(path),
        )
        .map(({ method }) => method);

    await passTo('07 20:00');
    await pickLane(player, posts()[0]!, 0);
    await pass(4 * MINUTE);
    expect(shown(posts()[0])).toContain(player.name);
    await playOut(30_000);
    expect([posts()[0]!.pinged, callsFrom('07')]).toEqual([[ping.id], ['POST']]);

    for (const day of ['08', '09', '10', '11']) {
      await passTo(`${day} 20:00`);
      await pass(5 * MINUTE);
      await pass(MINUTE);
    }
    expect(callsFrom('10')).toEqual(['POST', 'PATCH']);
    expect((await schedule()).text).toContain('Paused');
    await schedule({ night: 'daily' });
    await passTo('12 20:15');
    await playOut(MINUTE);
    await passTo('13 20:15:01');
    expect(posts()).toHaveLength(5);
  });

  test('waits for a derby to end, even where it cannot read the history', async () => {
    const { server, channel, player, schedule, passTo, playOut, posts } = await openScheduled();
    await schedule({ channel, night: 'sunday' });
    server.everyone.permissions &= ~Permission.ReadMessageHistory;
    await passTo('07 19:59:55');
    await begin(player, channel, 'derby');
    await passTo('07 20:00');
    expect(posts()).toEqual([]);
    await passTo('07 20:10');
    await playOut(MINUTE);
    await passTo('07 20:14');
    expect(posts()).toHaveLength(1);
  });

  test('comes once a day, whatever its time is changed to', async () => {
    const { channel, schedule, passTo, posts } = await openScheduled();
    await schedule({ channel, night: 'daily' });
    for (const time of ['20:00', '20:05', '20:30']) await passTo(`07 ${time}`);
    await schedule({ time: '21:00' });
    await passTo('07 21:00');
    expect(posts()).toHaveLength(1);
    await passTo('08 21:00');
    expect(posts()).toHaveLength(2);
  });

  test('that is denied is tried once a day, and does not count as empty', async () => {
    const { discord, server, channel, schedule, passTo, posts, expectRefusals } =
      await openScheduled();
    expectRefusals(50013);
    await schedule({ channel, night: 'daily' });
    channel.overwrites.set(server.botRole, { deny: Permission.SendMessages });
    for (const day of ['07', '08', '09'])
      for (const time of ['20:00', '20:10', '20:20']) await passTo(`${day} ${time}`);
    channel.overwrites.delete(server.botRole);
    await passTo('10 20:00');
    expect([discord.refusals.length, posts().length]).toEqual([3, 1]);
  });

  test('says when its role can no longer be pinged, or is gone', async () => {
    const { server, channel, schedule, passTo, playOut } = await openScheduled();
    const ping = server.addRole();
    await schedule({ channel, night: 'daily', ping });
    server.everyone.permissions &= ~Permission.MentionEveryone;
    await passTo('07 20:00');
    expect((await schedule()).text).toContain('cannot be pinged');
    await playOut(5 * MINUTE);
    ping.delete();
    await passTo('08 20:00');
    expect(shown(await schedule())).toMatch(/Ping · none[^]*role to ping is gone/);
  });

  test('that is denied leaves the channel free for a cup of the players’ own', async () => {
    const { server, channel, player, schedule, passTo, expectRefusals } = await openScheduled();
    expectRefusals(50001, 10004);
    await schedule({ channel, night: 'sunday' });
    server.hasBotUser = false;
    await passTo('07 20:00');
    expect((await schedule()).text).toContain('Only my commands');
    expect((await begin(player, channel, 'derby')).text).toContain('Derby');
  });

  test('that never got through holds up neither a derby nor the next night', async () => {
    const { discord, channel, player, schedule, passTo, playOut, posts } = await openScheduled();
    await schedule({ channel, night: 'daily' });
    const mend = discord.inject({ match: isPost, times: 9, fault: { status: 503 } });
    await passTo('07 20:00');
    await passTo('07 20:17');
    expect((await begin(player, channel, 'derby')).text).toContain('Derby');
    await playOut(MINUTE);
    await passTo('08 20:00');
    mend();
    await passTo('09 20:00');
    expect(posts().map(({ createdAt }) => new Date(createdAt).getUTCDate())).toEqual([9]);
  });
});
