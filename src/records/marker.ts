import { createHmac } from 'node:crypto';
import * as z from 'zod';
import { daysReached } from '../rules/calendar.ts';
import type { Store } from '../store/store.ts';
import { defineTable } from '../store/table.ts';
import type { Reader, Transaction } from '../store/transaction.ts';
import { installation } from './installation.ts';

/** Something that may happen only once on a day. */
export interface Marker {
  day: number;
  what: string;
}

/** By day and keyed hash, so that a marker names nobody. */
export const markers = defineTable('markers', 1, z.object({}));

/** Left by deleting a player's data, which must not give them a second attempt at the day's game. */
export function attemptMarker(game: string, day: number, player: string): Marker {
  return { day, what: `attempt ${game} ${player}` };
}

async function keyOf(reader: Reader, { day, what }: Marker): Promise<string> {
  const { key = '' } = (await reader.consult(installation, 'secret')) ?? {};
  return `${day}:${createHmac('sha256', key).update(`${day} ${what}`).digest('base64url')}`;
}

/** It takes no lock, so a whole server can ask about one marker without queueing. */
export async function hasMarker(reader: Reader, marker: Marker): Promise<boolean> {
  return !!(await reader.consult(markers, await keyOf(reader, marker)));
}

export async function setMarker(transaction: Transaction, marker: Marker): Promise<void> {
  transaction.set(markers, await keyOf(transaction, marker), {});
}

export async function clearMarker(transaction: Transaction, marker: Marker): Promise<void> {
  transaction.delete(markers, await keyOf(transaction, marker));
}

export async function tidyMarkers(store: Store, today: number): Promise<void> {
  const kept = daysReached(today);
  const stale = (await store.keys(markers)).filter((key) => !kept.includes(parseInt(key)));
  await Promise.all(
    stale.map((key) => store.transact(async (transaction) => transaction.delete(markers, key))),
  );
}
