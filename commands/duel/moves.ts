import { GIVE_UP } from '../../src/engine/address.ts';
import type { PlayMove } from '../../src/game.ts';
import { Refusal } from '../../src/words/refusal.ts';
import { puzzleMoves } from '../puzzles/moves.ts';
import { isAbandoned, mayPlay, playerAs, withPlayer, type Duel } from './rules.ts';

function accept(duel: Duel, by: string): Duel | Refusal {
  const opponent = playerAs(duel, 'opponent');
  if (by === playerAs(duel, 'challenger')) return new Refusal('duelWithSelf');
  if (opponent !== undefined && opponent !== by) return new Refusal('notYourDuel');
  return { ...withPlayer(duel, by, {}), phase: 'accepted' };
}

function decline(duel: Duel, by: string): Duel | Refusal {
  if (by !== playerAs(duel, 'opponent')) return new Refusal('notYourDuel');
  return duel.phase === 'invited' ? { ...duel, phase: 'declined' } : new Refusal('duelAccepted');
}

/** A move in a player's own puzzle. Its control's argument begins with the turn that it is good for. */
function onOwnTurn({ form, make }: PlayMove<Duel>): PlayMove<Duel> {
  return {
    form,
    make(duel, input) {
      const [turn, argument = ''] = input.argument.split('.');
      if (!mayPlay(duel, input.by) || Number(turn) !== duel.players[input.by]?.moves) return duel;
      const value = input.value === input.argument ? argument : input.value;
      return make(withPlayer(duel, input.by, { moves: Number(turn) + 1 }), { ...input, value });
    },
  };
}

const ownMoves = puzzleMoves<Duel>({
  get: (duel, puzzle, player) => (duel.game === puzzle ? duel.players[player]?.puzzle : undefined),
  put: (duel, _puzzle, player, next) => withPlayer(duel, player, { puzzle: next }),
});

const moves: [string, PlayMove<Duel>][] = [
  ['accept', { make: (duel, { by }) => accept(duel, by) }],
  ['decline', { make: (duel, { by }) => decline(duel, by) }],
  [GIVE_UP, onOwnTurn({ make: (duel, { by }) => withPlayer(duel, by, { gaveUp: true }) })],
  ...ownMoves.map(([action, move]): [string, PlayMove<Duel>] => [action, onOwnTurn(move)]),
];

/** Neither player waits for the other. Once one has left, any move ends the duel. */
export const duelMoves = Object.fromEntries(
  moves.map(([action, { form, make }]): [string, PlayMove<Duel>] => [
    action,
    {
      isSimultaneous: true,
      form,
      make: (duel, input) => (isAbandoned(duel) ? { ...duel } : make(duel, input)),
    },
  ]),
);
