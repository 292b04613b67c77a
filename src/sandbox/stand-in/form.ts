import { ComponentType as Type, TextInputStyle } from 'discord-api-types/v10';
import { readChoices, select, type Selection } from './choices.ts';
import type { Field, TextInput } from './controls.ts';
import type { Answer, Form, Player } from './model.ts';
import { resolvedPayload } from './payloads.ts';
import { parseBody } from './schemas/common.ts';
import { assignIds } from './schemas/components.ts';
import { modal as modalSchema, type Label, type Modal } from './schemas/modal.ts';

export function readForm(modal: Modal, openedBy: Form['openedBy']): Form {
  const { title, custom_id, components } = modal;
  const labels = components.filter((each) => each.type === Type.Label);
  assignIds([...components, ...labels.map(({ component }) => component)]);
  const text = components
    .flatMap((each) => ('content' in each ? each.content : (each.description ?? [])))
    .join('\n');
  return { title, text, fields: labels.map(readField), modal, customId: custom_id, openedBy };
}

/** Discord keeps nothing of an open form: the client holds it, and hands it back with the answers. */
export function reopenForm(modal: unknown, openedBy: Form['openedBy']): Form {
  return readForm(parseBody(modalSchema, modal), openedBy);
}

function readField({ label, description, component: input }: Label): Field {
  const caption = { label, description: description ?? undefined, customId: input.custom_id };
  if (input.type === Type.Checkbox) {
    return { ...caption, kind: 'checkbox', required: false, checked: input.default ?? false };
  }
  const required = input.required ?? true;
  if (input.type !== Type.TextInput) return { ...caption, required, ...readChoices(input) };
  return {
    ...caption,
    kind: 'text',
    required,
    placeholder: input.placeholder ?? undefined,
    value: input.value ?? undefined,
    multiline: input.style === TextInputStyle.Paragraph,
    minLength: input.min_length ?? undefined,
    maxLength: input.max_length ?? undefined,
  };
}

/** The data of a submission. Throws where Discord's client would not let the player send it. */
export function submissionData(
  { title, fields, modal, openedBy: { channel } }: Form,
  answers: readonly Answer[],
  everybody: ReadonlyMap<string, Player>,
): object {
  if (answers.length > fields.length) {
    throw new Error(`"${title}" has only ${fields.length} field(s).`);
  }
  const selections: Selection[] = [];

  function fill(field: Field, answer: Answer): object {
    if (field.kind === 'checkbox') {
      if (answer !== undefined && typeof answer !== 'boolean') throw wrongKind(field);
      return { value: answer ?? field.checked };
    }
    if (field.kind === 'text') {
      if (answer !== undefined && typeof answer !== 'string') throw wrongKind(field);
      return { value: acceptText(field, answer ?? field.value ?? '') };
    }
    if (typeof answer === 'boolean') throw wrongKind(field);
    const picks = [answer ?? field.chosen].flat();
    if (picks.length === 0 && field.required) throw new Error(`"${field.label}" is required.`);
    const selection = picks.length > 0 ? select(field, picks, channel, everybody) : undefined;
    if (selection) selections.push(selection);
    const values = selection?.values ?? [];
    return field.kind === 'radio' ? { value: values[0] ?? null } : { values };
  }

  const filled = fields.map((field, index) => fill(field, answers[index]));
  const components = modal.components.map((each) => {
    if (each.type === Type.TextDisplay) return { type: each.type, id: each.id };
    const { type, id, custom_id } = each.component;
    return { type: each.type, id: each.id, component: { type, id, custom_id, ...filled.shift() } };
  });
  const players = selections.flatMap((selection) => selection.players);
  const channels = selections.flatMap((selection) => selection.channels);
  const resolved = resolvedPayload(channel, players, channels);
  return { custom_id: modal.custom_id, components, resolved };
}

function wrongKind({ label }: Field): Error {
  return new Error(`"${label}" does not take that kind of answer.`);
}

function acceptText(field: Field & TextInput, value: string): string {
  const { label, required, minLength = 0, maxLength = 4000 } = field;
  const { length } = Array.from(value);
  if (length === 0 && required) throw new Error(`"${label}" is required.`);
  if (length > 0 && (length < minLength || length > maxLength)) {
    throw new Error(`"${label}" takes ${minLength} to ${maxLength} characters.`);
  }
  return value;
}
