import type { Channel } from './model.ts';
import type { World } from './world.ts';

type ChannelOptions = Pick<Channel, 'name' | 'server' | 'parent' | 'recipient'> & { id?: string };

export function addChannel(world: World, options: ChannelOptions): Channel {
  const channel: Channel = {
    ...options,
    id: options.id ?? world.ids.next(),
    messages: new Map(),
    state: 'open',
    forcesPrivate: false,
    overwrites: new Map(),
    delete() {
      channel.state = 'deleted';
      for (const message of channel.messages.values()) message.delete();
    },
    archive: () => void (channel.state = 'archived'),
    revokeAccess: () => void (channel.state = 'revoked'),
    restore: () => void (channel.state = 'open'),
  };
  world.channels.set(channel.id, channel);
  channel.server?.channels.push(channel);
  return channel;
}
