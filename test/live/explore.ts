import type {
  Channel,
  Choices,
  Field,
  Message,
  Player,
  Reaction,
} from '../../src/sandbox/stand-in/index.ts';
import type { Arcade } from '../support/arcade.ts';
import { nextEntry } from '../support/playing.ts';

const STEPS = 24;
const FRAME_STEP_MS = 5000;
const MOST_FRAMES = 40;
/** A form is tried with each of these in turn, so that one is likely to be taken. */
const ENTRIES = ['5', 'e', 'Dolly'];

/**
 * Two players follow up a command, always with the control that they have used least. For the
 * first half of the steps, a puzzle that they know how to solve comes first.
 */
export async function explore(
  { discord, player, other, bot, pass, idle }: Arcade,
  channel: Channel,
  command: () => Promise<Reaction>,
) {
  const shown = new Set<Message>();
  const note = (message: Message) => void shown.add(message);
  const uses = new Map<string, number>();

  function picksFor({ kind, options, minValues }: Choices) {
    if (kind === 'user') return other;
    if (kind === 'channel') return channel;
    return options.slice(-Math.max(1, minValues)).map(({ value }) => value);
  }

  function answerTo(field: Field, entry: string) {
    if (field.kind === 'text')
      return field.value ?? entry.slice(0, field.maxLength).padEnd(field.minLength ?? 0, 'e');
    return field.kind === 'checkbox' || !field.required ? undefined : picksFor(field);
  }

  async function followThrough(acting: Promise<Reaction>, entry: string) {
    const { form } = await acting;
    await form?.openedBy.player.submit(
      form,
      form.fields.map((field) => answerTo(field, entry)),
    );
    await idle();
  }

  function controlsOn(message: Message, who: Player) {
    if (!who.canSee(message)) return [];
    const move = who === player ? nextEntry(message) : undefined;
    const buttons = message.buttons.filter(({ customId, disabled }) => customId && !disabled);
    const menus = message.menus.filter(({ disabled }) => !disabled);
    return [
      ...buttons.map((button) => ({
        key: `${who.id} ${button.label}`,
        use: () => who.press(message, button),
        solution: move?.label === button.label ? String(move.value) : undefined,
      })),
      ...menus.map((menu) => ({
        key: `${who.id} ${menu.placeholder}`,
        use: () => who.choose(message, menu, picksFor(menu)),
        solution: undefined,
      })),
    ];
  }

  discord.on('message', note);
  await followThrough(command(), ENTRIES[0]!);
  for (let step = 0; step < STEPS; step++) {
    const rank = ({ key, solution }) => (solution && step < STEPS / 2 ? -1 : (uses.get(key) ?? 0));
    const newestFirst = [...shown].reverse();
    const [control] = [player, other]
      .flatMap((who) => newestFirst.flatMap((message) => controlsOn(message, who)))
      .sort((a, b) => rank(a) - rank(b));
    if (control) {
      const times = uses.get(control.key) ?? 0;
      uses.set(control.key, times + 1);
      await followThrough(control.use(), control.solution ?? ENTRIES[times % ENTRIES.length]!);
    }
    for (let frame = 0; frame < MOST_FRAMES && bot().load().animations > 0; frame++)
      await pass(FRAME_STEP_MS);
  }
  discord.off('message', note);
}
