export const POSTS_A_MINUTE = 10;

const MINUTE_MS = 60_000;

/**
 * Counts the messages that each member or channel has caused in the last minute. Memory is enough,
 * because Discord sends all of a server's interactions to one process.
 */
export class Allowance {
  readonly #perMinute: number;
  /** The times of each one's posts. Whoever posted longest ago comes first. */
  readonly #posts = new Map<string, number[]>();

  constructor(perMinute = POSTS_A_MINUTE) {
    this.#perMinute = perMinute;
  }

  /** Uses up one post. If there is none left, it returns the time at which there will be. */
  take(member: string, now: number): number | undefined {
    const isRecent = (time: number): boolean => Math.abs(now - time) < MINUTE_MS;
    for (const [other, times] of this.#posts) {
      if (times.some(isRecent)) break;
      this.#posts.delete(other);
    }
    const times = this.#posts.get(member)?.filter(isRecent) ?? [];
    if (times.length >= this.#perMinute) return Math.min(...times) + MINUTE_MS;
    this.#posts.delete(member);
    this.#posts.set(member, [...times, now]);
    return undefined;
  }

  /** For a post that was not made after all. */
  giveBack(member: string): void {
    this.#posts.get(member)?.pop();
  }
}
