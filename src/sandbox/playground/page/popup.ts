import type { Option } from '../protocol.ts';
import { byId, closest, element } from './dom.ts';
import { drawOption } from './fields.ts';

const MARGIN = 8;

const popup = byId('popup', HTMLDialogElement);

popup.addEventListener('click', (event) => {
  const button = closest(event, 'button');
  if (button instanceof HTMLButtonElement) popup.close(button.value);
  else if (event.target === popup) popup.close();
});

popup.addEventListener('keydown', (event) => {
  const focused = document.activeElement;
  const next = { ArrowDown: focused?.nextElementSibling, ArrowUp: focused?.previousElementSibling }[
    event.key
  ];
  if (!(next instanceof HTMLButtonElement)) return;
  event.preventDefault();
  next.focus();
});

/** Lists options beside a control. Resolves to the value of the one that is picked, if any is. */
export function pickOne(
  title: string,
  options: Option[],
  beside: Element,
  note?: string,
): Promise<string | undefined> {
  const buttons = options.map((option) =>
    element('button', { value: option.value }, drawOption(option)),
  );
  popup.ariaLabel = title;
  // The title takes the focus, and not the first option, which a second Enter would pick.
  popup.replaceChildren(
    element(
      'div',
      {},
      element('h2', { tabindex: -1, autofocus: true }, title),
      ...buttons,
      note && element('small', {}, note),
    ),
  );
  popup.returnValue = '';
  const { left, bottom } = beside.getBoundingClientRect();
  popup.showModal();
  const within = (wanted: number, room: number): string =>
    `${Math.max(MARGIN, Math.min(wanted, room - MARGIN))}px`;
  popup.style.setProperty('--left', within(left, innerWidth - popup.offsetWidth));
  popup.style.setProperty('--top', within(bottom, innerHeight - popup.offsetHeight));
  return new Promise((resolve) => {
    popup.addEventListener('close', () => resolve(popup.returnValue || undefined), { once: true });
  });
}
