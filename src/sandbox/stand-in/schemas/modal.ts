import { ComponentType as Type } from 'discord-api-types/v10';
import * as z from 'zod';
import { groups, selects } from './choosers.ts';
import { componentId as id, customId, flag, isOrdered, text } from './common.ts';
import { textDisplay } from './components.ts';

const textInput = z
  .strictObject({
    type: z.literal(Type.TextInput),
    id,
    custom_id: customId,
    style: z.literal([1, 2]),
    min_length: z.int().min(0).max(4000).nullish(),
    max_length: z.int().min(1).max(4000).nullish(),
    required: flag,
    value: text(0, 4000).nullish(),
    placeholder: text(0, 100).nullish(),
  })
  .refine((input) => isOrdered(input.min_length, input.max_length), 'Minimum exceeds maximum')
  .refine(({ value, min_length, max_length }) => {
    const { length } = Array.from(value ?? '');
    return length === 0 || (isOrdered(min_length, length) && isOrdered(length, max_length));
  }, 'The value does not fit the field');

const checkbox = z.strictObject({
  type: z.literal(Type.Checkbox),
  id,
  custom_id: customId,
  default: flag,
});

const input = z
  .discriminatedUnion('type', [textInput, checkbox, ...selects, ...groups])
  .refine((each) => !('disabled' in each && each.disabled), 'Nothing in a form can be disabled')
  .refine(
    (each) => !('min_values' in each) || each.min_values !== 0 || each.required === false,
    'A minimum of 0 needs required to be false',
  );

const label = z.strictObject({
  type: z.literal(Type.Label),
  id,
  label: text(1, 45),
  description: text(1, 100).nullish(),
  component: input,
});

export const modal = z.strictObject({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5),
});

export type Modal = z.infer<typeof modal>;
export type Label = z.infer<typeof label>;
