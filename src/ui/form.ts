export interface Field {
  name: string;
  label: string;
  hint?: string;
  value?: string;
  placeholder?: string;
  isOptional?: boolean;
}

export interface Form {
  title: string;
  preface?: string;
  fields: Field[];
}

/** Well above anything valid, so that the bot can say what is wrong instead of cutting it off. */
export const LONGEST_INPUT = 200;

/** The usual form, which asks one thing. */
export function question(title: string, label: string, hint?: string): Form {
  return { title, fields: [{ name: 'answer', label, hint }] };
}
