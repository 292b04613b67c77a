import { ComponentType as Type } from 'discord-api-types/v10';
import type { Choices, Menu } from './controls.ts';
import type { Channel, Picked, Picks, Player } from './model.ts';
import { channelTypeOf } from './payloads.ts';
import { isUnique } from './schemas/common.ts';
import type { Component } from './schemas/components.ts';
import type { Chooser, ChooserOption } from './schemas/choosers.ts';

const KINDS = {
  [Type.StringSelect]: 'string',
  [Type.UserSelect]: 'user',
  [Type.ChannelSelect]: 'channel',
  [Type.RadioGroup]: 'radio',
  [Type.CheckboxGroup]: 'checkboxes',
} as const;

export function readChoices(chooser: Chooser): Choices {
  const options: ChooserOption[] = 'options' in chooser ? chooser.options : [];
  const defaults = 'default_values' in chooser ? chooser.default_values : undefined;
  const details = chooser as Partial<Chooser & { type: Type.ChannelSelect }>;
  return {
    kind: KINDS[chooser.type],
    customId: chooser.custom_id,
    placeholder: details.placeholder ?? undefined,
    options: options.map((option) => ({
      label: option.label,
      value: option.value,
      description: option.description ?? undefined,
      emoji: option.emoji?.name,
    })),
    chosen:
      defaults?.map(({ id }) => id) ??
      options.filter((option) => option.default).map(({ value }) => value),
    minValues: details.min_values ?? 1,
    maxValues: details.max_values ?? (chooser.type === Type.CheckboxGroup ? options.length : 1),
    channelTypes: details.channel_types ?? undefined,
  };
}

export function menusAmong(all: Component[]): Menu[] {
  return all
    .filter((each) => 'custom_id' in each && each.type !== Type.Button)
    .map((select) => ({ ...readChoices(select), disabled: select.disabled ?? false }));
}

export function componentTypeOf({ kind }: Choices): number {
  return Number(Object.entries(KINDS).find(([, each]) => each === kind)?.[0]);
}

/** The channels that a channel menu lists. */
export function channelsOffered({ channelTypes }: Choices, { server }: Channel): Channel[] {
  return (server?.channels ?? [])
    .filter(({ state }) => state !== 'deleted')
    .filter((channel) => channelTypes?.includes(channelTypeOf(channel)) ?? true);
}

export interface Selection {
  values: string[];
  players: Player[];
  channels: Channel[];
}

/** Throws where Discord's client would not let the player pick these. */
export function select(
  choices: Choices,
  picks: Picks,
  channel: Channel,
  everybody: ReadonlyMap<string, Player>,
): Selection {
  const { kind, options, minValues, maxValues } = choices;
  const selection: Selection = { values: [], players: [], channels: [] };

  function valueOf(pick: Picked): string | undefined {
    const key = typeof pick === 'string' ? pick : pick.id;
    if (kind === 'user') return keep(selection.players, everybody.get(key));
    if (kind === 'channel') {
      const offered = channelsOffered(choices, channel).find(({ id }) => id === key);
      return keep(selection.channels, offered);
    }
    const byValue = options.find(({ value }) => value === key);
    return (byValue ?? options.find(({ label }) => label === key))?.value;
  }

  selection.values = [picks].flat().map((pick) => {
    const value = valueOf(pick);
    if (value !== undefined) return value;
    const name = typeof pick === 'string' ? pick : pick.name;
    const labels = JSON.stringify(options.map(({ label }) => label));
    throw new Error(`There is no choice "${name}"${options.length > 0 ? ` among ${labels}` : ''}.`);
  });
  const { length } = selection.values;
  if (length < minValues || length > maxValues || !isUnique(selection.values)) {
    throw new Error(`Choose from ${minValues} to ${maxValues} different things.`);
  }
  return selection;
}

function keep<Item extends { id: string }>(kept: Item[], item?: Item): string | undefined {
  if (item) kept.push(item);
  return item?.id;
}
