import type { Answer, Choices, Field, Option, TextInput } from '../protocol.ts';
import { element } from './dom.ts';

/** One field of a form, on the page. */
export interface Control {
  node: HTMLElement;
  read(): Answer;
  /** Why the answer cannot be sent, if it cannot. */
  problem?(): string | undefined;
}

export function drawField(field: Field): Control {
  if (field.kind === 'text') return drawTextInput(field);
  if (field.kind === 'checkbox') {
    const input = element('input', { type: 'checkbox', checked: field.checked });
    return {
      node: element('label', { class: 'tick' }, input, drawOption(field)),
      read: () => input.checked,
    };
  }
  const isDropDown = field.maxValues === 1 && field.kind !== 'radio' && field.kind !== 'checkboxes';
  const control = isDropDown ? drawDropDown(field) : drawTicks(field);
  return { ...control, problem: () => countProblem(field, (control.read() as string[]).length) };
}

export function drawOption({ emoji, label, description }: Omit<Option, 'value'>): HTMLElement {
  return element(
    'span',
    { class: 'option' },
    element('bdi', {}, emoji && element('span', { 'aria-hidden': 'true' }, `${emoji} `), label),
    description && element('small', {}, description),
  );
}

function drawTextInput(field: Field & TextInput): Control {
  const { label, required, minLength = 0 } = field;
  const input = element(field.multiline ? 'textarea' : 'input', {
    placeholder: field.placeholder,
    'aria-required': String(required),
    maxlength: field.maxLength,
  });
  input.value = field.value ?? '';
  return {
    node: element('label', { class: 'field' }, ...drawCaption(field), input),
    read: () => input.value,
    problem() {
      const { length } = Array.from(input.value);
      if (length === 0) return required ? `“${label}” needs an answer.` : undefined;
      return length < minLength ? `“${label}” needs at least ${minLength} characters.` : undefined;
    },
  };
}

function drawDropDown(field: Field & Choices): Control {
  const select = element(
    'select',
    {},
    element('option', { value: '' }, field.placeholder ?? '—'),
    ...field.options.map(({ value, label }) =>
      element('option', { value, selected: field.chosen.includes(value) }, label),
    ),
  );
  return {
    node: element('label', { class: 'field' }, ...drawCaption(field), select),
    read: () => (select.value ? [select.value] : []),
  };
}

function drawTicks(field: Field & Choices): Control {
  const type = field.kind === 'radio' ? 'radio' : 'checkbox';
  const ticks = field.options.map((option) => {
    const { value } = option;
    const input = element('input', {
      type,
      name: field.customId,
      value,
      checked: field.chosen.includes(value),
    });
    return element('label', { class: 'tick' }, input, drawOption(option));
  });
  const node = element(
    'div',
    { class: 'field', role: 'group', 'aria-label': field.label },
    ...drawCaption(field),
    ...ticks,
  );
  return {
    node,
    read: () => [...node.querySelectorAll<HTMLInputElement>(':checked')].map(({ value }) => value),
  };
}

function drawCaption({ label, description }: Field): HTMLElement[] {
  return [element('b', {}, label), ...(description ? [element('small', {}, description)] : [])];
}

function countProblem(
  { label, required, minValues, maxValues }: Field & Choices,
  count: number,
): string | undefined {
  if (count === 0 && !required) return undefined;
  if (count < minValues) return `“${label}” needs at least ${minValues} chosen.`;
  return count > maxValues ? `“${label}” takes at most ${maxValues}.` : undefined;
}
