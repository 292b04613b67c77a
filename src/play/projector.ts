import type { Playback } from './records.ts';
import type { Message } from '../views/message.ts';
import type { Command, Request, Services } from './command.ts';
import { deletePlayback, playOut, type Delivery, type Show } from './playback.ts';
import * as records from './records.ts';

/** Until then, a stored token may belong to an answer that is still on its way to Discord. */
const ACKNOWLEDGED_WITHIN_MS = 3000;

export type EditMessage = (token: string, message: Message) => Promise<Delivery>;

interface Running {
  stop(): void;
  ended: Promise<void>;
}

/** Runs this process's playbacks, at most one on each message. */
export class Projector {
  readonly #services: Services;
  readonly #edit: EditMessage;
  readonly #running = new Map<string, Running>();
  #isStopped = false;

  constructor(services: Services, edit: EditMessage) {
    this.#services = services;
    this.#edit = edit;
  }

  get count(): number {
    return this.#running.size;
  }

  isPlayingOn(screen: string): boolean {
    return this.#running.has(screen);
  }

  /** Its record stays, for `resume` to clear away. */
  stopOn(screen: string): void {
    this.#running.get(screen)?.stop();
  }

  /** Takes over from whatever is playing on that message. */
  play(show: Show, outlet: Request['outlet'], notBefore = 0): void {
    if (this.#isStopped) return;
    const { clock, log } = this.#services;
    let isStopped = false;
    let wake = (): void => {};

    const waitUntil = async (time: number): Promise<boolean> => {
      const wait = Math.max(time, notBefore) - clock.now();
      if (wait > 0 && !isStopped) {
        await new Promise<void>((resolve) => {
          const cancel = clock.after(wait, resolve);
          wake = () => {
            cancel();
            resolve();
          };
        });
      }
      return !isStopped;
    };
    const edit = (message: Message): Promise<Delivery> => this.#edit(outlet.token, message);

    const previous = this.#running.get(outlet.screen);
    previous?.stop();
    const running: Running = {
      stop() {
        isStopped = true;
        wake();
      },
      ended: Promise.resolve(previous?.ended)
        .then(() => playOut(show, outlet, { edit, waitUntil }, this.#services))
        .catch((error: unknown) => log.error({ err: error }, 'A playback failed.'))
        .finally(() => {
          if (this.#running.get(outlet.screen) === running) this.#running.delete(outlet.screen);
        }),
    };
    this.#running.set(outlet.screen, running);
  }

  /** Picks up stored playbacks that nobody here is running, such as those from before a restart. */
  async resume(
    commands: Map<string, Command>,
    isOurs: (playback: Playback) => boolean,
  ): Promise<void> {
    const { store, log } = this.#services;
    for (const key of await store.keys(records.playbacks)) {
      if (this.#isStopped) return;
      try {
        const playback = await store.get(records.playbacks, key);
        if (playback && isOurs(playback))
          await this.#resumeOne(playback, commands.get(playback.command));
      } catch (error) {
        log.error({ err: error }, 'A playback could not be resumed.');
      }
    }
  }

  async #resumeOne(playback: Playback, command: Command | undefined): Promise<void> {
    if (!command?.resume || this.isPlayingOn(playback.screen)) return;
    const show = await command.resume(playback.subject, this.#services);
    if (!show) {
      await this.#services.store.transact((transaction) =>
        deletePlayback(transaction, playback.subject),
      );
    } else if (!this.isPlayingOn(playback.screen)) {
      this.play(show, playback, playback.issuedAt + ACKNOWLEDGED_WITHIN_MS);
    }
  }

  /** What is stopped here stays in the store, for the next start. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    const running = [...this.#running.values()];
    for (const each of running) each.stop();
    await Promise.all(running.map(({ ended }) => ended));
  }
}
