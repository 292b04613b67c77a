import type { Answer, ChatForm } from '../protocol.ts';
import { drawBlock } from './blocks.ts';
import { byId, element } from './dom.ts';
import { drawField, type Control } from './fields.ts';

const dialog = byId('form-dialog', HTMLDialogElement);

/** If `submit` resolves to a failure, the form comes back with that reason and all that was typed. */
export function showForm(
  { title, parts }: Pick<ChatForm, 'title' | 'parts'>,
  submit: (answers: Answer[]) => Promise<string | undefined>,
): void {
  const controls: Control[] = [];
  const nodes = parts.map((part) => {
    if ('html' in part) return drawBlock(part);
    const control = drawField(part);
    controls.push(control);
    return control.node;
  });
  const notice = element('p', { class: 'failure', role: 'alert' });
  const cancel = element('button', { type: 'button', class: 'button secondary' }, 'Cancel');
  const form = element(
    'form',
    { autocomplete: 'off' },
    element('h2', { id: 'form-title' }, title),
    ...nodes,
    element('footer', {}, notice, cancel, element('button', { class: 'button primary' }, 'Submit')),
  );

  function open(): void {
    dialog.replaceChildren(form);
    dialog.showModal();
  }

  async function send(): Promise<void> {
    notice.textContent = controls.map((control) => control.problem?.()).find(Boolean) ?? '';
    if (notice.textContent) return;
    dialog.close();
    const failure = await submit(controls.map((control) => control.read()));
    if (failure === undefined || dialog.open) return;
    notice.textContent = failure;
    open();
  }

  cancel.addEventListener('click', () => dialog.close());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void send();
  });
  open();
  const first = form.querySelector<HTMLElement>('input, textarea, select');
  first?.focus();
  if (first instanceof HTMLInputElement || first instanceof HTMLTextAreaElement) first.select();
}
