import type { Scene } from '../../src/game.ts';
import type { Button, Card, Control, Row } from '../../src/ui/card.ts';
import { bold, lines, mention, relativeTime, small, type Optional } from '../../src/ui/text.ts';
import type { Words } from '../../src/words/index.ts';
import { viewsOf } from '../puzzles/view.ts';
import {
  duelOutcomes,
  isAbandoned,
  mayPlay,
  playerAs,
  resultOf,
  type Duel,
  type Duellist,
} from './rules.ts';

export function viewDuel(duel: Duel, scene: Scene): Card {
  const { words, reader, isOver } = scene;
  const card =
    isOver || isAbandoned(duel)
      ? viewEnd(duel, scene)
      : reader
        ? viewOwnGame(duel, reader, scene)
        : viewChallenge(duel, scene);
  return { ...card, title: words.commands.duel.title };
}

/** It shows nothing of either player's game, not even whether they have begun. */
function viewChallenge(duel: Duel, { words, nameOf, buttons, deadline = 0 }: Scene): Card {
  const challenger = bold(nameOf(playerAs(duel, 'challenger') ?? ''));
  const opponent = playerAs(duel, 'opponent');
  const game = words.commands[duel.game].title;
  const play = buttons.ownView(words.duel.play);
  const smallPrint = [words.duel.rules[duel.game], words.duel.ends(relativeTime(deadline))];
  if (duel.phase === 'accepted') {
    const body = [words.duel.versus(challenger, bold(nameOf(opponent ?? ''))), game];
    return { body, controls: [[{ ...play, weight: 'main' }]], smallPrint };
  }
  const challenge = opponent
    ? words.duel.challenges(challenger, mention(opponent))
    : words.duel.challengesAnyone(challenger);
  const answers: Optional<Button>[] = [
    { label: words.duel.accept, action: 'accept', weight: 'main' },
    !!opponent && { label: words.duel.decline, action: 'decline' },
  ];
  return { body: [challenge, game], controls: [[...answers, play]], smallPrint, ping: opponent };
}

function viewOwnGame(duel: Duel, reader: string, scene: Scene): Card {
  const { words, buttons } = scene;
  const entry = duel.players[reader];
  const isWaiting = entry && resultOf(duel, entry) !== undefined;
  if (isWaiting) {
    return {
      body: [bold(describeResult(duel, entry, words)), words.duel.waiting],
      controls: [[buttons.ownView(words.duel.checkAgain)]],
    };
  }
  if (!entry || !mayPlay(duel, reader))
    return { body: [entry || duel.phase === 'open' ? words.duel.acceptFirst : words.duel.notInIt] };

  const giveUp = entry.moves > 0 ? buttons.giveUp : undefined;
  const card = viewsOf(duel.game).card(entry.puzzle, { ...scene, buttons: { ...buttons, giveUp } });
  return { ...card, controls: card.controls?.map((row) => row && forTurn(row, entry.moves)) };
}

/** Makes a row good for one of the player's own turns. */
function forTurn(row: Row, turn: number): Row {
  const stamp = <Each extends Control>(control: Each): Each => ({
    ...control,
    argument: `${turn}.${control.argument ?? ''}`,
  });
  if (!Array.isArray(row)) return stamp(row);
  return row.map((button) => (button && 'action' in button ? stamp(button) : button));
}

function describeResult(duel: Duel, entry: Duellist, words: Words): string {
  if (entry.gaveUp) return words.duel.gaveUp;
  if (resultOf(duel, entry) === undefined) return words.duel.unfinished;
  return viewsOf(duel.game).result(entry.puzzle, words);
}

function viewEnd(duel: Duel, { words, nameOf, payoutOf, reader }: Scene): Card {
  const outcomes = duelOutcomes(duel) ?? {};
  const entries = Object.entries(duel.players);
  const [first] = entries;
  if (!first || isAbandoned(duel)) {
    const wasCounted = first && payoutOf(first[0]);
    return { tone: 'neutral', body: [wasCounted ? words.duel.erased : words.duel.abandoned] };
  }
  if (duel.phase === 'declined') return { body: [words.duel.declined] };
  if (Object.keys(outcomes).length === 0) return { body: [words.duel.lapsed] };

  const winner = Object.keys(outcomes).find((player) => outcomes[player]?.won);
  const argument = [duel.game, ...Object.keys(outcomes)].join('.');
  return {
    tone: winner ? undefined : 'neutral',
    body: [
      `### ${winner ? words.duel.wins(nameOf(winner)) : words.duel.tie}`,
      ...entries.map(([player, entry]) =>
        lines(bold(nameOf(player)), describeResult(duel, entry, words)),
      ),
      small(viewsOf(duel.game).answer(first[1].puzzle, words)),
    ],
    controls: [
      [!reader && { label: words.duel.rematch, action: 'rematch', argument, weight: 'main' }],
    ],
  };
}
