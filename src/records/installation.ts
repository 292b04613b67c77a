import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import type { Store } from '../store/store.ts';
import { defineTable } from '../store/table.ts';

export const installation = defineTable('installation', 1, z.object({ key: z.string() }));

/** A secret that all of this installation's processes share. It is made when first needed. */
export async function installationKey(store: Store): Promise<string> {
  const known = await store.consult(installation, 'secret');
  if (known) return known.key;
  return store.transact(async (transaction) => {
    const secret = (await transaction.get(installation, 'secret')) ?? {
      key: randomBytes(32).toString('hex'),
    };
    transaction.set(installation, 'secret', secret);
    return secret.key;
  });
}
