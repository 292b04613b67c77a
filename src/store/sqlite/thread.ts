import { Worker, parentPort } from 'node:worker_threads';
import { builtFile } from '../../built-file.ts';

type Methods = Record<string, (...input: never[]) => unknown>;
type Request = [id: number, method: string, input: never[]];
type Reply = [id: number, result: unknown];

/** Calls the functions that a worker serves. An idle one does not keep the process alive. */
export class Thread<Served extends Methods> {
  readonly #worker: Worker;
  readonly #pending = new Map<number, (result: unknown) => void>();
  #lastId = 0;
  #failure: Error | undefined;

  constructor(name: string) {
    // It keeps nothing between calls, and would otherwise let its garbage grow to 48 MB.
    const resourceLimits = { maxYoungGenerationSizeMb: 4 };
    this.#worker = new Worker(builtFile(`${name}.js`), { execArgv: [], resourceLimits });
    this.#worker.on('message', ([id, result]: Reply) => this.#settle(id, result));
    this.#worker.on('error', (error) => {
      this.#failure = error;
      for (const id of this.#pending.keys()) this.#settle(id, error);
    });
    this.#worker.unref();
  }

  call<Method extends keyof Served>(
    method: Method,
    ...input: Parameters<Served[Method]>
  ): Promise<Awaited<ReturnType<Served[Method]>>> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      if (this.#pending.size === 0) this.#worker.ref();
      this.#pending.set(++this.#lastId, (result) =>
        result instanceof Error ? reject(result) : resolve(result as never),
      );
      this.#worker.postMessage([this.#lastId, method, input]);
    });
  }

  #settle(id: number, result: unknown): void {
    this.#pending.get(id)?.(result);
    this.#pending.delete(id);
    if (this.#pending.size === 0) this.#worker.unref();
  }
}

/** The driver's own errors do not all survive the crossing between threads. */
export function plainError(error: unknown): Error {
  return new Error((error as Error).message);
}

/** The worker's end. */
export function answerCalls(methods: Methods): void {
  async function answer([id, method, input]: Request): Promise<void> {
    try {
      parentPort?.postMessage([id, await methods[method]?.(...input)]);
    } catch (error) {
      parentPort?.postMessage([id, plainError(error)]);
    }
  }
  parentPort?.on('message', (request: Request) => void answer(request));
}
