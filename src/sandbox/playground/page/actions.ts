/** What happens when the player uses something: the bot is told, and its answer is brought into view. */

import type { Action, ChatChannel, Menu } from '../protocol.ts';
import { send } from './connection.ts';
import { showForm } from './form-dialog.ts';
import { memory } from './memory.ts';
import { pickOne } from './popup.ts';
import { followAnswer, showFailure } from './timeline.ts';

/** Sends an action, and shows the form that it may open. Resolves to the failure, if it failed. */
export async function act(action: Action, messageId?: string): Promise<string | undefined> {
  const { seat } = memory;
  const outcome = await send(seat, action);
  if (seat !== memory.seat) return undefined;
  if (outcome.kind === 'failed') return `This interaction failed. ${outcome.reason}`;
  if (outcome.kind === 'form') {
    const { source } = outcome.form;
    showForm(outcome.form, (answers) => act({ kind: 'submit', source, answers }, messageId));
  } else if (outcome.messageId) {
    followAnswer(outcome.messageId, messageId);
  }
  return undefined;
}

/** Uses a control of a message. A failure shows under that message. */
export async function use(
  control: HTMLElement,
  action: Action & { messageId: string },
): Promise<void> {
  if (control.ariaDisabled || control.ariaBusy) return;
  const { messageId } = action;
  showFailure(messageId, undefined);
  control.ariaBusy = 'true';
  const failure = await act(action, messageId);
  control.ariaBusy = null;
  showFailure(messageId, failure);
}

export async function openMenu(control: HTMLElement, messageId: string, menu: Menu): Promise<void> {
  if (menu.disabled) return;
  const title = menu.placeholder ?? 'Make a selection';
  const choice = { kind: 'choose', messageId, customId: menu.customId } as const;
  if (menu.minValues === 1 && menu.maxValues === 1) {
    const value = await pickOne(title, menu.options, control);
    if (value !== undefined) await use(control, { ...choice, values: [value] });
  } else {
    const field = {
      ...menu,
      kind: 'checkboxes',
      label: 'Your choices',
      required: menu.minValues > 0,
    } as const;
    showForm({ title, parts: [field] }, ([values]) =>
      act({ ...choice, values: values as string[] }, messageId),
    );
  }
}

/** Offers a member's user commands, as a right click does on Discord. */
export async function openMemberMenu(
  control: HTMLElement,
  channel: ChatChannel,
): Promise<string | undefined> {
  const { id: channelId, members, userCommands } = channel;
  const member = members.find(({ id }) => id === control.dataset.member);
  if (!member) return undefined;
  const note =
    userCommands.length > 0 ? undefined : 'The bot offers you no commands on members here.';
  const name = await pickOne(member.name, userCommands, control, note);
  return name && act({ kind: 'userCommand', channelId, name, memberId: member.id });
}
