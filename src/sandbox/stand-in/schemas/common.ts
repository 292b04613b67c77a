import * as z from 'zod';
import { invalidBody } from '../errors.ts';

/** Discord does not say how it counts characters, so this takes the strictest unit, UTF-16. */
export function text(min: number, max: number): z.ZodString {
  return z
    .string()
    .refine(
      ({ length }) => length >= min && length <= max,
      `Must be between ${min} and ${max} in length`,
    );
}

export const snowflake = z.string().regex(/^\d{1,20}$/);
export const customId = text(1, 100);
export const componentId = z.int32().nonnegative().nullish();

// The compiler's target predates the v flag, which Node 20 has.
const UNICODE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');
const EMOJI_PRESENTATION = '\uFE0F';

export const flag = z.boolean().nullish();

export const emoji = z
  .strictObject({ id: snowflake.nullish(), name: text(1, 32), animated: flag })
  .refine(
    ({ id, name }) =>
      Boolean(id) || UNICODE_EMOJI.test(name) || UNICODE_EMOJI.test(name + EMOJI_PRESENTATION),
    'Invalid emoji',
  );

export function isUnique(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function isOrdered(min?: number | null, max?: number | null): boolean {
  return (min ?? -Infinity) <= (max ?? Infinity);
}

export function totalLength(texts: readonly (string | null | undefined)[]): number {
  return texts.reduce((sum, each) => sum + (each?.length ?? 0), 0);
}

/** Throws error 50035 if the body does not fit. */
export function parseBody<Output>(schema: z.ZodType<Output>, body: unknown): Output {
  const result = schema.safeParse(body);
  if (!result.success) throw invalidBody(result.error.issues);
  return result.data;
}
