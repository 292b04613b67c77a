import type { Command, CommandOption, OptionValue } from '../protocol.ts';
import { byId, element } from './dom.ts';
import { memory } from './memory.ts';
import { findChoice, readOption } from './typed-options.ts';

const panel = byId('options', HTMLFieldSetElement);

export function showOptions(command: Command, typed: Map<string, string>): void {
  panel.replaceChildren(
    element('p', {}, element('b', {}, `/${command.name}`), ` ${command.description}`),
    ...command.options.map((option) =>
      element(
        'label',
        { class: 'field' },
        element('b', {}, option.name, !option.required && element('small', {}, ' optional')),
        drawInput(option, typed.get(option.name) ?? ''),
        element('small', {}, option.description),
      ),
    ),
  );
  panel.hidden = false;
}

export function hideOptions(): void {
  panel.hidden = true;
  panel.replaceChildren();
}

export function focusFirstOption(): void {
  panel.querySelector<HTMLElement>('[name]')?.focus();
}

/** Gives the values, or else what is wrong with the first bad one, which takes the focus. */
export function readOptions(command: Command): Record<string, OptionValue> | string {
  const values: Record<string, OptionValue> = {};
  for (const option of command.options) {
    const input = panel.elements.namedItem(option.name) as HTMLInputElement | HTMLSelectElement;
    const { value, problem } = readOption(option, input.value, memory.locale);
    if (problem) {
      input.focus();
      return problem;
    }
    if (value !== undefined) values[option.name] = value;
  }
  return values;
}

function drawInput({ name, input }: CommandOption, typed: string): HTMLElement {
  if (input.kind !== 'choice') {
    const inputmode = input.kind === 'number' && 'decimal';
    return element('input', { name, value: typed, inputmode, autocapitalize: 'off' });
  }
  const chosen = findChoice(input.choices, typed);
  return element(
    'select',
    { name },
    element('option', { value: '' }, '—'),
    // A mistyped choice is listed so that it stops the command instead of being dropped.
    typed !== '' && !chosen && element('option', { selected: true }, typed),
    ...input.choices.map((choice) =>
      element('option', { value: String(choice.value), selected: choice === chosen }, choice.name),
    ),
  );
}
