import { InteractionResponseType as Type, MessageFlags } from 'discord-api-types/v10';
import * as z from 'zod';
import { messageBody } from './message.ts';
import { modal } from './modal.ts';

const deferral = z.strictObject({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() });

export const callbackBody = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(Type.ChannelMessageWithSource), data: messageBody }),
  z.strictObject({
    type: z.literal(Type.DeferredChannelMessageWithSource),
    data: deferral.nullish(),
  }),
  z.strictObject({ type: z.literal(Type.DeferredMessageUpdate), data: deferral.nullish() }),
  z.strictObject({ type: z.literal(Type.UpdateMessage), data: messageBody }),
  z.strictObject({ type: z.literal(Type.Modal), data: modal }),
]);

export type Callback = z.infer<typeof callbackBody>;
