import type { Words } from './index.ts';

type Refusals = Words['refusals'];

/** Why something was not done. It has a name, and is put into words only for its reader. */
export class Refusal<Name extends keyof Refusals = keyof Refusals> {
  readonly name: Name;
  readonly details: unknown[];
  /** The options that may be at fault, the likeliest first. The others can still be applied. */
  blamed: string[] = [];

  constructor(name: Name, ...details: Parameters<Refusals[Name]>) {
    this.name = name;
    this.details = details;
  }

  blaming(...options: string[]): this {
    this.blamed = options;
    return this;
  }

  explain(words: Words): string {
    return (words.refusals[this.name] as (...details: unknown[]) => string)(...this.details);
  }
}

export function isRefusal(value: unknown): value is Refusal {
  return value instanceof Refusal;
}
