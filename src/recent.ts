/** A map that remembers at least its latest `size` entries, and at most twice as many. */
export class Recent<Value> {
  readonly #size: number;
  #filled = 0;
  #newer = new Map<string, Value>();
  #older = new Map<string, Value>();

  constructor(size: number) {
    this.#size = size;
  }

  get(key: string): Value | undefined {
    return this.#newer.get(key) ?? this.#older.get(key);
  }

  /** A large value can count as many entries. */
  set(key: string, value: Value, weight = 1): void {
    if (this.#filled >= this.#size) {
      [this.#older, this.#newer] = [this.#newer, new Map()];
      this.#filled = 0;
    }
    this.#filled += weight;
    this.#newer.set(key, value);
  }

  /** The remembered value, or else a new one. */
  ensure(key: string, make: () => Value): Value {
    const known = this.get(key);
    if (known !== undefined) return known;
    const value = make();
    this.set(key, value);
    return value;
  }

  delete(key: string): void {
    this.#newer.delete(key);
    this.#older.delete(key);
  }
}
