/** A map that remembers at least its latest `size` entries, and at most twice as many. */
export class Recent<Value> {
  readonly #size: number;
  readonly #weigh: (value: Value) => number;
  #filled = 0;
  #newer = new Map<string, Value>();
  #older = new Map<string, Value>();

  /** By `weigh`, a large value can count as many entries. */
  constructor(size: number, weigh: (value: Value) => number = () => 1) {
    this.#size = size;
    this.#weigh = weigh;
  }

  get(key: string): Value | undefined {
    return this.#newer.get(key) ?? this.#older.get(key);
  }

  set(key: string, value: Value): void {
    if (this.#filled >= this.#size) {
      [this.#older, this.#newer] = [this.#newer, new Map()];
      this.#filled = 0;
    }
    const replaced = this.#newer.get(key);
    this.#filled += this.#weigh(value) - (replaced === undefined ? 0 : this.#weigh(replaced));
    this.#older.delete(key);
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
