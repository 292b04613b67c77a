import type { Channel, Player, StandIn } from '../stand-in/index.ts';

export interface Demo {
  standIn: StandIn;
  players: Player[];
  /** The channels of every server. */
  channels: Channel[];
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
  for (const [index, player] of players.entries()) servers[index]?.setModerator(player, true);
  return { standIn, players, channels: servers.flatMap((server) => server.channels) };
}
