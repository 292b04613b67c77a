import { english } from './en/index.ts';

/** Everything that a player reads, in one language. */
export type Words = typeof english;

export type CommandName = keyof Words['commands'];

export interface CommandWords {
  title: string;
  description: string;
  options?: Record<string, string>;
  /** Labels for the options' choices. A choice with none is shown as it is typed. */
  choices?: Record<string, string>;
  /** What a game's par counts. */
  unit?: string;
}

export function commandWords(words: Words, name: CommandName): CommandWords {
  return words.commands[name];
}

/** The words for one of Discord's locales. */
export async function wordsFor(_locale: string): Promise<Words> {
  return english;
}
