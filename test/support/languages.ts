import { english } from '../../src/words/en/index.ts';

/** The paths of the lines for which a language falls back to English. */
export async function lacking(code: string): Promise<string[]> {
  const walk = (original, own, path: string[]): string[] => {
    if (own === undefined) return [path.join('.')];
    if (original?.constructor !== Object) return [];
    return Object.keys(original).flatMap((key) => walk(original[key], own[key], [...path, key]));
  };
  return code === 'en'
    ? []
    : walk(english, (await import(`../../src/words/${code}/index.ts`)).words, []);
}
