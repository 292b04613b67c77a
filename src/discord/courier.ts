import { RESTJSONErrorCodes as Codes, Routes, type APIInteraction } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import {
  TOKEN_LIFE_MS,
  note,
  type Answer,
  type Arrival,
  type FollowUp,
  type Request,
} from '../command.ts';
import type { Words } from '../words/index.ts';
import { isAutoModded } from './edit.ts';
import { hasCode, type InteractionApi } from './interaction-api.ts';
import { renderCard, renderForm } from './render.ts';
import type { Responder } from './responder.ts';

const REMEMBERED_NOTES = 10_000;
const DEAD_TOKEN = [Codes.UnknownInteraction, Codes.UnknownWebhook, Codes.InvalidWebhookToken];

export interface Envelope {
  interaction: APIInteraction;
  at: number;
  responder: Responder;
  command: string;
  formId: string;
  words: Words;
}

/** Gets answers to Discord, and deals with its refusals. */
export class Courier {
  readonly #api: InteractionApi;
  readonly #log: Logger;
  /** The tokens of private notes that a later one may replace. Forgetting one only leaves it there. */
  readonly #notes = new LRUCache<string, Pick<Request, 'token' | 'at'>>({ max: REMEMBERED_NOTES });

  constructor(api: InteractionApi, log: Logger) {
    this.#api = api;
    this.#log = log;
  }

  async deliver(answer: Answer, envelope: Envelope): Promise<Arrival> {
    const arrival = await this.#send(answer, envelope);
    if (arrival !== 'shown' && answer.kind !== 'form')
      await answer.undo?.().catch(this.#warn('A lost answer could not be undone.', envelope));
    return arrival;
  }

  /** Tries the answer, then without players' text if that was the trouble, then an explanation. */
  async #send(answer: Answer, envelope: Envelope): Promise<Arrival> {
    const { responder, command, words } = envelope;
    let error = await this.#failureOf(answer, envelope);
    if (isAutoModded(error) && answer.kind !== 'form' && answer.card.masked)
      error = await this.#failureOf({ ...answer, card: answer.card.masked() }, envelope);

    // In an overlapping deploy, the other process has answered, and sends the rest.
    if (hasCode(error, Codes.InteractionHasAlreadyBeenAcknowledged)) return 'taken';
    if (error) {
      if (!hasCode(error, ...DEAD_TOKEN))
        await this.#failureOf(note(words.common.notShown(command)), envelope);
      return 'failed';
    }
    if (answer.kind === 'form') return 'shown';

    const isHidden = answer.mustBePublic && responder.isForcedPrivate;
    // An animation says so in its own card.
    const followUp =
      isHidden && !answer.animate ? note(words.notices.forcedPrivate) : answer.followUp;
    if (followUp ?? answer.replaces) {
      await this.#sendTheRest(followUp, answer.replaces, envelope).catch(
        this.#warn('A follow-up was not delivered.', envelope),
      );
    }
    return isHidden ? 'hidden' : 'shown';
  }

  #warn(message: string, { command }: Envelope): (error: unknown) => void {
    return (error) => this.#log.warn({ err: error, command }, message);
  }

  async #failureOf(answer: Answer, { responder, command, formId }: Envelope): Promise<unknown> {
    try {
      if (answer.kind === 'form') return await responder.sendForm(renderForm(answer.form, formId));
      const { kind, card, mustBePublic } = answer;
      return await responder.send(
        kind,
        renderCard(card, command, kind === 'private'),
        mustBePublic,
      );
    } catch (error) {
      if (!hasCode(error, Codes.InteractionHasAlreadyBeenAcknowledged))
        this.#log.warn({ err: error, command }, 'An answer was not delivered.');
      return error;
    }
  }

  async #sendTheRest(
    followUp: FollowUp | undefined,
    replaces: string | undefined,
    envelope: Envelope,
  ): Promise<void> {
    const { interaction, at, responder, command } = envelope;
    if (followUp) {
      const { kind, card } = followUp;
      await responder
        .followUp(renderCard(card, command, kind === 'private'))
        .catch((error: unknown) => {
          if (!isAutoModded(error) || !card.masked) throw error;
          return responder.followUp(renderCard(card.masked(), command, kind === 'private'));
        });
    }
    // After a deferral the note is a follow-up, and its token's own message is the one that was pressed.
    if (!replaces || responder.hasDeferred) return;
    const earlier = this.#notes.get(replaces);
    this.#notes.set(replaces, { token: interaction.token, at });
    if (earlier && at < earlier.at + TOKEN_LIFE_MS)
      await this.#api.call(
        'DELETE',
        Routes.webhookMessage(interaction.application_id, earlier.token),
      );
  }
}
