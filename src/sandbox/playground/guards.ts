import type { IncomingMessage } from 'node:http';
import { Locale } from 'discord-api-types/v10';
import * as z from 'zod';
import type { Action } from './protocol.ts';

const maxBodyBytes = 256 * 1024;

/** Any port passes, so that the page can be reached through a forwarded one. */
const loopbackHost = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const actionSchema: z.ZodType<Action> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('command'),
    channelId: z.string(),
    name: z.string(),
    options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  }),
  z.object({ kind: z.literal('press'), messageId: z.string(), customId: z.string() }),
  z.object({
    kind: z.literal('userCommand'),
    channelId: z.string(),
    name: z.string(),
    memberId: z.string(),
  }),
  z.object({
    kind: z.literal('choose'),
    messageId: z.string(),
    customId: z.string(),
    values: z.array(z.string()),
  }),
  z.object({
    kind: z.literal('submit'),
    source: z.object({
      modal: z.unknown(),
      channelId: z.string(),
      messageId: z.string().optional(),
    }),
    answers: z.array(z.union([z.string(), z.boolean(), z.array(z.string())])),
  }),
  z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
  z.object({ kind: z.literal('language'), locale: z.enum(Locale) }),
]);

/** A request that is the sender's fault. The message is the body of the answer. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/**
 * Listening on loopback keeps out other machines, but not other sites open in this machine's
 * browser. They can call the address directly, or point a name of their own at it.
 */
export function refuseStrangers({ headers, url }: IncomingMessage): void {
  const { host = '', origin } = headers;
  if (!loopbackHost.test(host)) {
    throw new Refusal(403, 'The playground answers only at 127.0.0.1 or localhost.');
  }
  const isForeignOrigin = origin !== undefined && origin !== `http://${host}`;
  // Pictures and scripts are requested without an origin. A link to the page is welcome.
  const isEmbedded = url !== '/' && headers['sec-fetch-site']?.endsWith('-site');
  if (isForeignOrigin || isEmbedded) {
    throw new Refusal(403, 'The playground answers only its own page.');
  }
}

export async function readAction(request: IncomingMessage): Promise<Action> {
  if (!request.headers['content-type']?.startsWith('application/json')) {
    throw new Refusal(415, 'The body must be sent as application/json.');
  }
  const parsed = actionSchema.safeParse(parseJson(await readBody(request)));
  if (!parsed.success) {
    throw new Refusal(400, `The body is not an action.\n${z.prettifyError(parsed.error)}`);
  }
  return parsed.data;
}

async function readBody(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  // An oversized body is still read to its end: hanging up early would lose the answer.
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes <= maxBodyBytes) chunks.push(chunk);
  }
  if (bytes > maxBodyBytes) throw new Refusal(413, `The body is over ${maxBodyBytes} bytes.`);
  return Buffer.concat(chunks).toString();
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, 'The body is not valid JSON.');
  }
}
