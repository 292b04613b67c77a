import * as z from 'zod';
import { defineTable } from '../store/table.ts';

const count = z.int().nonnegative();
const pointsByBoard = z.record(z.string(), count);
const perLane = <Value extends z.ZodType>(value: Value): z.ZodTuple<[Value, Value, Value], null> =>
  z.tuple([value, value, value]);

const session = z.object({
  kind: z.string(),
  practice: z.boolean(),
  id: z.string(),
  /** Counts every change, through all rounds. A button is good for one turn. */
  turn: count,
  /** The id of the latest command to bring it up, which is to commands what `turn` is to presses. */
  lastCommand: z.string().regex(/^\d+$/).optional(),
  round: count,
  seed: z.string(),
  /** The server whose boards this game counts for. */
  server: z.string().optional(),
  moved: z.boolean(),
  /** Checked by the game that owns it, when it is played. */
  state: z.unknown(),
  playbackFrom: z.number().optional(),
  ending: z
    .object({
      gaveUp: z.boolean(),
      /** Absent in practice, and past the day's scoring games. */
      points: count.optional(),
      /** The last frame never reached the player. */
      unseen: z.boolean().optional(),
    })
    .optional(),
});

const stats = z.object({
  played: count,
  wins: count,
  results: z.object({ count, sum: count, lowest: count, highest: count }).optional(),
  streak: z.object({ lastDay: count, length: count, longest: count }).optional(),
});

const player = z.object({
  /** The one played last comes last. */
  sessions: z.array(session),
  stats: z.record(z.string(), stats),
  today: z.object({ day: count, played: z.record(z.string(), count) }),
  servers: z.record(
    z.string(),
    z.object({ allTime: pointsByBoard, week: count, weekly: pointsByBoard }),
  ),
  tickets: z.array(
    z.object({ channel: z.string(), derby: z.string(), issuedAt: z.number(), spent: z.boolean() }),
  ),
});

const derby = z.object({
  id: z.string(),
  server: z.string().optional(),
  openedAt: z.number(),
  closed: z.boolean(),
  secret: z.string(),
  mode: z.literal('chaos'),
  names: perLane(z.string()),
  picks: perLane(z.array(z.string())),
  backers: perLane(count),
});

const entries = z.array(z.tuple([z.string(), count]));
const board = z.object({ allTime: entries, week: count, weekly: entries });

const playback = z.object({
  command: z.string(),
  /** Tells the command what is playing. */
  subject: z.array(z.string()),
  shard: count,
  /** Names the message, so that no two playbacks draw on one. */
  screen: z.string(),
  token: z.string(),
  issuedAt: z.number(),
});

export type Session = z.infer<typeof session>;
export type Stats = z.infer<typeof stats>;
export type Player = z.infer<typeof player>;
export type Derby = z.infer<typeof derby>;
export type Board = z.infer<typeof board>;
export type Playback = z.infer<typeof playback>;

export const players = defineTable('players', 1, player);
export const derbies = defineTable('derbies', 1, derby);
export const boards = defineTable('boards', 1, board);
export const playbacks = defineTable('playbacks', 1, playback);
export const installation = defineTable('installation', 1, z.object({ key: z.string() }));

export function newPlayer(): Player {
  return { sessions: [], stats: {}, today: { day: 0, played: {} }, servers: {}, tickets: [] };
}
