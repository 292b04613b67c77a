import { BADGES } from '../../commands/race/track.ts';
import type { Message, Player } from '../../src/sandbox/stand-in/index.ts';
import { shown } from './playing.ts';

export const pickLane = (player: Player, message: Message, lane: number) =>
  player.press(message, message.buttons[lane]!);

/** The lane whose sheep, drawn or not, is beside the gold medal. */
export function winnerOf({ text }: { text: string }) {
  const [, badge, colour] = /(?:(🔴|🟨|🔷)🐑|(red|yellow|blue)_jeep:\d+>)🥇/.exec(text)!;
  return badge ? BADGES.indexOf(badge) : ['red', 'yellow', 'blue'].indexOf(colour!);
}

export const tableOf = (cup: Message) =>
  [...shown(cup).matchAll(/^(?:🥇|🥈|🥉|\d+\.) (.+) · (\d+)$/gm)].map(
    ([, name, score]) => [name!, Number(score)] as const,
  );

/** The lanes of the sheep that are listed at a pit stop, from the leader back, without any wreck. */
export const runnersOf = (card: Message) =>
  [...card.text.matchAll(/^(🔴|🟨|🔷) .*🎯/gmu)].map(([, badge]) => BADGES.indexOf(badge!));

export const jumpTo = (player: Player, card: Message, lane: number) =>
  player.press(card, card.buttons[3 + lane]!);
