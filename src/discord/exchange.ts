import type { Dispatcher } from 'undici';

export interface Received {
  status: number;
  rawHeaders: Buffer[];
  chunks: Buffer[];
}

/** undici's own `request` makes a stream of each reply and parses its headers, and few are read. */
export function exchange(
  dispatcher: Dispatcher,
  request: Dispatcher.DispatchOptions,
): Promise<Received> {
  return new Promise((resolve, reject) => {
    const received: Received = { status: 0, rawHeaders: [], chunks: [] };
    dispatcher.dispatch(request, {
      onConnect() {},
      onHeaders(status, rawHeaders) {
        received.status = status;
        received.rawHeaders = rawHeaders;
        return true;
      },
      onData(chunk) {
        received.chunks.push(chunk);
        return true;
      },
      onComplete: () => resolve(received),
      // A reply that breaks off has still said how the call went.
      onError: (error) => (received.status >= 200 ? resolve(received) : reject(error)),
    });
  });
}

export async function jsonOf({ chunks }: Received): Promise<unknown> {
  return JSON.parse(Buffer.concat(chunks).toString());
}
