/** Each has a folder of the same name, and serves the Discord locales that are listed. */
export const LANGUAGES = {
  en: { name: 'English', locales: ['en-US', 'en-GB'] },
  es: { name: 'Español', locales: ['es-ES', 'es-419'] },
  'pt-BR': { name: 'Português (Brasil)', locales: ['pt-BR'] },
  fr: { name: 'Français', locales: ['fr'] },
  de: { name: 'Deutsch', locales: ['de'] },
  ru: { name: 'Русский', locales: ['ru'] },
  ja: { name: '日本語', locales: ['ja'] },
} as const;

/** Locales whose people type numbers in another way than the rest of their language's. */
export const WITH_OWN_NUMBERS = ['es-419'];

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];
