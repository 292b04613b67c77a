import type { Action, Outcome, Snapshot } from '../protocol.ts';
import { byId } from './dom.ts';

const RECONNECT_AFTER_MS = 500;
const STOPPED: Outcome = {
  kind: 'failed',
  reason: 'The playground has stopped. Try again once it is back.',
};

const offlineBanner = byId('offline', HTMLElement);

/** Follows what the player in a seat sees, and reconnects by itself. Returns a function that stops. */
export function watch(
  seat: number,
  onSnapshot: (snapshot: Snapshot) => void,
  onReturn: () => void,
): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  let socket: WebSocket;

  function receive({ data }: MessageEvent<string>): void {
    const snapshot = JSON.parse(data) as Snapshot;
    if (snapshot.isBotOnline && !offlineBanner.hidden) onReturn();
    offlineBanner.hidden = snapshot.isBotOnline;
    onSnapshot(snapshot);
  }

  function retry(): void {
    offlineBanner.hidden = false;
    setTimeout(connect, RECONNECT_AFTER_MS);
  }

  function connect(): void {
    if (signal.aborted) return;
    socket = new WebSocket(`ws://${location.host}/seats/${seat}/snapshots`);
    socket.addEventListener('message', receive, { signal });
    socket.addEventListener('close', retry, { signal });
  }

  connect();
  return () => {
    watching.abort();
    socket.close();
  };
}

export async function send(seat: number, action: Action): Promise<Outcome> {
  if (!offlineBanner.hidden) return STOPPED;
  try {
    const response = await fetch(`/seats/${seat}/actions`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(action),
    });
    if (!response.ok) return { kind: 'failed', reason: await response.text() };
    return (await response.json()) as Outcome;
  } catch {
    return STOPPED;
  }
}
