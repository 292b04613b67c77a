import type { Button, Control } from './card.ts';
import type { Options } from './option.ts';

/** A button with this action does what typing a command does, for whoever presses it. */
export const START = 'start';

export interface CustomId {
  command: string;
  action: string;
  /** Says which match the control belongs to, if any. */
  address: string[];
  argument: string;
}

export function makeCustomId(command: string, control: Control, ...address: string[]): string {
  const { action, argument = '' } = control;
  return [command, action, ...address, argument].join(':');
}

export function parseCustomId(text: string): CustomId {
  const [command = '', action = '', ...address] = text.split(':');
  const argument = address.pop() ?? '';
  return { command, action, address, argument };
}

export function startButton(label: string, command: string, options: Options = {}): Button {
  const argument = `${command}?${new URLSearchParams(options).toString()}`;
  return { label, action: START, argument, weight: 'main' };
}

/** A start button that names no command starts its own. */
export function parseStart({ command, argument }: CustomId): { command: string; options: Options } {
  const [named, query] = argument.split('?');
  return { command: named || command, options: Object.fromEntries(new URLSearchParams(query)) };
}
