/** First come, first served, for each key. */
export class Locks {
  readonly #waiting = new Map<string, (() => void)[]>();

  isHeld(key: string): boolean {
    return this.#waiting.has(key);
  }

  /** Returns nothing if the lock was free. */
  acquire(key: string): Promise<void> | undefined {
    const queue = this.#waiting.get(key);
    if (queue) return new Promise((resolve) => queue.push(resolve));
    this.#waiting.set(key, []);
    return undefined;
  }

  release(key: string): void {
    const next = this.#waiting.get(key)?.shift();
    if (next) next();
    else this.#waiting.delete(key);
  }
}

/**
 * The locks of one transaction. Nothing can deadlock, because it waits for a lock only while it
 * holds none, or while it takes them all in sorted order.
 */
export class HeldLocks {
  /** A lock was busy and could not be waited for, so the work must run again after `retake`. */
  isIncomplete = false;
  readonly #locks: Locks;
  readonly #wanted = new Set<string>();
  readonly #held: string[] = [];
  #waiting: Promise<void> | undefined;
  #isReleased = false;

  constructor(locks: Locks) {
    this.#locks = locks;
  }

  take(key: string): Promise<void> | undefined {
    if (this.#waiting) return this.#waiting.then(() => this.take(key));
    if (this.#isReleased || this.#wanted.has(key)) return undefined;
    this.#wanted.add(key);
    if (this.#held.length === 0 || !this.#locks.isHeld(key)) return this.#acquire(key);
    this.isIncomplete = true;
    return undefined;
  }

  async retake(): Promise<void> {
    await this.#waiting;
    this.#releaseHeld();
    for (const key of [...this.#wanted].sort()) await this.#acquire(key);
    this.isIncomplete = false;
  }

  /** Work that failed may have left a read waiting, whose lock is given back when it comes. */
  release(): void {
    this.#isReleased = true;
    if (this.#waiting) void this.#waiting.then(() => this.#releaseHeld());
    else this.#releaseHeld();
  }

  #acquire(key: string): Promise<void> | undefined {
    this.#held.push(key);
    this.#waiting = this.#locks.acquire(key)?.then(() => (this.#waiting = undefined));
    return this.#waiting;
  }

  #releaseHeld(): void {
    for (const key of this.#held.splice(0)) this.#locks.release(key);
  }
}
