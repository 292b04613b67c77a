import { closest } from './dom.ts';

const DOUBLE_CLICK_MS = 500;
/** A finger does not land twice on the same pixel. */
const SLIP_PX = 10;
const CONTROLS = 'a, button, label, dialog, [data-member], [data-command]';

let first: { x: number; y: number; at: number; control: HTMLElement | null } | undefined;

/**
 * A click can open or close something, which puts another control under the pointer. The second
 * half of a double click was not meant for that one. On one button, the bot ignores it itself.
 */
function isStray(event: MouseEvent): boolean {
  // A click from the keyboard has no place.
  if (!first || event.detail === 0) return false;
  const control = closest(event, CONTROLS);
  return (
    event.timeStamp - first.at < DOUBLE_CLICK_MS &&
    Math.hypot(event.clientX - first.x, event.clientY - first.y) < SLIP_PX &&
    (control !== first.control || !!control?.dataset.start)
  );
}

export function ignoreStrayClicks(): void {
  // Two clicks with something else between them are no double click.
  for (const type of ['keydown', 'input']) addEventListener(type, () => (first = undefined));
  for (const type of ['mousedown', 'click'] as const) {
    const listener = (event: MouseEvent): void => {
      if (isStray(event)) {
        event.preventDefault();
        event.stopPropagation();
      } else if (type === 'click' && event.detail > 0) {
        const { clientX: x, clientY: y, timeStamp: at } = event;
        first = { x, y, at, control: closest(event, CONTROLS) };
      }
    };
    addEventListener(type, listener, { capture: true });
  }
}
