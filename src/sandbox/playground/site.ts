import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Asset } from './assets.ts';
import type { Demo } from './demo.ts';
import { readAction, Refusal, refuseStrangers } from './guards.ts';
import { Seat } from './seat.ts';

const commonHeaders = new Map([
  [
    'content-security-policy',
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'same-origin'],
  ['cache-control', 'no-store'],
]);

/**
 * The page's files, and:
 *
 *     GET  /emojis/ID                    an application emoji
 *     GET  /seats/0/snapshots            a WebSocket that sends what that player sees
 *     POST /seats/0/actions              an action, answered with its outcome
 *     GET  /seats/0/files/MESSAGE/NAME   an attachment
 *
 * Server-sent events would not do: each tab would hold one of a browser's six connections.
 */
export class Site {
  readonly #assets: Map<string, Asset>;
  readonly #demo: Demo;
  readonly #saveChat: () => void;
  readonly #seats: Seat[];
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 1 });
  readonly #watchers = new Map<WebSocket, Seat>();

  constructor(assets: Map<string, Asset>, demo: Demo, saveChat: () => void) {
    this.#assets = assets;
    this.#demo = demo;
    this.#saveChat = saveChat;
    this.#seats = demo.players.map((player) => new Seat(demo, player, () => this.publishChange()));
  }

  serve(http: Server): void {
    http.on('request', (request, response) => void this.#answer(request, response));
    http.on('upgrade', (request, socket, head) => this.#watch(request, socket, head));
  }

  publishChange(): void {
    this.#saveChat();
    this.refresh();
  }

  /** Brings every open page up to date. */
  refresh(): void {
    for (const [watcher, seat] of this.#watchers) watcher.send(JSON.stringify(seat.snapshot()));
  }

  close(): void {
    for (const watcher of this.#watchers.keys()) watcher.terminate();
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(commonHeaders);
    try {
      refuseStrangers(request);
      await this.#route(request, response);
    } catch (error) {
      const isRefusal = error instanceof Refusal;
      response.statusCode = isRefusal ? error.status : 500;
      send(response, 'text/plain; charset=utf-8', isRefusal ? error.message : String(error));
    }
  }

  async #route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = ''] = (request.url ?? '').split('?');
    const { seat, resource, messageId, fileName } = this.#locate(path);
    if (request.method === 'POST' && seat && resource === 'actions') {
      const outcome = await seat.perform(await readAction(request));
      return send(response, 'application/json', JSON.stringify(outcome));
    }
    if (request.method === 'GET') {
      const asset = this.#assets.get(path);
      if (asset) return send(response, asset.type, asset.body);
      const emoji = this.#demo.standIn.emojis.find(({ id }) => path === `/emojis/${id}`);
      // An emoji's picture never changes, and fetching it for every frame would make it flicker.
      if (emoji) response.setHeader('cache-control', 'max-age=86400, immutable');
      const file = resource === 'files' ? seat?.file(messageId, fileName) : emoji;
      if (file) return send(response, file.contentType, file.data);
    }
    throw new Refusal(404, `There is nothing to ${request.method} at that address.`);
  }

  #watch(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on('error', () => socket.destroy());
    try {
      refuseStrangers(request);
    } catch {
      return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    }
    const { seat, resource } = this.#locate(request.url ?? '');
    if (!seat || resource !== 'snapshots') return void socket.end('HTTP/1.1 404 Not Found\r\n\r\n');
    this.#sockets.handleUpgrade(request, socket, head, (watcher) => {
      this.#watchers.set(watcher, seat);
      watcher.on('error', () => watcher.terminate());
      watcher.on('close', () => this.#watchers.delete(watcher));
      watcher.send(JSON.stringify(seat.snapshot()));
    });
  }

  #locate(path: string): { seat?: Seat; resource?: string; messageId: string; fileName: string } {
    const [, index, resource, messageId = '', fileName = ''] =
      /^\/seats\/(\d)\/(\w+)(?:\/(\d+)\/([^/]+))?$/.exec(path) ?? [];
    return { seat: this.#seats[Number(index)], resource, messageId, fileName };
  }
}

function send(response: ServerResponse, type: string, body: string | Buffer): void {
  response.setHeader('content-type', type).end(body);
}
