/** What the page and its server say to each other. Types only, so that both sides can import it. */

import type { Field, TextInput } from '../stand-in/controls.ts';

export type Place = 'server' | 'dm';

/** Everything that one player can see. It is sent whole after every change. */
export interface Snapshot {
  players: DemoPlayer[];
  channels: Record<Place, Channel>;
}

export interface DemoPlayer {
  id: string;
  name: string;
}

export interface Channel {
  id: string;
  commands: Command[];
  messages: ChatMessage[];
}

export interface Command {
  name: string;
  description: string;
  options: CommandOption[];
}

export interface CommandOption {
  name: string;
  description: string;
  required: boolean;
  input:
    | { kind: 'text'; minLength?: number; maxLength?: number }
    | { kind: 'number'; whole: boolean; min?: number; max?: number }
    | { kind: 'choice'; choices: Choice[] };
}

export interface Choice {
  name: string;
  value: OptionValue;
}

export type OptionValue = string | number | boolean;

export interface ChatMessage {
  id: string;
  sentAt: number;
  origin?: { playerName: string; command: string };
  isPrivate: boolean;
  isThinking: boolean;
  blocks: Block[];
}

export type Block =
  | { kind: 'text'; html: string }
  | { kind: 'container'; accent?: string; blocks: Block[] }
  | { kind: 'section'; blocks: Block[]; accessory: Block }
  | { kind: 'row' | 'gallery'; blocks: Block[] }
  | { kind: 'separator'; hasLine: boolean; isLarge: boolean }
  | { kind: 'picture'; url: string; description: string }
  | { kind: 'file'; url: string; name: string; bytes: number }
  | { kind: 'link'; url: string; label: string; emoji?: string }
  | ButtonBlock;

export interface ButtonBlock {
  kind: 'button';
  customId: string;
  label: string;
  emoji?: string;
  style: 'primary' | 'secondary' | 'success' | 'danger';
  disabled: boolean;
}

export interface ChatForm {
  id: string;
  title: string;
  parts: ({ kind: 'text'; html: string } | FormField)[];
}

export type FormField = Omit<Field & TextInput, 'kind'> & { kind: 'field' };

export type Action =
  | { kind: 'command'; place: Place; name: string; options: Record<string, OptionValue> }
  | { kind: 'press'; messageId: string; customId: string }
  | { kind: 'submit'; formId: string; values: Record<string, string> }
  | { kind: 'dismiss'; messageId: string };

/** `messageId` is the message that the bot sent or edited in answer. */
export type Outcome =
  | { kind: 'done'; messageId?: string }
  | { kind: 'form'; form: ChatForm }
  | { kind: 'failed'; reason: string };
