import { idOf, type Address, type Write } from './database.ts';
import { encode, type Versioned } from './table.ts';

/** What a transaction knows of one record. */
export interface Entry extends Address {
  /** The text that was read (`null`: there was none), which must still be there at the commit. */
  expected?: string | null;
  /** That text came from memory, and another process may have changed it since. */
  isAssumed?: boolean;
  reading?: Promise<void>;
  /** The record as the transaction now sees it (`null`: there is none). */
  current?: Versioned | null;
  isValid?: boolean;
  isWritten?: boolean;
  isMigrating?: boolean;
  add?: number;
}

/** The reads and writes of one run of a transaction's work. */
export class Draft {
  /** The work saw something that cannot be committed, and must run again. */
  isSpoiled = false;
  readonly entries = new Map<string, Entry>();

  entry(table: string, key: string): Entry {
    const id = idOf({ table, key });
    let entry = this.entries.get(id);
    if (!entry) this.entries.set(id, (entry = { table, key }));
    return entry;
  }

  /** Notes what was read. A record that reads differently the second time spoils the draft. */
  expect(entry: Entry, text: string | null): void {
    if (entry.expected !== undefined && entry.expected !== text) this.isSpoiled = true;
    entry.expected = text;
  }

  /** There are none unless one of them changes something. */
  writes(): Write[] {
    const writes = Array.from(this.entries.values(), toWrite);
    return writes.some(({ text, add }) => text !== undefined || add !== undefined) ? writes : [];
  }
}

function toWrite({ table, key, expected, current, isWritten, add }: Entry): Write {
  if (add) return isWritten ? { table, key, text: String(add) } : { table, key, add };
  if (!isWritten) return { table, key, expected };
  const text = current ? encode(current) : null;
  return text === expected ? { table, key, expected } : { table, key, expected, text };
}
