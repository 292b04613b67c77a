import { randomUUID } from 'node:crypto';
import {
  ApplicationIntegrationType,
  InteractionResponseType as Answer,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import type { Draft } from './contents.ts';
import { ApiError, invalidField } from './errors.ts';
import { readForm } from './form.ts';
import { TOKEN_DEFAULT } from './mentions.ts';
import { newMessage, showPlaceholder, writeMessage } from './message.ts';
import type { Message, Reaction, Trigger } from './model.ts';
import { installTypesOf, originPayload } from './payloads.ts';
import type { Callback } from './schemas/callback.ts';
import type { World } from './world.ts';

export const DEADLINE_MS = 3000;
const USER_INSTALL_FOLLOW_UPS = 5;

type Outcome = Pick<Reaction, 'kind' | 'message' | 'form'>;

export interface Identity {
  id: string;
  token: string;
  createdAt: number;
}

export function newIdentity({ ids, clock }: World, laterByMs = 0): Identity {
  const id = ids.next(laterByMs);
  // As long as a real token, since the bot may have to store it.
  const secret = `interaction:${id}:`.padEnd(162, randomUUID());
  return { id, token: Buffer.from(secret).toString('base64url'), createdAt: clock.now() };
}

/** One interaction, and what its token may do. */
export class Interaction {
  readonly id: string;
  readonly token: string;
  readonly createdAt: number;
  readonly trigger: Trigger;
  readonly installTypes: ApplicationIntegrationType[];
  readonly reaction: Reaction = { kind: 'failed', messages: [], calls: 0 };
  readonly #world: World;
  #onSettled?: () => void;
  #followUps = 0;

  constructor(world: World, identity: Identity, trigger: Trigger, onSettled?: () => void) {
    this.#world = world;
    this.#onSettled = onSettled;
    this.id = identity.id;
    this.token = identity.token;
    this.createdAt = identity.createdAt;
    this.trigger = trigger;
    this.installTypes = installTypesOf(trigger.player, trigger.channel, world.settings);
  }

  get acknowledged(): boolean {
    return this.reaction.kind !== 'failed';
  }

  /** Ends the wait for a callback. */
  settle(): void {
    this.#onSettled?.();
    this.#onSettled = undefined;
  }

  assertAnswerable(): void {
    if (this.acknowledged) {
      const admitsIt = this.#world.settings.secondAcknowledgement === 40060;
      throw new ApiError(admitsIt ? 'alreadyAcknowledged' : 'unknownInteraction');
    }
    if (!this.#onSettled || this.#world.clock.now() >= this.createdAt + DEADLINE_MS) {
      throw new ApiError('unknownInteraction', 'the deadline has passed');
    }
  }

  /** A callback that is refused leaves the interaction answerable. */
  answer(callback: Callback, uploads: Draft['uploads']): void {
    Object.assign(this.reaction, this.#apply(callback, uploads));
    this.settle();
  }

  followUp(draft: Draft): Message {
    const { message: original } = this.reaction;
    if (original?.loading && !original.deleted) return this.edit(original, draft);
    const isCapped = !this.installTypes.includes(ApplicationIntegrationType.GuildInstall);
    if (isCapped && this.#followUps >= USER_INSTALL_FOLLOW_UPS) {
      throw new ApiError('tooManyFollowUps');
    }
    const message = this.edit(this.#newMessage(draft.body.flags), draft);
    this.#followUps++;
    return message;
  }

  edit(message: Message, draft: Draft): Message {
    return this.#remember(writeMessage(this.#world, message, draft));
  }

  /** A token reaches only its own messages. */
  find(messageId: string): Message {
    const { message: original, messages } = this.reaction;
    const isOriginal = messageId === '@original' || messageId === original?.id;
    const message = isOriginal ? original : messages.find(({ id }) => id === messageId);
    if (!message || message.deleted) throw new ApiError('unknownMessage');
    return message;
  }

  #apply({ type, data }: Callback, uploads: Draft['uploads']): Outcome {
    const rest = { uploads, defaultMentions: TOKEN_DEFAULT };
    switch (type) {
      case Answer.ChannelMessageWithSource: {
        const message = this.edit(this.#newMessage(data.flags), { body: data, ...rest });
        return { kind: 'message', message };
      }
      case Answer.DeferredChannelMessageWithSource: {
        const message = this.#remember(showPlaceholder(this.#world, this.#newMessage(data?.flags)));
        return { kind: 'deferred', message };
      }
      case Answer.DeferredMessageUpdate:
        return { kind: 'deferred', message: this.#pressed() };
      case Answer.UpdateMessage:
        return { kind: 'update', message: this.edit(this.#pressed(), { body: data, ...rest }) };
      case Answer.Modal:
        if (this.trigger.type === InteractionType.ModalSubmit) {
          throw invalidField('type', 'A form cannot be answered with a form');
        }
        return { kind: 'form', form: readForm(data, this.trigger) };
    }
  }

  #pressed(): Message {
    if (!this.trigger.message) throw invalidField('type', 'There is no message to update');
    return this.trigger.message;
  }

  #newMessage(flags?: number | null): Message {
    const { player, channel, command } = this.trigger;
    const isPrivate = channel.forcesPrivate || Boolean((flags ?? 0) & MessageFlags.Ephemeral);
    const origin = { player, command, payload: originPayload(this) };
    return newMessage(this.#world, { channel, origin, privateTo: isPrivate ? player : undefined });
  }

  #remember(message: Message): Message {
    if (!this.reaction.messages.includes(message)) this.reaction.messages.push(message);
    return message;
  }
}
