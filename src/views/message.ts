import {
  ButtonStyle,
  ComponentType,
  type APIButtonComponent,
  type APIComponentInContainer,
  type APIMessageTopLevelComponent,
  type APITextDisplayComponent,
} from 'discord.js';
import type { Optional } from '../ui/text.ts';

export interface Attachment {
  name: string;
  contentType: string;
  data: Buffer;
}

export interface Message {
  components: APIMessageTopLevelComponent[];
  files?: Attachment[];
  /** The same without anything that a player typed, for when a server's AutoMod refuses it. */
  masked?: () => Message;
}

const ACCENTS = { open: 0x5b8def, won: 0x3ba55d, lost: 0xd9534f, neutral: 0x9aa0a6 };
const STYLES = {
  main: ButtonStyle.Primary,
  minor: ButtonStyle.Secondary,
  danger: ButtonStyle.Danger,
} as const;

export type Tone = keyof typeof ACCENTS;
export type Weight = keyof typeof STYLES;
export type Part = Optional<string | APIComponentInContainer>;

// These build plain JSON. discord.js's builders cost as much as the rest of a move.

export function card(tone: Tone, ...parts: Part[]): Message {
  const components = parts.flatMap((part) => {
    if (!part) return [];
    return typeof part === 'string' ? text(part) : part;
  });
  return {
    components: [{ type: ComponentType.Container, accent_color: ACCENTS[tone], components }],
  };
}

export function text(content: string): APITextDisplayComponent {
  return { type: ComponentType.TextDisplay, content };
}

export const divider: Part = { type: ComponentType.Separator };

export function button(
  label: string,
  customId: string,
  weight: Weight = 'minor',
): APIButtonComponent {
  return { type: ComponentType.Button, style: STYLES[weight], label, custom_id: customId };
}

export function linkButton(label: string, url: string): APIButtonComponent {
  return { type: ComponentType.Button, style: ButtonStyle.Link, label, url };
}

export function row(...buttons: APIButtonComponent[]): Part {
  return buttons.length > 0 && { type: ComponentType.ActionRow, components: buttons };
}

export function section(content: string, accessory: APIButtonComponent): Part {
  return { type: ComponentType.Section, components: [text(content)], accessory };
}

export function picture({ name }: Attachment, description: string): Part {
  return {
    type: ComponentType.MediaGallery,
    items: [{ media: { url: `attachment://${name}` }, description }],
  };
}

export function download({ name }: Attachment): Part {
  return { type: ComponentType.File, file: { url: `attachment://${name}` } };
}
