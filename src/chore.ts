import type { Services } from './command.ts';

/** Work that is done again and again in the background. */
export interface Chore {
  /** Resolves when its first run has ended. */
  started: Promise<void>;
  /** Resolves when the run in hand has ended. */
  stop(): Promise<void>;
}

/** Runs `work` now, and again `everyMs` after each run ends. A string of failures is logged once. */
export function startChore(
  failure: string,
  everyMs: number,
  { clock, log }: Services,
  work: () => Promise<unknown>,
): Chore {
  let isStopped = false;
  let isFailing = false;
  let cancel = (): void => {};

  async function run(): Promise<void> {
    try {
      await work();
      isFailing = false;
    } catch (error) {
      if (!isFailing) log.error({ err: error }, failure);
      isFailing = true;
    }
    if (!isStopped) cancel = clock.after(everyMs, () => void (running = run()));
  }

  let running = run();
  return {
    started: running,
    stop() {
      isStopped = true;
      cancel();
      return running;
    },
  };
}
