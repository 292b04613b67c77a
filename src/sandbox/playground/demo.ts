import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Channel, Player, Role, Server, StandIn } from '../stand-in/index.ts';

export interface Demo {
  standIn: StandIn;
  players: Player[];
  /** The channels of every server. */
  channels: Channel[];
  roles: Role[];
}

/** The bot's records and the saved chat are filed under these ids, so they must never change. */
export function setUpDemo(standIn: StandIn): Demo {
  const players = ['Player One', 'Player Two', 'Player Three'].map((name, index) =>
    standIn.addPlayer({ name, id: `30000000000000000${index}`, dmId: `40000000000000000${index}` }),
  );
  const servers = [
    { name: 'Playground', channelName: 'games' },
    { name: 'Far Pasture', channelName: 'barn' },
  ].map((names, index) =>
    standIn.addServer({
      ...names,
      id: `10000000000000000${index}`,
      channelId: `20000000000000000${index}`,
    }),
  );
  servers[0]?.addChannel('lounge', '200000000000000002');
  // Player One moderates the first server, and Player Two the second.
  for (const [index, server] of servers.entries()) furnish(server, players[index], index);
  return {
    standIn,
    players,
    channels: servers.flatMap((server) => server.channels),
    roles: servers.flatMap((server) => [...server.roles.values()]),
  };
}

/** Gives a server its moderator, and roles with which to try `/schedule`. */
function furnish(server: Server, moderator: Player | undefined, index: number): void {
  server.owner = moderator;
  if (moderator) server.setModerator(moderator, true);
  server.botRole.permissions = PermissionFlagsBits.ManageRoles;
  server.botRole.position = 2;
  const roles = [
    { name: 'Champion' },
    { name: 'Racers', mentionable: true },
    { name: 'Sheepdog', permissions: PermissionFlagsBits.KickMembers, position: 2 },
  ];
  for (const [number, role] of roles.entries()) {
    server.addRole({ ...role, id: `5000000000000000${index}${number}` });
  }
}
