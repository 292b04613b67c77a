import { ApplicationCommandOptionType as Type, PermissionFlagsBits } from 'discord-api-types/v10';
import type { Channel, OptionValues, Player, Role } from './model.ts';
import { channelTypeOf, contextOf, installTypesOf, resolvedPayload } from './payloads.ts';
import { permissionsOf } from './roles.ts';
import type { CommandOption, RegisteredCommand } from './schemas/command.ts';
import { isOrdered } from './schemas/common.ts';
import type { Settings } from './settings.ts';

type Named = Player | Channel | Role;
type Value = NonNullable<OptionValues[string]>;

/** Whether Discord's client lists the command for this player in this channel. */
export function isOffered(
  command: RegisteredCommand,
  player: Player,
  channel: Channel,
  settings: Settings,
): boolean {
  const installs = installTypesOf(player, channel, settings);
  return (
    installs.some((type) => command.integration_types.includes(type)) &&
    (command.contexts?.includes(contextOf(channel)) ?? true) &&
    isPermitted(command, player, channel)
  );
}

function isPermitted(command: RegisteredCommand, player: Player, { server }: Channel): boolean {
  const { name, default_member_permissions: permissions } = command;
  if (!server || permissions === null || server.openCommands.includes(name)) return true;
  // "0" admits only administrators.
  const needed = BigInt(permissions) || PermissionFlagsBits.Administrator;
  return (permissionsOf(server, player.id) & needed) === needed;
}

/** The data of a slash command. Throws where Discord's client would not let the player send it. */
export function commandData(
  command: RegisteredCommand,
  values: OptionValues,
  channel: Channel,
): object {
  const { id, name, type, options: declared = [] } = command;
  const missing = declared.find((option) => option.required && values[option.name] === undefined);
  if (missing) throw new Error(`/${name} needs the option "${missing.name}".`);

  const options = Object.entries(values).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const option = declared.find((each) => each.name === key);
    if (!option) throw new Error(`/${name} has no option "${key}".`);
    const sent = typeof value === 'object' ? value.id : value;
    if (!fits(option, value, channel)) {
      throw new Error(`The option "${key}" of /${name} does not take ${JSON.stringify(sent)}.`);
    }
    return [{ name: key, type: option.type, value: sent }];
  });
  const named = Object.values(values).filter((value) => typeof value === 'object');
  return {
    id,
    name,
    type,
    options: options.length > 0 ? options : undefined,
    resolved: resolvedPayload(
      channel,
      named.filter(isPlayer),
      named.filter(isChannel),
      named.filter(isRole),
    ),
  };
}

const isPlayer = (named: Named): named is Player => 'dm' in named;
const isChannel = (named: Named): named is Channel => 'messages' in named;
const isRole = (named: Named): named is Role => 'wearers' in named;

function fits(option: CommandOption, value: Value, { server }: Channel): boolean {
  const { type, choices, min_length, max_length, min_value, max_value } = option;
  if (choices?.length) return choices.some((choice) => choice.value === value);
  switch (typeof value) {
    case 'string': {
      const { length } = Array.from(value);
      return type === Type.String && length >= (min_length || 1) && length <= (max_length ?? 6000);
    }
    case 'number': {
      const isOfType = type === Type.Integer ? Number.isSafeInteger(value) : type === Type.Number;
      return isOfType && isOrdered(min_value, value) && isOrdered(value, max_value);
    }
    case 'boolean':
      return type === Type.Boolean;
    default:
      if (isPlayer(value)) return type === Type.User;
      if (value.server !== server) return false;
      if (isRole(value)) return type === Type.Role;
      return (
        type === Type.Channel && (option.channel_types?.includes(channelTypeOf(value)) ?? true)
      );
  }
}
