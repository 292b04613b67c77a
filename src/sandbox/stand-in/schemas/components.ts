import { ButtonStyle, ComponentType as Type } from 'discord-api-types/v10';
import * as z from 'zod';
import { invalidField } from '../errors.ts';
import { selects, type Select } from './choosers.ts';
import { componentId as id, customId, emoji, flag, isUnique, text } from './common.ts';

const button = z
  .strictObject({
    type: z.literal(Type.Button),
    id,
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(0, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.nullish(),
    url: text(1, 512)
      .regex(/^(https?|discord):\/\/\S+$/)
      .nullish(),
    disabled: flag,
  })
  .refine(({ label, emoji }) => Boolean(label?.trim() || emoji), 'Needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) =>
      style === ButtonStyle.Link ? url && !custom_id : custom_id && !url,
    'A link button needs a url, any other a custom id, and none may have both',
  );

const row = z
  .strictObject({
    type: z.literal(Type.ActionRow),
    id,
    components: z
      .array(z.discriminatedUnion('type', [button, ...selects]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) =>
      components.length <= 1 || components.every(({ type }) => type === Type.Button),
    'A select needs a row to itself',
  );

export const textDisplay = z.strictObject({
  type: z.literal(Type.TextDisplay),
  id,
  content: text(1, 4000).regex(/\S/, 'Must not be blank'),
});

const picture = {
  media: z.strictObject({ url: text(1, 2048).regex(/^(https?|attachment):\/\/\S+$/) }),
  description: text(1, 1024).nullish(),
  spoiler: flag,
};

const thumbnail = z.strictObject({ type: z.literal(Type.Thumbnail), id, ...picture });

const section = z.strictObject({
  type: z.literal(Type.Section),
  id,
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion('type', [button, thumbnail]),
});

const gallery = z.strictObject({
  type: z.literal(Type.MediaGallery),
  id,
  items: z.array(z.strictObject(picture)).min(1).max(10),
});

const file = z.strictObject({
  type: z.literal(Type.File),
  id,
  file: z.strictObject({ url: z.string().startsWith('attachment://') }),
  spoiler: flag,
});

const separator = z.strictObject({
  type: z.literal(Type.Separator),
  id,
  divider: flag,
  spacing: z.literal([1, 2]).nullish(),
});

const blocks = [row, section, textDisplay, gallery, file, separator] as const;

const container = z.strictObject({
  type: z.literal(Type.Container),
  id,
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler: flag,
});

export const topLevelComponent = z.discriminatedUnion('type', [container, ...blocks]);

export type Component =
  | z.infer<typeof topLevelComponent | typeof button | typeof thumbnail>
  | Select;

/** Every component, nested ones included, in reading order. */
export function flatten(components: readonly Component[], into: Component[] = []): Component[] {
  for (const component of components) {
    into.push(component);
    if ('components' in component) flatten(component.components, into);
    if ('accessory' in component) into.push(component.accessory);
  }
  return into;
}

export function mediaUrls(component: Component): string[] {
  if (component.type === Type.File) return [component.file.url];
  if (component.type === Type.Thumbnail) return [component.media.url];
  if (component.type === Type.MediaGallery) return component.items.map(({ media }) => media.url);
  return [];
}

interface Identified {
  type: number;
  id?: number | null;
  custom_id?: string | null;
}

/** Refuses repeated ids and, as Discord does, numbers the components that have none. */
export function assignIds(components: readonly Identified[]): void {
  const customIds = components.map(({ custom_id }) => custom_id).filter(Boolean);
  const taken = components.map(({ id }) => id).filter(Boolean);
  if (!isUnique(customIds)) throw invalidField('components', 'Custom ids must be unique');
  if (!isUnique(taken)) throw invalidField('components', 'Ids must be unique');
  let next = 1;
  for (const component of components) {
    while (taken.includes(next)) next++;
    component.id ||= next++;
  }
}
