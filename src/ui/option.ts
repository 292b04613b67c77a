import type { Range } from '../rules/typed.ts';

/** One option of a slash command. Every option is optional, and its description is in the words. */
export interface Option {
  name: string;
  type: 'text' | 'number' | 'player' | 'channel' | 'role';
  choices?: readonly string[];
  range?: Range;
  /** The most characters that a text may have. */
  longest?: number;
  /** A game's option can stand for the player's later matches too, until they give another. */
  remembered?: 'always' | 'withoutSeed';
}

/** The options that were given, by name. */
export type Options = Record<string, string>;
