import { randomBytes } from 'node:crypto';
import type { Store } from '../store/store.ts';
import * as records from './records.ts';

/** A secret that all of this installation's processes share. It is made when first needed. */
export function installationKey(store: Store): Promise<string> {
  return store.transact(async (transaction) => {
    const existing = await transaction.get(records.installation, 'secret');
    if (existing) return existing.key;
    const key = randomBytes(32).toString('hex');
    transaction.set(records.installation, 'secret', { key });
    return key;
  });
}
