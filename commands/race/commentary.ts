import { cycle } from '../../src/rules/random.ts';
import type { Words } from '../../src/words/index.ts';
import { FLOCK } from './flock.ts';
import type { Moment } from './moments.ts';
import type { PerLane, Race } from './rules.ts';

/** Puts a moment into words. `variety` chooses among the lines that fit it. */
export function comment(
  { kind, subject, rival, metres }: Moment,
  { race, names }: { race: Race; names: PerLane<string> },
  words: Pick<Words, 'commentary' | 'grounds' | 'flock'>,
  variety: number,
): string {
  const cast = { a: names[subject], b: names[rival], metres };
  if (kind !== 'loves' && kind !== 'hates') return cycle(words.commentary[kind], variety)(cast);

  const sheep = race.rally?.field[subject];
  if (!sheep) throw new Error('Only the sheep of a rally have feelings about the ground.');
  return cycle(
    [words.flock[sheep][kind], ...words.grounds[FLOCK[sheep][kind]][kind]],
    variety,
  )(cast);
}
