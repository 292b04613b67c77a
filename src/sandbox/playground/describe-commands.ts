import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
} from 'discord-api-types/v10';
import type {
  CommandOption as RegisteredOption,
  Player,
  Server,
  RegisteredCommand,
} from '../stand-in/index.ts';
import type { Choice, Command, CommandOption, Option } from './protocol.ts';

type Locale = Player['locale'];

export function describeCommands(
  commands: RegisteredCommand[],
  locale: Locale,
  players: Player[],
  server?: Server,
): Command[] {
  return commands
    .filter(({ type }) => type === ApplicationCommandType.ChatInput)
    .map(({ name, description, description_localizations, options = [] }) => ({
      name,
      description: description_localizations?.[locale] ?? description,
      options: options.map((option) => ({
        name: option.name,
        description: option.description_localizations?.[locale] ?? option.description,
        required: option.required ?? false,
        input: describeInput(option, locale, players, server),
      })),
    }));
}

export function describeUserCommands(commands: RegisteredCommand[], locale: Locale): Option[] {
  return commands
    .filter(({ type }) => type === ApplicationCommandType.User)
    .map(({ name, name_localizations }) => ({
      label: name_localizations?.[locale] ?? name,
      value: name,
    }));
}

function asChoice({ id, name }: { id: string; name: string }): Choice {
  return { name, value: id };
}

function describeInput(
  option: RegisteredOption,
  locale: Locale,
  players: Player[],
  server?: Server,
): CommandOption['input'] {
  if (option.choices?.length) {
    const choices = option.choices.map(({ name, name_localizations, value }) => ({
      name: name_localizations?.[locale] ?? name,
      value,
    }));
    return { kind: 'choice', choices };
  }
  switch (option.type) {
    case OptionType.User:
      return { kind: 'choice', choices: players.map(asChoice) };
    case OptionType.Channel:
      return { kind: 'choice', choices: (server?.channels ?? []).map(asChoice) };
    case OptionType.Role:
      return { kind: 'choice', choices: [...(server?.roles.values() ?? [])].map(asChoice) };
    case OptionType.Boolean: {
      const choices = [true, false].map((value) => ({ name: String(value), value }));
      return { kind: 'choice', choices };
    }
    case OptionType.Integer:
    case OptionType.Number:
      return {
        kind: 'number',
        whole: option.type === OptionType.Integer,
        min: option.min_value ?? undefined,
        max: option.max_value ?? undefined,
      };
    default:
      return {
        kind: 'text',
        minLength: option.min_length ?? undefined,
        maxLength: option.max_length ?? undefined,
      };
  }
}
