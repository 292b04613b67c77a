import { setTimeout as delay } from 'node:timers/promises';

const IN_FLIGHT = 32;

type Act = (index: number) => Promise<unknown>;

/** Runs `count` steps, a fixed number at a time. */
export async function drive(count: number, step: Act, inFlight = IN_FLIGHT): Promise<void> {
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < count) await step(next++);
  };
  await Promise.all(Array.from({ length: inFlight }, worker));
}

/**
 * Starts actions at a steady rate, whether or not the earlier ones have ended, up to a count or for
 * as long as a condition holds. Resolves to the milliseconds that each took.
 */
export async function atRate(
  perSecond: number,
  limit: number | (() => boolean),
  act: Act,
): Promise<number[]> {
  const startedAt = performance.now();
  const waits: Promise<number>[] = [];
  for (let n = 0; ; n++) {
    // A wait counts from when the action was due, so a stall in this process hides nothing.
    const dueAt = startedAt + (n * 1000) / perSecond;
    for (let ms; (ms = dueAt - performance.now()) > 0;) await delay(ms);
    if (typeof limit === 'number' ? n === limit : !limit()) return Promise.all(waits);
    waits.push(act(n).then(() => performance.now() - dueAt));
  }
}
