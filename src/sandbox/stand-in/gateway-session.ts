import { randomUUID } from 'node:crypto';
import { GatewayIntentBits, GatewayOpcodes } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import type { Server } from './model.ts';
import { shardOf } from './snowflakes.ts';

const REPLAYABLE_EVENTS = 1000;

/** An identified shard. It outlives its connection, so that the bot can resume it. */
export class GatewaySession {
  readonly id = randomUUID();
  readonly shard: number;
  readonly hearsOfServers: boolean;
  socket?: WebSocket;
  /** When it lapses, if it is not resumed. */
  lapsesAt = Infinity;
  readonly #shardCount: number;
  readonly #recentFrames: string[] = [];
  #sequence = 0;

  constructor(socket: WebSocket, [shard, shardCount]: [number, number], intents: number) {
    this.socket = socket;
    this.shard = shard;
    this.#shardCount = shardCount;
    this.hearsOfServers = Boolean(intents & GatewayIntentBits.Guilds);
  }

  /** Whatever has no server goes to shard 0. */
  serves(server?: Server): boolean {
    return this.shard === (server ? shardOf(server.id, this.#shardCount) : 0);
  }

  dispatch(event: string, data: object | null): void {
    const s = ++this.#sequence;
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s, d: data });
    this.#recentFrames[s % REPLAYABLE_EVENTS] = frame;
    this.socket?.send(frame);
  }

  canReplayAfter(sequence: number): boolean {
    return sequence <= this.#sequence && this.#sequence - sequence <= REPLAYABLE_EVENTS;
  }

  resume(socket: WebSocket, lastSeen: number): void {
    this.socket?.terminate();
    this.socket = socket;
    this.lapsesAt = Infinity;
    for (let s = lastSeen + 1; s <= this.#sequence; s++) {
      socket.send(this.#recentFrames[s % REPLAYABLE_EVENTS] ?? '');
    }
    this.dispatch('RESUMED', {});
  }
}
