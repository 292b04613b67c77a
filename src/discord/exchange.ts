import { util, type Dispatcher } from 'undici';

export type Call = Pick<Dispatcher.DispatchOptions, 'method' | 'headers' | 'body'> & {
  signal?: AbortSignal;
};

export interface Reply {
  status: number;
  headers: () => Record<string, unknown>;
  text: () => string;
}

/** undici's `request` makes a stream of each reply, which 6,000 unread replies a second cannot afford. */
export function exchange(pool: Dispatcher, path: string, call: Call): Promise<Reply> {
  const { method, headers, body, signal } = call;
  return new Promise((resolve, reject) => {
    let reply: Reply | undefined;
    const chunks: Buffer[] = [];
    // A reply that breaks off has still said how the call went.
    const end = (error?: Error): void => (reply ? resolve(reply) : reject(error));
    pool.dispatch(
      { path, method, headers, body },
      {
        onConnect(abort) {
          if (signal?.aborted) abort();
          signal?.addEventListener('abort', () => abort());
        },
        onHeaders(status, raw) {
          const text = (): string => Buffer.concat(chunks).toString();
          if (status >= 200) reply = { status, headers: () => util.parseHeaders(raw), text };
          return true;
        },
        onData: (chunk) => chunks.push(chunk) > 0,
        onComplete: () => end(),
        onError(error) {
          chunks.length = 0;
          end(error);
        },
      },
    );
  });
}
