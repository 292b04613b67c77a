import {
  ApplicationCommandType,
  ButtonStyle,
  ComponentType,
  SeparatorSpacingSize,
} from 'discord-api-types/v10';
import {
  channelsOffered,
  type Channel,
  type Choices,
  type Component,
  type Form,
  type Message,
} from '../stand-in/index.ts';
import type { Demo } from './demo.ts';
import { renderMarkdown } from './markdown.ts';
import type { Block, ButtonBlock, ChatForm, ChatMessage } from './protocol.ts';

interface Setting {
  message: Message;
  demo: Demo;
  /** The URL path under which the message's files are served. */
  filesPath: string;
}

const buttonStyles: Record<number, ButtonBlock['style']> = {
  [ButtonStyle.Primary]: 'primary',
  [ButtonStyle.Success]: 'success',
  [ButtonStyle.Danger]: 'danger',
};

export function describeMessage(setting: Setting): ChatMessage {
  const { id, createdAt, origin, privateTo, loading, content, components, files } = setting.message;
  const { demo } = setting;
  const placed = JSON.stringify(components);
  const looseFiles = files.filter(({ name }) => !placed.includes(`attachment://${name}`));
  return {
    id,
    sentAt: createdAt,
    origin: origin?.command
      ? {
          playerId: origin.player.id,
          playerName: origin.player.name,
          command: commandAsShown(origin.command, demo),
        }
      : undefined,
    isPrivate: privateTo !== undefined,
    isThinking: loading,
    blocks: [
      ...(content ? [describeText(content, demo)] : []),
      ...looseFiles.map(({ name }) => describeFile(`attachment://${name}`, setting)),
      ...components.map((component) => describeComponent(component, setting)),
    ],
  };
}

/** A user command's name has no slash. */
function commandAsShown(command: string, { standIn }: Demo): string {
  const registered = standIn.commands.find(({ name }) => name === command);
  return registered?.type === ApplicationCommandType.User ? command : `/${command}`;
}

export function describeForm({ title, fields, modal, openedBy }: Form, demo: Demo): ChatForm {
  const { channel, message } = openedBy;
  const parts = modal.components.flatMap((part): ChatForm['parts'] =>
    part.type === ComponentType.TextDisplay
      ? [describeText(part.content, demo)]
      : fields
          .filter(({ customId }) => customId === part.component.custom_id)
          .map((field) => ('options' in field ? withOptions(field, channel, demo) : field)),
  );
  return { title, parts, source: { modal, channelId: channel.id, messageId: message?.id } };
}

/** Lists the users or channels that Discord's client would offer by itself. */
function withOptions<Kind extends Choices>(
  choices: Kind,
  channel: Channel,
  { players }: Demo,
): Kind {
  if (choices.options.length > 0) return choices;
  const options =
    choices.kind === 'user'
      ? players.map(({ id, name }) => ({ value: id, label: name }))
      : channelsOffered(choices, channel).map(({ id, name }) => ({ value: id, label: `#${name}` }));
  return { ...choices, options };
}

function describeComponent(component: Component, setting: Setting): Block {
  const describe = (child: Component): Block => describeComponent(child, setting);
  switch (component.type) {
    case ComponentType.TextDisplay:
      return describeText(component.content, setting.demo);
    case ComponentType.Container: {
      const hex = component.accent_color?.toString(16).padStart(6, '0');
      const blocks = component.components.map(describe);
      return { kind: 'container', accent: hex && `#${hex}`, blocks };
    }
    case ComponentType.Section: {
      const blocks = component.components.map(describe);
      return { kind: 'section', blocks, accessory: describe(component.accessory) };
    }
    case ComponentType.ActionRow:
      return { kind: 'row', blocks: component.components.map(describe) };
    case ComponentType.Separator: {
      const isLarge = component.spacing === SeparatorSpacingSize.Large;
      return { kind: 'separator', hasLine: component.divider ?? true, isLarge };
    }
    case ComponentType.Button:
      return describeButton(component);
    case ComponentType.MediaGallery: {
      const blocks = component.items.map((item) => describePicture(item, setting));
      return { kind: 'gallery', blocks };
    }
    case ComponentType.Thumbnail:
      return describePicture(component, setting);
    case ComponentType.File:
      return describeFile(component.file.url, setting);
    default:
      return describeMenu(component.custom_id, setting);
  }
}

function describeMenu(customId: string, { message, demo }: Setting): Block {
  const menu = message.menus.find((each) => each.customId === customId);
  if (!menu) throw new Error(`The message has no menu ${customId}.`);
  return { kind: 'menu', menu: withOptions(menu, message.channel, demo) };
}

function describeText(markdown: string, demo: Demo): Block & { kind: 'text' } {
  return { kind: 'text', html: renderMarkdown(markdown, { ...demo, emojis: demo.standIn.emojis }) };
}

function describeButton(button: Component & { type: ComponentType.Button }): Block {
  const face = { label: button.label ?? '', emoji: button.emoji?.name };
  if (button.url) return { kind: 'link', url: button.url, ...face };
  return {
    kind: 'button',
    customId: button.custom_id ?? '',
    style: buttonStyles[button.style] ?? 'secondary',
    disabled: button.disabled ?? false,
    ...face,
  };
}

function describePicture(
  { media, description }: { media: { url: string }; description?: string | null },
  setting: Setting,
): Block {
  const file = describeFile(media.url, setting);
  if (file.kind !== 'file') return file;
  return { kind: 'picture', url: file.url, description: description ?? file.name };
}

/** Anything that was not uploaded with the message is offered as a link, and never fetched. */
function describeFile(url: string, { message, filesPath }: Setting): Block {
  const file = message.files.find(({ name }) => url === `attachment://${name}`);
  if (!file) return { kind: 'link', url, label: url };
  const { name, data } = file;
  // An edit may put another file under the same name.
  const revision = message.editedAt ?? message.createdAt;
  const path = `${filesPath}/${encodeURIComponent(name)}?${revision}`;
  return { kind: 'file', url: path, name, bytes: data.length };
}
