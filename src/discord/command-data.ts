import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  type APIApplicationCommandBasicOption,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as CommandData,
} from 'discord.js';
import type { Command } from '../command.ts';
import type { Option } from '../ui/option.ts';
import { commandWords, type CommandWords, type Words } from '../words/index.ts';

export type { CommandData };

/** A command as Discord wants it registered. */
export function describeCommand({ name, options }: Command, words: Words): CommandData {
  const own = commandWords(words, name);
  return {
    type: ApplicationCommandType.ChatInput,
    name,
    description: own.description,
    options: options?.map((option) => describeOption(option, own)),
  };
}

function describeOption(
  { name, type, choices, range, longest }: Option,
  words: CommandWords,
): APIApplicationCommandBasicOption {
  const description = words.options?.[name] ?? name;
  if (type === 'player') return { type: OptionType.User, name, description };
  if (type === 'number') {
    const limits = { min_value: range?.lowest, max_value: range?.highest };
    return { type: OptionType.Integer, name, description, ...limits };
  }
  return {
    type: OptionType.String,
    name,
    description,
    max_length: longest,
    choices: choices?.map((value) => ({ name: words.choices?.[value] ?? value, value })),
  };
}
