import type { Block, Menu } from '../protocol.ts';
import { element } from './dom.ts';
import { fillTimestamps } from './timestamps.ts';

export function drawBlock(block: Block): HTMLElement {
  switch (block.kind) {
    case 'text':
      return drawMarkdown(block.html);
    case 'container': {
      const container = element('div', { class: 'container' }, ...block.blocks.map(drawBlock));
      if (block.accent) container.style.setProperty('--stripe', block.accent);
      return container;
    }
    case 'section':
      return element(
        'div',
        { class: 'section' },
        element('div', { class: 'blocks' }, ...block.blocks.map(drawBlock)),
        drawBlock(block.accessory),
      );
    case 'row':
    case 'gallery':
      return element('div', { class: block.kind }, ...block.blocks.map(drawBlock));
    case 'separator':
      return element('hr', { 'data-line': block.hasLine, 'data-large': block.isLarge });
    case 'picture':
      return element(
        'a',
        { class: 'picture', href: block.url, target: '_blank' },
        element('img', { src: block.url, alt: block.description }),
      );
    case 'file':
      return element(
        'a',
        { class: 'file', href: block.url, download: block.name },
        drawEmoji('📄'),
        element('span', {}, block.name, element('small', {}, formatSize(block.bytes))),
      );
    case 'link':
      return element(
        'a',
        { class: 'button secondary', href: block.url, target: '_blank', rel: 'noreferrer' },
        ...drawFace(block),
        drawEmoji('↗'),
      );
    case 'menu':
      return drawMenu(block.menu);
    case 'button':
      return element(
        'button',
        {
          class: `button ${block.style}`,
          'data-custom-id': block.customId,
          // Unlike `disabled`, this lets a button keep the focus.
          'aria-disabled': block.disabled && 'true',
        },
        ...drawFace(block),
      );
  }
}

function drawMenu(menu: Menu): HTMLElement {
  const { options, chosen, placeholder = 'Make a selection', disabled } = menu;
  const labels = options.filter(({ value }) => chosen.includes(value)).map(({ label }) => label);
  return element(
    'button',
    {
      class: 'button menu',
      'data-menu': JSON.stringify(menu),
      'aria-label': labels.length > 0 && `${placeholder}: ${labels.join(', ')}`,
      'aria-haspopup': 'dialog',
      'aria-disabled': disabled && 'true',
    },
    element('bdi', {}, labels.join(', ') || placeholder),
    drawEmoji('▾'),
  );
}

function drawMarkdown(html: string): HTMLElement {
  const text = element('div', { class: 'markdown' });
  // The page's only markup from outside: the server's markdown parser has escaped all text in it.
  text.innerHTML = html;
  fillTimestamps(text);
  for (const spoiler of text.querySelectorAll<HTMLElement>('.d-spoiler')) spoiler.tabIndex = 0;
  for (const link of text.querySelectorAll('a')) link.target = '_blank';
  return text;
}

function drawFace({ emoji, label }: { emoji?: string; label: string }): HTMLElement[] {
  const caption = element('bdi', {}, label || emoji);
  return emoji && label ? [drawEmoji(emoji), caption] : [caption];
}

function drawEmoji(emoji: string): HTMLElement {
  return element('span', { 'aria-hidden': 'true' }, emoji);
}

function formatSize(bytes: number): string {
  return bytes < 1000 ? `${bytes} bytes` : `${(bytes / 1000).toFixed(1)} kB`;
}
