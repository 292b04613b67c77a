/** What a tab remembers across a reload. Each tab has its own, so two can be two players. */
interface Memory {
  seat: number;
  /** The index of the open channel. */
  place: number;
  locale: string;
  /** The id of the last message read, by player and channel. */
  lastRead: Record<string, string | undefined>;
}

const key = 'playground';

export const memory: Memory = {
  seat: 0,
  place: 0,
  locale: 'en-US',
  lastRead: {},
  ...(JSON.parse(sessionStorage.getItem(key) ?? '{}') as Partial<Memory>),
};

export function remember(changes: Partial<Memory>): void {
  sessionStorage.setItem(key, JSON.stringify(Object.assign(memory, changes)));
}
