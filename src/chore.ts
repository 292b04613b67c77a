import type { Activity } from './activity.ts';
import type { Services } from './command.ts';

const HOUR_MS = 3_600_000;

/** Work that resolves to this is not run again. */
export const DONE = Symbol('done');

/** Work that is done again and again in the background. */
export interface Chore {
  /** Resolves when its first run has ended. */
  started: Promise<void>;
  /** Resolves when the run in hand has ended. */
  stop(): Promise<void>;
}

/**
 * Runs `work` now, and again `everyMs` after each run ends. A string of failures is logged once.
 * While `activity` is quiet it runs only on the hour, so that all chores wake the database together.
 */
export function startChore(
  failure: string,
  everyMs: number,
  { clock, log }: Services,
  work: (stopping: AbortSignal) => Promise<unknown>,
  activity?: Activity,
): Chore {
  const stopping = new AbortController();
  const hourNow = (): number => Math.floor(clock.now() / HOUR_MS);
  let lastHour: number | undefined;
  let isFailing = false;
  let cancel = (): void => {};

  async function run(): Promise<void> {
    lastHour = hourNow();
    try {
      if ((await work(stopping.signal)) === DONE) return;
      isFailing = false;
    } catch (error) {
      if (!isFailing && !stopping.signal.aborted) log.error({ err: error }, failure);
      isFailing = true;
    }
    wait();
  }

  function wait(): void {
    if (stopping.signal.aborted) return;
    const untilHourMs = activity ? HOUR_MS - (clock.now() % HOUR_MS) : Infinity;
    cancel = clock.after(Math.min(everyMs, untilHourMs), () => {
      if (activity?.isQuiet() && !isFailing && hourNow() === lastHour) wait();
      else running = run();
    });
  }

  let running = run();
  return {
    started: running,
    stop() {
      stopping.abort();
      cancel();
      return running;
    },
  };
}
