import type { ChatMessage } from '../protocol.ts';
import { drawBlock } from './blocks.ts';
import { element } from './dom.ts';
import { fillTimestamps } from './timestamps.ts';

/** The inside of a message's `<article>`. */
export function drawMessage(message: ChatMessage, failure?: string): HTMLElement[] {
  const { origin } = message;
  const byline = element(
    'header',
    {},
    element('b', {}, 'Jeep Sheep'),
    element('span', { class: 'app-tag' }, 'APP'),
    element('time', { datetime: new Date(message.sentAt).toISOString(), 'data-style': 't' }),
  );
  fillTimestamps(byline);

  const body = message.isThinking
    ? [element('p', { class: 'thinking' }, 'Jeep Sheep is thinking…')]
    : message.blocks.map(drawBlock);

  return [
    origin &&
      element(
        'p',
        { class: 'origin' },
        element('b', { 'data-member': origin.playerId }, origin.playerName),
        ' used ',
        element('span', { class: 'd-slash' }, origin.command),
      ),
    element('span', { class: 'avatar', 'aria-hidden': 'true' }, '🐑'),
    byline,
    element('div', { class: 'blocks' }, ...body),
    message.isPrivate &&
      element(
        'footer',
        {},
        'Only you can see this · ',
        element('button', { class: 'dismiss' }, 'Dismiss message'),
      ),
    failure !== undefined && element('p', { class: 'failure', role: 'alert' }, failure),
  ].filter((part) => part instanceof HTMLElement);
}
