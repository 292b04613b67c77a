import { isDeepStrictEqual } from 'node:util';
import { ApplicationCommandType } from 'discord-api-types/v10';
import { ApiError, invalidField } from './errors.ts';
import { APPLICATION_ID } from './payloads.ts';
import { commandList, type CommandDefinition, type RegisteredCommand } from './schemas/command.ts';
import { parseBody } from './schemas/common.ts';
import type { Settings } from './settings.ts';
import type { Snowflakes } from './snowflakes.ts';

/** The application's commands, either global or on one server. */
export class Registry {
  commands: RegisteredCommand[] = [];
  readonly #ids: Snowflakes;
  readonly #settings: Settings;

  constructor(ids: Snowflakes, settings: Settings) {
    this.#ids = ids;
    this.#settings = settings;
  }

  preset(definitions: unknown): void {
    this.commands = this.#parse(definitions);
  }

  overwrite(body: unknown): RegisteredCommand[] {
    const commands = this.#parse(body);
    const { installTypes } = this.#settings;
    const unavailable = commands.findIndex(({ integration_types }) =>
      integration_types.some((type) => !installTypes.includes(type)),
    );
    if (unavailable >= 0) {
      throw invalidField(`${unavailable}.integration_types`, 'Not enabled for this application');
    }
    if (this.commands.some(isEntryPoint) && !commands.some(isEntryPoint)) {
      throw new ApiError('entryPointRemoved');
    }
    this.commands = commands;
    return commands;
  }

  #parse(definitions: unknown): RegisteredCommand[] {
    return parseBody(commandList, definitions).map((definition) => this.#register(definition));
  }

  /** A command keeps its id for as long as its name, and its version until it changes. */
  #register(definition: CommandDefinition): RegisteredCommand {
    const { type = ApplicationCommandType.ChatInput, name, options } = definition;
    const previous = this.commands.find((each) => each.name === name && each.type === type);
    const command = asStored({
      ...definition,
      id: previous?.id ?? this.#ids.next(),
      application_id: APPLICATION_ID,
      version: previous?.version ?? '',
      type,
      description: definition.description ?? '',
      options: options?.length ? options : undefined,
      default_member_permissions: definition.default_member_permissions ?? null,
      dm_permission: definition.dm_permission ?? true,
      nsfw: definition.nsfw ?? false,
      contexts: definition.contexts ?? null,
      integration_types: definition.integration_types ?? this.#settings.installTypes,
    });
    return isDeepStrictEqual(command, previous)
      ? command
      : { ...command, version: this.#ids.next() };
  }
}

function isEntryPoint({ type }: RegisteredCommand): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

/** Discord drops each translation that equals the default wording. */
function asStored<Json>(command: Json): Json {
  return JSON.parse(
    JSON.stringify(command),
    function (this: Record<string, unknown>, key, value: unknown) {
      if (!key.endsWith('_localizations') || !value) return value;
      const wording = this[key.replace('_localizations', '')];
      return Object.fromEntries(Object.entries(value).filter(([, each]) => each !== wording));
    },
  ) as Json;
}

export function withoutLocalizations(commands: RegisteredCommand[]): unknown {
  return JSON.parse(JSON.stringify(commands), (key, value: unknown) =>
    key.endsWith('_localizations') ? undefined : value,
  );
}
