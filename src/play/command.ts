import type {
  APIApplicationCommandBasicOption,
  APIModalInteractionResponseCallbackData,
} from 'discord.js';
import type { Logger } from 'pino';
import type { ZodType } from 'zod';
import type { Clock } from '../clock.ts';
import type { Par } from '../rules/outcome.ts';
import type { Playback } from './records.ts';
import type { Store } from '../store/store.ts';
import type { Shown } from '../views/form.ts';
import { card, type Message } from '../views/message.ts';
import type { Show } from './playback.ts';

export interface Services {
  store: Store;
  clock: Clock;
  log: Logger;
  /** Resolves to a link to the message, or to nothing if it could not be sent. */
  sendDm(player: string, message: Message, nonce: string): Promise<string | undefined>;
}

export type Options = Record<string, string | undefined>;

/** One interaction: who acted, and where. */
export interface Request {
  id: string;
  player: string;
  server?: string;
  channel: string;
  isInBotDm: boolean;
  /** All that a playback needs in order to go on editing the answer to this request. */
  outlet: Omit<Playback, 'command' | 'subject'>;
}

/** A pressed button, or a submitted form. */
export interface Press {
  action: string;
  args: string[];
  /** What was typed, if this is a form. */
  fields?: string[];
  shown: () => Shown;
}

export interface MessageAnswer {
  kind: 'public' | 'private' | 'update';
  message: Message;
  /** Goes on editing the message. */
  show?: Show;
}

export type Answer =
  | MessageAnswer
  | { kind: 'form'; form: APIModalInteractionResponseCallbackData };

export interface Command {
  name: string;
  description: string;
  options?: APIApplicationCommandBasicOption[];
  /** The shape of its sessions' state, if it has sessions. */
  schema?: ZodType;
  /** Who will see the answer. A late answer must be deferred, and that fixes its audience. */
  isPrivate?(request: Request): boolean;
  run(request: Request, options: Options, services: Services): Answer | Promise<Answer>;
  /** Returns nothing for a button that it does not know. */
  press?(
    request: Request,
    press: Press,
    services: Services,
  ): Answer | undefined | Promise<Answer | undefined>;
  /** Rebuilds a show from the store. Returns nothing if there is none left to play. */
  resume?(subject: string[], services: Services): Promise<Show | undefined>;
}

export interface GameCommand extends Command {
  title: string;
}

/** A game that has a line in the stats and a leaderboard. */
export interface ScoredCommand extends GameCommand {
  par: Par;
  /** What par counts. */
  unit: string;
}

export function note(text: string): MessageAnswer {
  return { kind: 'private', message: card('neutral', text) };
}
