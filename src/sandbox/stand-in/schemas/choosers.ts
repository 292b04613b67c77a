import { ComponentType as Type } from 'discord-api-types/v10';
import * as z from 'zod';
import { componentId as id, customId, emoji, flag, isUnique, snowflake, text } from './common.ts';

const option = z.strictObject({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  default: flag,
});

const menuOption = option.extend({ emoji: emoji.nullish() });

export type ChooserOption = z.infer<typeof menuOption>;

const common = { id, custom_id: customId, required: flag };

const menu = {
  ...common,
  placeholder: text(0, 150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: flag,
};

function defaults<Kind extends string>(kind: Kind): z.ZodType<{ id: string; type: Kind }[]> {
  return z.array(z.strictObject({ id: snowflake, type: z.literal(kind) })).max(25);
}

interface Counts {
  type: number;
  options?: ChooserOption[];
  default_values?: unknown[] | null;
  min_values?: number | null;
  max_values?: number | null;
}

function checkCounts(chooser: Counts, context: z.RefinementCtx): void {
  const { type, options, default_values, min_values, max_values } = chooser;
  const available = options?.length ?? Infinity;
  const min = min_values ?? 1;
  const max = max_values ?? (type === Number(Type.CheckboxGroup) ? available : 1);
  const chosen = (default_values ?? options?.filter((each) => each.default) ?? []).length;
  if (!isUnique((options ?? []).map(({ value }) => value)))
    context.addIssue('Values must be unique');
  if (min > max) context.addIssue('Minimum exceeds maximum');
  if (max > available) context.addIssue('Maximum exceeds the number of options');
  if (chosen > max) context.addIssue('More are chosen by default than the maximum');
  if (default_values?.length && chosen < min) context.addIssue('Too few default values');
}

export const selects = [
  z
    .strictObject({
      type: z.literal(Type.StringSelect),
      ...menu,
      options: z.array(menuOption).min(1).max(25),
    })
    .superRefine(checkCounts),
  z
    .strictObject({
      type: z.literal(Type.UserSelect),
      ...menu,
      default_values: defaults('user').nullish(),
    })
    .superRefine(checkCounts),
  z
    .strictObject({
      type: z.literal(Type.ChannelSelect),
      ...menu,
      default_values: defaults('channel').nullish(),
      channel_types: z.array(z.int()).nullish(),
    })
    .superRefine(checkCounts),
] as const;

/** These two exist only in forms. */
export const groups = [
  z
    .strictObject({
      type: z.literal(Type.RadioGroup),
      ...common,
      options: z.array(option).min(2).max(10),
    })
    .superRefine(checkCounts),
  z
    .strictObject({
      type: z.literal(Type.CheckboxGroup),
      ...common,
      options: z.array(option).min(1).max(10),
      min_values: z.int().min(0).max(10).nullish(),
      max_values: z.int().min(1).max(10).nullish(),
    })
    .superRefine(checkCounts),
] as const;

export type Select = z.infer<(typeof selects)[number]>;
export type Chooser = Select | z.infer<(typeof groups)[number]>;
