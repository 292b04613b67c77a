import { LRUCache } from 'lru-cache';

/** Remembers the latest 2,000 results, by their first argument unless `keyOf` says otherwise. */
export function memoise<Input extends [{}, ...unknown[]], Result extends {}>(
  compute: (...input: Input) => Result,
  keyOf: (...input: Input) => {} = (...[first]) => first,
): (...input: Input) => Result {
  const known = new LRUCache<{}, Result>({ max: 2000 });
  return (...input) => {
    const key = keyOf(...input);
    let result = known.get(key);
    if (result === undefined) known.set(key, (result = compute(...input)));
    return result;
  };
}
