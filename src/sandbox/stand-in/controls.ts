/** What a player can press, choose or fill in. It imports nothing, so the playground's page uses it. */

export interface Button {
  label: string;
  emoji?: string;
  customId?: string;
  url?: string;
  style: number;
  disabled: boolean;
}

export interface Option {
  label: string;
  value: string;
  description?: string;
  emoji?: string;
}

export interface Choices {
  kind: 'string' | 'user' | 'channel' | 'radio' | 'checkboxes';
  customId: string;
  placeholder?: string;
  /** Empty for users and channels, which the client lists by itself. */
  options: Option[];
  /** The values or ids that are chosen to begin with. */
  chosen: string[];
  minValues: number;
  maxValues: number;
  channelTypes?: number[];
}

export interface Menu extends Choices {
  disabled: boolean;
}

export interface TextInput {
  kind: 'text';
  customId: string;
  placeholder?: string;
  value?: string;
  multiline: boolean;
  minLength?: number;
  maxLength?: number;
}

export interface Checkbox {
  kind: 'checkbox';
  customId: string;
  checked: boolean;
}

export type Field = (TextInput | Choices | Checkbox) & {
  label: string;
  description?: string;
  required: boolean;
};
