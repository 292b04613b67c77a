import * as z from 'zod';
import { defineTable } from '../store/table.ts';
import type { Transaction } from '../store/transaction.ts';

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;
export const NIGHTS = ['daily', ...WEEKDAYS] as const;

/** The most urgent first. `headcount` follows a game night, and `uncrown` takes the role back early. */
export const JOBS = ['night', 'morning', 'uncrown', 'headcount', 'crown'] as const;

export const PROBLEMS = [
  'noBot',
  'cannotView',
  'cannotSend',
  'channelGone',
  'channelClosed',
  'postRefused',
  'cupOff',
  'pingGone',
  'pingEveryone',
  'pingQuiet',
  'crownGone',
  'crownStuck',
  'crownUnfit',
  'crownPowerful',
  'crownTooHigh',
  'crownAboveYou',
  'crownAboveBot',
  'cannotManageRoles',
  'twoFactor',
] as const;

const due = z.object({
  at: z.number(),
  /** Which of a recurring job's times this is: see src/schedule/timetable.ts. */
  slot: z.int().optional(),
  tries: z.int().optional(),
  firstTriedAt: z.number().optional(),
});

const wearer = z.object({
  player: z.string(),
  role: z.string(),
  isLeaving: z.boolean().optional(),
});

const slots = z.partialRecord(z.enum(JOBS), z.array(z.int()));

const schedule = z.object({
  channel: z.string().optional(),
  night: z.enum(NIGHTS).optional(),
  /** Game night's time, in minutes past midnight. */
  time: z.int().optional(),
  ping: z.string().optional(),
  crown: z.string().optional(),
  /** That of the moderator who chose the channel, for a server with no language of its own. */
  locale: z.string().optional(),

  /** The game nights in a row to which nobody came. */
  emptyNights: z.int(),
  /** The id of the latest game night's cup, until its players have been counted. */
  cup: z.string().optional(),
  /** Those to whom the bot has given the crown's role, or is about to. */
  wearers: z.array(wearer),
  /** The latest failure, by the setting that it concerns. Only a moderator clears that of a `wearer`. */
  problems: z.partialRecord(z.enum(['channel', 'ping', 'crown', 'wearer']), z.enum(PROBLEMS)),
  due: z.partialRecord(z.enum(JOBS), due),
  /** The latest slots that posted, or may have, or moved the crown. */
  done: slots,
  /** The latest slots that went by with no post. */
  skipped: slots.optional(),
});

export type Job = (typeof JOBS)[number];
export type Problem = (typeof PROBLEMS)[number];
export type Due = z.infer<typeof due>;
export type Wearer = z.infer<typeof wearer>;
export type Schedule = z.infer<typeof schedule>;

/** By server id. Change it only through `editSchedule`. */
export const schedules = defineTable('schedules', 1, schedule);

/** An index of what the schedules have due. Its keys, `job:time:server`, sort by time. */
export const agenda = defineTable('agenda', 1, z.object({}));

/** Its one record has the zone and the clock's reading by which the agenda was drawn up. */
export const planning = defineTable('planning', 1, z.object({ zone: z.string(), at: z.number() }));

export function newSchedule(): Schedule {
  return { emptyNights: 0, wearers: [], problems: {}, due: {}, done: {} };
}

export function parseAgendaKey(key: string): { job: Job; at: number; server: string } {
  const [job, at, server = ''] = key.split(':');
  return { job: job as Job, at: Number(at), server };
}

function agendaKeys({ due }: Schedule, server: string): string[] {
  return Object.entries(due).map(
    ([job, { at }]) => `${job}:${String(Math.floor(at)).padStart(14, '0')}:${server}`,
  );
}

/** Lets `edit` change a schedule in place, and keeps the agenda in step. An empty one is not kept. */
export async function editSchedule<Result>(
  transaction: Transaction,
  server: string,
  edit: (schedule: Schedule) => Result | Promise<Result>,
): Promise<Result> {
  const before = (await transaction.get(schedules, server)) ?? newSchedule();
  const after = structuredClone(before);
  const result = await edit(after);
  if (JSON.stringify(after) === JSON.stringify(before)) return result;

  for (const key of agendaKeys(before, server)) transaction.delete(agenda, key);
  for (const key of agendaKeys(after, server)) transaction.set(agenda, key, {});
  const { channel, night, time, ping, crown, due, problems } = after;
  const contents = [
    channel,
    night,
    time,
    ping,
    crown,
    ...Object.values(due),
    ...Object.values(problems),
  ];
  if (contents.some((part) => part !== undefined)) transaction.set(schedules, server, after);
  else transaction.delete(schedules, server);
  return result;
}

/** Has the bot take the role back from some of its wearers, and then forget them. */
export function uncrown(schedule: Schedule, which: (wearer: Wearer) => boolean, now: number): void {
  for (const leaving of schedule.wearers.filter(which)) {
    leaving.isLeaving = true;
    schedule.due.uncrown ??= { at: now };
  }
}

export function uncrownPlayer(
  transaction: Transaction,
  server: string,
  id: string,
  now: number,
): Promise<void> {
  return editSchedule(transaction, server, (edited) =>
    uncrown(edited, ({ player }) => player === id, now),
  );
}
