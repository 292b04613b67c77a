import { memoise } from '../rules/memoise.ts';

/** A text for each plural category that the language has. A `#` in it stands for the number. */
export type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Grammar {
  /** A number as the language writes it, to two decimals at most. */
  figure: (number: number) => string;
  plural: (count: number, forms: Forms) => string;
  ordinal: (place: number, forms: Forms) => string;
  /** "A, B and C" */
  list: (items: string[]) => string;
  /** "A, B or C" */
  anyOf: (items: string[]) => string;
}

/** Loading locale data slows the start, so each formatter is made on first use. */
function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export const decimalMarkOf = memoise((locale: string) => (0.5).toLocaleString(locale).charAt(1));

export function grammarOf(locale: string, numberLocale = locale): Grammar {
  const numbers = lazy(() => new Intl.NumberFormat(numberLocale, { maximumFractionDigits: 2 }));
  const figure = (number: number): string => numbers().format(number);
  const choose = (type: Intl.PluralRuleType): Grammar['plural'] => {
    const rules = lazy(() => new Intl.PluralRules(locale, { type }));
    return (count, forms) =>
      (forms[rules().select(count)] ?? forms.other).replace(/(?<![\\<-])#/, figure(count));
  };
  const join = (type: Intl.ListFormatType): Grammar['list'] => {
    const lists = lazy(() => new Intl.ListFormat(locale, { type }));
    return (items) => lists().format(items);
  };
  return {
    figure,
    plural: choose('cardinal'),
    ordinal: choose('ordinal'),
    list: join('conjunction'),
    anyOf: join('disjunction'),
  };
}
