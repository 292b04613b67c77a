import type { Channel, Player, Server } from '../../src/sandbox/stand-in/index.ts';

const MENUS = ['channels', 'games', 'text', 'language'] as const;

/** Makes somebody a moderator of a server, and gives them the ways to use that. */
export function moderatorOf(server: Server, moderator: Player) {
  server.setModerator(moderator, true);
  const panel = async (channel: Channel = server.channel) =>
    (await moderator.command(channel, 'manage')).message!;
  const panelOf = async (player: Player) =>
    (await moderator.userCommand(server.channel, 'Moderate player', player)).message!;
  return {
    moderator,
    panel,
    panelOf,
    set: async (setting: (typeof MENUS)[number], picks: string | (string | Channel)[]) => {
      const message = await panel();
      return moderator.choose(message, message.menus[MENUS.indexOf(setting)]!, picks);
    },
    doTo: async (player: Player, label: string) => {
      const message = await panelOf(player);
      const reaction = await moderator.press(message, label);
      return label === 'Remove from boards' ? moderator.press(message, 'Yes, remove') : reaction;
    },
    reset: async () => {
      const message = await panel();
      await moderator.press(message, 'Reset boards');
      return moderator.press(message, 'Yes, reset');
    },
  };
}
