import type { Choice, Command, CommandOption, OptionValue } from '../protocol.ts';

interface Reading {
  value?: OptionValue;
  problem?: string;
}

/** Splits options written out as in Discord, such as `mode:classic seed:two words`. */
export function parseOptions(command: Command, text: string): Map<string, string> | undefined {
  const names = command.options.map((option) => option.name).join('|');
  const [unnamed, ...pairs] = ` ${text}`.split(new RegExp(`\\s(${names}):`, 'i'));
  if (unnamed?.trim()) return undefined;
  const typed = new Map<string, string>();
  while (pairs.length > 0) {
    const [name = '', value = ''] = pairs.splice(0, 2);
    typed.set(name.toLowerCase(), value.trim());
  }
  return typed;
}

export function findChoice(choices: Choice[], typed: string): Choice | undefined {
  const wanted = typed.replace(/^[@#](?!everyone$)/, '').toLowerCase();
  return (
    choices.find(({ value }) => String(value).toLowerCase() === wanted) ??
    choices.find(({ name }) => name.toLowerCase() === wanted)
  );
}

export function readOption(
  { name, required, input }: CommandOption,
  typed: string,
  locale: string,
): Reading {
  if (typed === '') return required ? { problem: `${name} needs a value.` } : {};
  const refuse = (wanted: string): Reading => ({ problem: `${name} takes ${wanted}.` });
  switch (input.kind) {
    case 'choice': {
      const names = input.choices.map((choice) => choice.name);
      const list = new Intl.ListFormat('en', { type: 'disjunction' }).format(names);
      const choice = findChoice(input.choices, typed);
      return choice ? { value: choice.value } : refuse(list);
    }
    case 'text': {
      const { minLength = 1, maxLength = 6000 } = input;
      const { length } = Array.from(typed);
      const fits = length >= minLength && length <= maxLength;
      return fits
        ? { value: typed }
        : refuse(`${minLength} to ${maxLength} characters, not ${length}`);
    }
    case 'number': {
      const { whole, min, max } = input;
      const value = readNumber(typed, locale, whole);
      if (value >= (min ?? -Infinity) && value <= (max ?? Infinity)) return { value };
      const from = min === undefined ? '' : ` from ${min}`;
      const upTo = max === undefined ? '' : ` up to ${max}`;
      return refuse(`a ${whole ? 'whole ' : ''}number${from}${upTo}`);
    }
  }
}

/** Thousands may be grouped by spaces, or as the player's language groups them. */
function readNumber(typed: string, locale: string, whole: boolean): number {
  const marks = new Intl.NumberFormat(locale).formatToParts(1_000_000.5);
  const mark = (type: string): string => marks.find((part) => part.type === type)?.value ?? '';
  const [integer = '', ...fractions] = typed.normalize('NFKC').trim().split(mark('decimal'));
  const groups = integer.replaceAll(mark('group'), ' ');
  const isPlain = /^[-+]?(\d+|\d{1,3}( \d{3})+)$/.test(groups);
  if (!isPlain || (whole && fractions.length > 0)) return NaN;
  return Number([groups.replaceAll(' ', ''), ...fractions].join('.'));
}
