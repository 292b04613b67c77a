import { MessageFlags } from 'discord-api-types/v10';
import * as z from 'zod';
import { snowflake, text, totalLength } from './common.ts';
import { topLevelComponent } from './components.ts';

const SETTABLE_FLAGS =
  MessageFlags.SuppressEmbeds |
  MessageFlags.Ephemeral |
  MessageFlags.SuppressNotifications |
  MessageFlags.IsComponentsV2;

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
    replied_user: z.boolean().nullish(),
  })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
    'A kind of mention cannot be both parsed and listed',
  );

const embed = z.looseObject({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  author: z.looseObject({ name: text(0, 256) }).nullish(),
  footer: z.looseObject({ text: text(0, 2048) }).nullish(),
  fields: z
    .array(z.looseObject({ name: text(0, 256), value: text(0, 1024) }))
    .max(25)
    .nullish(),
});

export type Embed = z.infer<typeof embed>;

function embedTexts({ title, description, author, footer, fields }: Embed): string[] {
  const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [title, description, author?.name, footer?.text, ...fieldTexts].map((each) => each ?? '');
}

const attachment = z.strictObject({
  id: z.union([snowflake, z.int().nonnegative()]).transform(String),
  filename: text(1, 1024).nullish(),
  description: text(0, 1024).nullish(),
});

/** Discord ignores unknown keys. They are refused here, since each is a misspelling. */
export const messageBody = z.compile(
  z.strictObject({
    content: text(0, 2000).nullish(),
    embeds: z
      .array(embed)
      .max(10)
      .refine((all) => totalLength(all.flatMap(embedTexts)) <= 6000, 'Over 6000 characters in all')
      .nullish(),
    components: z.array(topLevelComponent).nullish(),
    attachments: z.array(attachment).max(10).nullish(),
    allowed_mentions: allowedMentions.nullish(),
    flags: z
      .int()
      .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'Holds a flag that cannot be set')
      .nullish(),
    nonce: z.union([text(1, 25), z.int()]).nullish(),
    enforce_nonce: z.boolean().nullish(),
    tts: z.boolean().nullish(),
  }),
);

export type MessageBody = z.infer<typeof messageBody>;
export type AllowedMentions = z.infer<typeof allowedMentions>;
