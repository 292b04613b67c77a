const MOST_IN_BATCH = 250;

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Turns a function of many items into a function of one. Items share a call if they arrive in the
 * same turn of the event loop, or while `lanes` calls are already under way. An `Error` among
 * the results fails that item alone.
 */
export function inBatches<Item, Result>(
  lanes: number,
  run: (items: Item[]) => Promise<(Result | Error)[]>,
): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let running = 0;
  let isScheduled = false;

  function schedule(): void {
    if (isScheduled || running === lanes || queue.length === 0) return;
    isScheduled = true;
    setImmediate(() => void send());
  }

  async function send(): Promise<void> {
    const batch = queue.splice(0, MOST_IN_BATCH);
    isScheduled = false;
    running++;
    schedule();
    try {
      const results = await run(batch.map(({ item }) => item));
      batch.forEach((waiting, index) => {
        const result = results[index] as Result | Error;
        if (result instanceof Error) waiting.reject(result);
        else waiting.resolve(result);
      });
    } catch (error) {
      for (const waiting of batch) waiting.reject(error);
    }
    running--;
    schedule();
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      schedule();
    });
}
