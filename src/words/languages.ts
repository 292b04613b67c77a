/** Each has a folder of the same name, and serves the Discord locales that are listed. */
export const LANGUAGES = {
  en: { name: 'English', locales: ['en-US', 'en-GB'] },
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];
