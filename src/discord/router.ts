import { RESTJSONErrorCodes as Codes, type Interaction } from 'discord.js';
import { note, type Answer, type Command, type Services } from '../play/command.ts';
import type { Projector } from '../play/projector.ts';
import { UnreadableRecord } from '../store/table.ts';
import { StoreUnavailable } from '../store/store.ts';
import { commonWords as words } from '../words/en/common.ts';
import { readInteraction, type Incoming } from './incoming.ts';
import { hasCode, type InteractionApi } from './interaction-api.ts';
import { isBlocked } from './outbound.ts';
import { Responder } from './responder.ts';

/** The gateway repeats only recent events. A later repeat is stopped by the game's turn. */
const REMEMBERED_INTERACTIONS = 5000;
const DEAD_TOKEN = [Codes.UnknownInteraction, Codes.UnknownWebhook, Codes.InvalidWebhookToken];

export type Result = 'answered' | 'error' | 'undelivered';

export interface RouterParts {
  commands: Map<string, Command>;
  services: Services;
  projector: Projector;
  api: InteractionApi;
  /** Marks the playbacks started here, so that the same shard's host resumes them. */
  homeShard: number;
  observe?: (command: string, result: Result, seconds: number) => void;
}

/** The one way in for every interaction, and the one place where a failure becomes an answer. */
export class Router {
  readonly #parts: RouterParts;
  readonly #inHand = new Set<Promise<void>>();
  #seen = new Set<string>();
  #seenEarlier = new Set<string>();

  constructor(parts: RouterParts) {
    this.#parts = parts;
  }

  get count(): number {
    return this.#inHand.size;
  }

  receive(interaction: Interaction): void {
    if (this.#isRepeat(interaction.id)) return;
    const handling = this.#handle(interaction)
      .catch((error: unknown) =>
        this.#parts.services.log.error({ err: error }, 'An interaction was dropped.'),
      )
      .finally(() => this.#inHand.delete(handling));
    this.#inHand.add(handling);
  }

  async drain(): Promise<void> {
    await Promise.all(this.#inHand);
  }

  #isRepeat(id: string): boolean {
    if (this.#seen.has(id) || this.#seenEarlier.has(id)) return true;
    if (this.#seen.size >= REMEMBERED_INTERACTIONS)
      [this.#seenEarlier, this.#seen] = [this.#seen, new Set()];
    this.#seen.add(id);
    return false;
  }

  async #handle(interaction: Interaction): Promise<void> {
    const { commands, services, projector, api, homeShard, observe } = this.#parts;
    const startedAt = performance.now();
    const incoming = readInteraction(interaction, homeShard, services.clock.now());
    const { request, canUpdate } = incoming;
    const command = commands.get(incoming.command);
    const name = command?.name ?? 'help';
    const audience = command?.isPrivate?.(request) ? 'private' : 'public';
    const responder = new Responder(
      api,
      services.clock,
      interaction,
      canUpdate ? 'update' : audience,
    );

    let result: Result = 'answered';
    let answer: Answer;
    try {
      answer = (command && (await ask(command, incoming, services))) ?? note(words.unknown);
    } catch (error) {
      services.log.error({ err: error, command: name }, 'A command failed.');
      result = 'error';
      answer = note(explain(error));
    }

    const isDelivered = await this.#deliver(responder, answer, name);
    const { outlet } = request;
    if (answer.kind !== 'form' && answer.show) {
      // A race that could not be shown still has to be run and counted.
      if (isDelivered || !projector.isPlayingOn(outlet.screen)) projector.play(answer.show, outlet);
    } else if (answer.kind === 'update' && isDelivered) {
      // A last frame that is still being retried must not paint over this newer board.
      projector.stopOn(outlet.screen);
    }
    observe?.(name, isDelivered ? result : 'undelivered', (performance.now() - startedAt) / 1000);
  }

  /** Tries the answer, then without players' text if that was the trouble, then an explanation. */
  async #deliver(responder: Responder, answer: Answer, command: string): Promise<boolean> {
    const failureOf = (attempt: Answer): Promise<unknown> =>
      responder.send(attempt).catch((error: unknown) => {
        this.#parts.services.log.warn({ err: error, command }, 'An answer was not delivered.');
        return error;
      });

    let error = await failureOf(answer);
    if (isBlocked(error) && answer.kind !== 'form' && answer.message.masked) {
      error = await failureOf({ kind: answer.kind, message: answer.message.masked() });
    }
    if (error && !hasCode(error, ...DEAD_TOKEN)) await failureOf(note(words.notShown(command)));
    return !error;
  }
}

function ask(
  command: Command,
  { request, options, press }: Incoming,
  services: Services,
): ReturnType<NonNullable<Command['press']>> {
  return press
    ? command.press?.(request, press, services)
    : command.run(request, options, services);
}

function explain(error: unknown): string {
  if (error instanceof StoreUnavailable) return words.storeDown;
  return error instanceof UnreadableRecord ? words.unreadable : words.unexpected;
}
