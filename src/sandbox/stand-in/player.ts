import { ApplicationCommandType, ComponentType, InteractionType } from 'discord-api-types/v10';
import { addChannel } from './channel.ts';
import { componentTypeOf, select } from './choices.ts';
import type { Button, Menu } from './controls.ts';
import { submissionData } from './form.ts';
import type { Interactions } from './interactions.ts';
import type { Channel, Message, Player } from './model.ts';
import { commandData, isOffered } from './options.ts';
import { resolvedPayload } from './payloads.ts';
import type { RegisteredCommand } from './schemas/command.ts';
import { flatten } from './schemas/components.ts';
import type { World } from './world.ts';

export interface PlayerOptions extends Partial<
  Pick<Player, 'id' | 'name' | 'globalName' | 'locale' | 'isBot' | 'dmsOpen' | 'hasUserInstall'>
> {
  /** A fixed id for the DM channel. */
  dmId?: string;
}

export function addPlayer(
  world: World,
  interactions: Interactions,
  options: PlayerOptions,
): Player {
  const { name = `player${world.players.size + 1}`, globalName = name } = options;

  function canOpen({ state, recipient = player }: Channel): boolean {
    return state !== 'deleted' && recipient === player;
  }

  function registeredIn({ server }: Channel): RegisteredCommand[] {
    return [...world.registry.commands, ...(server?.commands ?? [])];
  }

  function findCommand(channel: Channel, type: number, wanted: string): RegisteredCommand {
    if (!canOpen(channel)) throw new Error(`${name} cannot open that channel.`);
    const command = registeredIn(channel).find(
      (each) => each.name === wanted && each.type === type,
    );
    if (!command) throw new Error(`/${wanted} is not registered.`);
    if (isOffered(command, player, channel, world.settings)) return command;
    throw new Error(`/${wanted} is not offered to ${name} in this channel.`);
  }

  function assertVisible(message: Message | undefined): asserts message is Message {
    if (!message || !player.canSee(message)) throw new Error(`${name} sees no such message.`);
  }

  const player: Player = {
    id: options.id ?? world.ids.next(),
    name,
    globalName,
    locale: options.locale ?? 'en-US',
    isBot: options.isBot ?? false,
    dmsOpen: options.dmsOpen ?? true,
    hasUserInstall: options.hasUserInstall ?? false,
    get dm() {
      return dm;
    },
    sees: (channel) => [...channel.messages.values()].filter((each) => player.canSee(each)),
    canSee: ({ deleted, dismissed, privateTo = player, channel }) =>
      !deleted && !dismissed && privateTo === player && canOpen(channel),
    commandsIn: (channel) =>
      registeredIn(channel).filter((each) => isOffered(each, player, channel, world.settings)),

    async command(channel, command, values = {}, delivery) {
      const registered = findCommand(channel, ApplicationCommandType.ChatInput, command);
      const trigger = { type: InteractionType.ApplicationCommand, player, channel, command };
      return interactions.start(trigger, commandData(registered, values, channel), delivery);
    },

    async userCommand(channel, command, target, delivery) {
      const { id, type } = findCommand(channel, ApplicationCommandType.User, command);
      const resolved = resolvedPayload(channel, [target]);
      const trigger = {
        type: InteractionType.ApplicationCommand,
        player,
        channel,
        command,
        target,
      };
      const data = { id, type, name: command, target_id: target.id, resolved };
      return interactions.start(trigger, data, delivery);
    },

    async press(message, button, delivery) {
      assertVisible(message);
      const { label, customId, disabled } = findButton(message, button);
      if (disabled) throw new Error(`"${label}" is disabled.`);
      if (!customId) throw new Error(`"${label}" is a link.`);
      const { channel } = message;
      const trigger = { type: InteractionType.MessageComponent, player, channel, message };
      const data = componentData(message, customId, ComponentType.Button);
      return interactions.start(trigger, data, delivery);
    },

    async choose(message, wanted, picks, delivery) {
      assertVisible(message);
      const menu = findMenu(message, wanted);
      if (menu.disabled) throw new Error('That menu is disabled.');
      const { channel } = message;
      const { values, players, channels } = select(menu, picks, channel, world.players);
      const trigger = { type: InteractionType.MessageComponent, player, channel, message };
      const data = {
        ...componentData(message, menu.customId, componentTypeOf(menu)),
        values,
        resolved: resolvedPayload(channel, players, channels),
      };
      return interactions.start(trigger, data, delivery);
    },

    async submit(form, answers, delivery) {
      if (form?.openedBy.player !== player) throw new Error(`${name} was shown no such form.`);
      const { channel, message } = form.openedBy;
      const trigger = { type: InteractionType.ModalSubmit, player, channel, message };
      return interactions.start(trigger, submissionData(form, answers, world.players), delivery);
    },
  };
  const dm = addChannel(world, { id: options.dmId, name, recipient: player });
  world.players.set(player.id, player);
  return player;
}

function findButton({ buttons, text }: Message, wanted: string | Button): Button {
  if (typeof wanted !== 'string') return wanted;
  const button = buttons.find((each) => (each.label || each.emoji) === wanted);
  if (button) return button;
  const labels = JSON.stringify(buttons.map((each) => each.label));
  throw new Error(`There is no button "${wanted}" among ${labels}, under:\n${text}`);
}

function findMenu({ menus, text }: Message, wanted: string | Menu): Menu {
  const menu =
    typeof wanted === 'string' ? menus.find((each) => each.placeholder === wanted) : wanted;
  if (menu) return menu;
  const placeholders = JSON.stringify(menus.map((each) => each.placeholder));
  throw new Error(
    `There is no menu ${JSON.stringify(wanted)} among ${placeholders}, under:\n${text}`,
  );
}

function componentData({ components }: Message, customId: string, type: number): object {
  const shown = flatten(components).find(
    (each) => 'custom_id' in each && each.custom_id === customId,
  );
  return { id: shown?.id, custom_id: customId, component_type: type };
}
