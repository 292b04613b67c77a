import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { GATHER_COMMITS_MS, inBatches } from '../batches.ts';
import { PROBE, type Address, type Database, type Write } from '../database.ts';
import type { Listing, Reader } from './reader.ts';
import { Thread } from './thread.ts';
import type { Writer } from './writer.ts';

/** All of a process's databases share the two threads, which are costly to start. */
const reader = new Thread<Reader>('reader');
const writer = new Thread<Writer>('writer');
let lastId = 0;

export function sqliteDatabase(path: string): Database {
  const id = ++lastId;
  const commit = inBatches(
    1,
    (commits: Write[][]) => writer.call(id, 'commit', commits),
    GATHER_COMMITS_MS,
  );
  const list = inBatches(1, (listings: Listing[]) => reader.call(id, 'list', listings));
  return {
    schema: 'main',
    location: path,
    async prepare(tables) {
      // It will hold open games' secrets and live tokens, so a folder made here is private.
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      await reader.open(id, path);
      await reader.call(id, 'prepare', tables);
      await writer.open(id, path);
      await writer.call(id, 'prepare', tables);
    },
    probe: () => commit(PROBE),
    read: inBatches(1, (addresses: Address[]) => reader.call(id, 'read', addresses)),
    list: (table, range) => list([table, range]),
    commit,
    scrub: () => writer.call(id, 'scrub'),
    compact: (now, hours) => writer.call(id, 'compact', now, hours),
    isolated: async (access, work) => (await import('./isolated.ts')).isolated(path, access, work),
    async close() {
      // Every commit is already on the disk, so a failure to close loses nothing.
      await reader.call(id, 'close').catch(() => {});
      await writer.call(id, 'close').catch(() => {});
    },
  };
}
