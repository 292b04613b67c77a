import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  Locale,
} from 'discord-api-types/v10';
import * as z from 'zod';
import { isOrdered, isUnique, snowflake, text, totalLength } from './common.ts';

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((each) => each === each.toLowerCase(), 'Must be lowercase');
const description = text(1, 100);

function localized(value: z.ZodString): z.ZodType<Partial<Record<Locale, string>> | null> {
  return z.partialRecord(z.enum(Locale), value).nullable();
}

const wording = {
  name,
  name_localizations: localized(name).optional(),
  description,
  description_localizations: localized(description).optional(),
};

const choice = z.strictObject({
  name: text(1, 100),
  name_localizations: localized(text(1, 100)).optional(),
  value: z.union([text(1, 100), z.number()]),
});

/** Discord leaves these out when they are false. */
const omittedIfFalse = z
  .boolean()
  .nullable()
  .transform((value) => value || undefined)
  .optional();

const option = z
  .strictObject({
    type: z.int().min(OptionType.String).max(OptionType.Attachment),
    ...wording,
    required: omittedIfFalse,
    autocomplete: omittedIfFalse,
    choices: z.array(choice).max(25).nullish(),
    channel_types: z.array(z.int()).nullish(),
    min_value: z.number().nullish(),
    max_value: z.number().nullish(),
    min_length: z.int().min(0).max(6000).nullish(),
    max_length: z.int().min(1).max(6000).nullish(),
  })
  .refine((each) => !(each.autocomplete && each.choices?.length), 'Autocomplete excludes choices')
  .refine(
    ({ type, choices }) =>
      (choices ?? []).every(
        ({ value }) => (typeof value === 'string') === (type === OptionType.String),
      ),
    'Choices must be of the type of their option',
  )
  .refine(
    (each) =>
      isOrdered(each.min_value, each.max_value) && isOrdered(each.min_length, each.max_length),
    'Minimum exceeds maximum',
  );

export type CommandOption = z.infer<typeof option>;

const options = z
  .array(option)
  .max(25)
  .refine((all) => isUnique(all.map((each) => each.name)), 'Option names must be unique')
  .refine(
    (all) => all.every((each, index) => !each.required || index === 0 || all[index - 1]?.required),
    'Required options must come first',
  );

type Translations = Partial<Record<Locale, string>> | null;

function longest(wording = '', translations?: Translations): string {
  return Object.values(translations ?? {}).reduce((a, b) => (b.length > a.length ? b : a), wording);
}

/** Only the longest translation of each text counts toward a command's size. */
function textsOf(part: {
  name: string;
  name_localizations?: Translations;
  description?: string;
  description_localizations?: Translations;
}): string[] {
  return [
    longest(part.name, part.name_localizations),
    longest(part.description, part.description_localizations),
  ];
}

function optionTexts(option: CommandOption): string[] {
  const choices = (option.choices ?? []).flatMap((each) => [...textsOf(each), `${each.value}`]);
  return [...textsOf(option), ...choices];
}

const common = {
  // A command that was read from Discord may be sent back as it is.
  id: snowflake.optional(),
  application_id: snowflake.optional(),
  version: snowflake.optional(),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  dm_permission: z.boolean().nullish(),
  nsfw: z.boolean().nullish(),
  contexts: z
    .array(z.literal([0, 1, 2]))
    .min(1)
    .nullish(),
  integration_types: z
    .array(z.literal([0, 1]))
    .min(1)
    .nullish(),
};

const slashCommand = z
  .strictObject({
    type: z.literal(ApplicationCommandType.ChatInput).optional(),
    ...common,
    ...wording,
    options: options.nullish(),
  })
  .refine(
    (command) =>
      totalLength([...textsOf(command), ...(command.options ?? []).flatMap(optionTexts)]) <= 8000,
    'Over 8000 characters in all',
  );

const otherCommand = z
  .strictObject({
    type: z.literal([
      ApplicationCommandType.User,
      ApplicationCommandType.Message,
      ApplicationCommandType.PrimaryEntryPoint,
    ]),
    ...common,
    name: text(1, 32),
    name_localizations: localized(text(1, 32)).optional(),
    description: text(0, 100).optional(),
    description_localizations: localized(description).optional(),
    options: z.never().optional(),
    handler: z.literal([1, 2]).optional(),
  })
  .refine(
    ({ type, description, description_localizations }) =>
      type === ApplicationCommandType.PrimaryEntryPoint ||
      !(description || description_localizations),
    'A context menu command has no description',
  );

export const commandList = z
  .array(z.discriminatedUnion('type', [slashCommand, otherCommand]))
  .refine(
    (all) =>
      isUnique(all.map(({ type = ApplicationCommandType.ChatInput, name }) => `${type} ${name}`)),
    'Command names must be unique',
  )
  .refine(
    (all) =>
      all.filter(({ type }) => !type || type === ApplicationCommandType.ChatInput).length <= 100,
    'At most 100 slash commands',
  );

export type CommandDefinition = z.infer<typeof commandList>[number];

export interface RegisteredCommand {
  id: string;
  application_id: string;
  version: string;
  type: ApplicationCommandType;
  name: string;
  description: string;
  name_localizations?: Translations;
  description_localizations?: Translations;
  options?: CommandOption[];
  default_member_permissions: string | null;
  dm_permission: boolean;
  nsfw: boolean;
  contexts: number[] | null;
  integration_types: readonly number[];
}
