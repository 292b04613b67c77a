import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import type { Channel, Player } from '../../src/sandbox/stand-in/index.ts';
import { openArcade } from './arcade.ts';
import { scoreDaily } from './score-daily.ts';

/** The messages that the bot has posted unasked. */
export const postsIn = (channel: Channel) =>
  [...channel.messages.values()].filter(({ origin }) => !origin);

/** An arcade whose server has an owner and a crown that the bot may give. It starts on a Sunday. */
export async function openScheduled(options: Parameters<typeof openArcade>[0] = {}) {
  const arcade = await openArcade({ startsAt: '2027-03-07T12:00Z', rateLimits: false, ...options });
  const { discord, server, channel, clock, store } = arcade;
  const owner = (server.owner = discord.addPlayer());
  server.botRole.permissions = Permission.ManageRoles;
  return {
    ...arcade,
    owner,
    crown: server.addRole({ name: 'Champion' }),
    schedule: async (values = {}, by = owner) =>
      (await by.command(channel, 'schedule', values)).message!,
    score: (player: Player, points: number) =>
      scoreDaily(store, server, player, points, clock.now()),
    /** Takes a day of March 2027 and a time in UTC, such as `08 09:00`. */
    passTo: (time: string) =>
      arcade.pass(Date.parse(`2027-03-${time.replace(' ', 'T')}Z`) - clock.now()),
    /** Those after the greeting. */
    posts: () => postsIn(channel).slice(1),
  };
}
