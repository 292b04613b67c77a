import * as z from 'zod';
import { parseStored, recordName } from '../store/table.ts';
import type { Migration, Transaction } from '../store/transaction.ts';

const perLane = <Value extends z.ZodType>(value: Value): z.ZodTuple<[Value, Value, Value], null> =>
  z.tuple([value, value, value]);
const byGame = z.record(z.string(), z.int());

const session = z.object({
  kind: z.string(),
  practice: z.boolean(),
  id: z.string(),
  turn: z.int(),
  lastCommand: z.string().optional(),
  round: z.int(),
  seed: z.string(),
  server: z.string().optional(),
  moved: z.boolean(),
  state: z.looseObject({ mode: z.string().optional(), names: perLane(z.string()).optional() }),
  playbackFrom: z.number().optional(),
  ending: z
    .object({ gaveUp: z.boolean(), points: z.int().optional(), unseen: z.boolean().optional() })
    .optional(),
});

/** The records that release 1.0.0 wrote, by table. Its `boards` are in boards.ts. */
const schemas = {
  players: z.object({
    /** The one played last comes last. */
    sessions: z.array(session),
    stats: z.record(z.string(), z.unknown()),
    today: z.object({ day: z.int(), played: byGame }),
    servers: z.record(z.string(), z.object({ allTime: byGame, week: z.int(), weekly: byGame })),
    tickets: z.array(z.object({ channel: z.string(), derby: z.string(), spent: z.boolean() })),
  }),
  derbies: z.object({
    id: z.string().regex(/^\d+$/),
    server: z.string().optional(),
    openedAt: z.number(),
    closed: z.boolean(),
    secret: z.string(),
    picks: perLane(z.array(z.string())),
    backers: perLane(z.int()),
  }),
  playbacks: z.object({
    command: z.string(),
    subject: z.array(z.string()),
    screen: z.string(),
    token: z.string(),
    issuedAt: z.number(),
  }),
};

export type Session = z.infer<typeof session>;
export type Old<Table extends keyof typeof schemas> = z.infer<(typeof schemas)[Table]>;

export function fromFormat1<Table extends keyof typeof schemas>(
  table: Table,
  run: (old: Old<Table>, key: string, transaction: Transaction) => Promise<void>,
): Migration {
  const schema: z.ZodType = schemas[table];
  return {
    table,
    from: 1,
    run: (old, key, transaction) =>
      run(parseStored(schema, old, recordName(table, key)) as Old<Table>, key, transaction),
  };
}

/** A format-1 derby went by its command's id in decimal. */
export function derbyId(oldId: string): string {
  return BigInt(oldId).toString(36);
}
