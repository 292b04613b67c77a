/** The stand-in's state as plain data, so that the playground can outlast a restart as Discord does. */

import { Interaction, type Identity } from './interaction.ts';
import type { Interactions } from './interactions.ts';
import { appearanceOf, newMessage } from './message.ts';
import type { Contents, Emoji, Message, Origin, Player, Reaction, Role, Trigger } from './model.ts';
import type { World } from './world.ts';

const MESSAGES_PER_CHANNEL = 100;

type Status = Pick<Message, 'id' | 'createdAt' | 'editedAt' | 'loading' | 'dismissed'>;

interface SavedMessage extends Status {
  channelId: string;
  contents: Contents;
  origin?: Omit<Origin, 'player'> & { player: string };
  isPrivate: boolean;
}

interface SavedInteraction extends Identity, Pick<Trigger, 'type' | 'command'> {
  playerId: string;
  channelId: string;
  kind: Reaction['kind'];
  originalId?: string;
  messageIds: string[];
}

export interface Saved {
  locales: [playerId: string, locale: Player['locale']][];
  emojis: Emoji[];
  /** By role id. */
  wearers?: Record<string, string[]>;
  messages: SavedMessage[];
  interactions: SavedInteraction[];
}

export function save(world: World, interactions: Interactions): Saved {
  const { players, emojis, channels } = world;
  return {
    locales: [...players.values()].map(({ id, locale }) => [id, locale]),
    emojis: [...emojis.values()],
    wearers: Object.fromEntries(allRoles(world).map(({ id, wearers }) => [id, [...wearers]])),
    messages: [...channels.values()]
      .flatMap(({ messages }) => [...messages.values()].slice(-MESSAGES_PER_CHANNEL))
      .map(saveMessage),
    interactions: interactions.alive().map(saveInteraction),
  };
}

/** The servers, channels and players must have been added already, under the ids that they had. */
export function load(world: World, interactions: Interactions, saved: Saved): void {
  for (const [id, locale] of saved.locales) find(world.players, id).locale = locale;
  for (const emoji of saved.emojis) world.emojis.set(emoji.id, emoji);
  for (const { id, wearers } of allRoles(world))
    saved.wearers?.[id]?.forEach((each) => wearers.add(each));
  for (const message of saved.messages) loadMessage(world, message);
  for (const each of saved.interactions) interactions.keep(loadInteraction(world, each));
}

function allRoles({ servers }: World): Role[] {
  return [...servers.values()].flatMap(({ roles }) => [...roles.values()]);
}

function saveMessage(message: Message): SavedMessage {
  const { id, createdAt, editedAt, loading, dismissed, origin } = message;
  const { isV2, content, embeds, components, attachments } = message;
  return {
    id,
    createdAt,
    editedAt,
    loading,
    dismissed,
    channelId: message.channel.id,
    contents: { isV2, content, embeds, components, attachments },
    origin: origin && { ...origin, player: origin.player.id },
    isPrivate: message.privateTo !== undefined,
  };
}

function loadMessage(world: World, saved: SavedMessage): void {
  const { channelId, contents, origin: savedOrigin, isPrivate, ...status } = saved;
  const channel = find(world.channels, channelId);
  const origin = savedOrigin && { ...savedOrigin, player: find(world.players, savedOrigin.player) };
  const privateTo = isPrivate ? origin?.player : undefined;
  const message = newMessage(world, { channel, origin, privateTo });
  channel.messages.set(status.id, Object.assign(message, status, contents, appearanceOf(contents)));
}

function saveInteraction({
  id,
  token,
  createdAt,
  trigger,
  reaction,
}: Interaction): SavedInteraction {
  return {
    id,
    token,
    createdAt,
    type: trigger.type,
    command: trigger.command,
    playerId: trigger.player.id,
    channelId: trigger.channel.id,
    kind: reaction.kind,
    originalId: reaction.message?.id,
    messageIds: reaction.messages.map((message) => message.id),
  };
}

function loadInteraction(world: World, saved: SavedInteraction): Interaction {
  const { type, command, kind, originalId = '', messageIds } = saved;
  const channel = find(world.channels, saved.channelId);
  const player = find(world.players, saved.playerId);
  const interaction = new Interaction(world, saved, { type, command, player, channel });
  Object.assign(interaction.reaction, {
    kind,
    message: channel.messages.get(originalId),
    messages: messageIds.flatMap((id) => channel.messages.get(id) ?? []),
  });
  return interaction;
}

function find<Item>(items: ReadonlyMap<string, Item>, id: string): Item {
  const item = items.get(id);
  if (!item) throw new Error(`There is no player or channel ${id}.`);
  return item;
}
