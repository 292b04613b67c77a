import { expect, test } from 'vitest';
import { cupOutcome, cupTable, prize, type Picks } from '../../commands/race/cup-table.ts';
import type { Lane } from '../../commands/race/rules.ts';

/** Picks and winners are written a race to a character, and each row as "score place points". */
test.each([
  [
    'a right pick scores 2, and the last race double',
    '000',
    ['000', '011', '110'],
    ['8 1 10 won', '2 3 3', '4 2 6'],
  ],
  ['exactly a third is not rare', '0', ['0', '1', '1'], ['2 1 10 won', '0 2 0', '0 2 0']],
  ['under a third scores 3', '0', ['0', '1', '1', '2'], ['3 1 10 won', '0 2 0', '0 2 0', '0 2 0']],
  [
    'a rare pick in the last race scores 6',
    '000',
    ['--0', '--1', '--1', '--2'],
    ['6 1 10 won', '0 2 0', '0 2 0', '0 2 0'],
  ],
  [
    'those who sit a race out do not make a pick rare',
    '01',
    ['0-', '-1', '-1', '-0'],
    ['2 1 10 won', '2 1 10 won', '2 1 10 won', '0 4 0'],
  ],
  [
    'a tie shares a place, and the next is skipped',
    '00',
    ['00', '00', '01'],
    ['4 1 10 won', '4 1 10 won', '2 3 3'],
  ],
  ['two players win no points', '00', ['00', '01'], ['4 1 0 won', '2 2 0']],
  ['a lone player can be champion', '0', ['0'], ['2 1 0 won']],
  ['nobody is champion with nothing', '0', ['1', '1', '2'], ['0 1 0', '0 1 0', '0 1 0']],
  [
    'a pick for a race still to come scores nothing',
    '0',
    ['10', '00', '0'],
    ['0 3 0', '2 1 10 won', '2 1 10 won'],
  ],
])('%s', (_, winners, picks, expected) => {
  const parse = (text: string) =>
    text.split('').map((lane) => (lane === '-' ? null : Number(lane))) as Picks;
  const players = Object.fromEntries(picks.map((text, index) => [index, { picks: parse(text) }]));
  const results = (parse(winners) as Lane[]).map((winner, index) => ({
    winner,
    prize: prize(picks.map(parse), index, winner, 3),
  }));
  const rows = cupTable(players, results).toSorted((a, b) => +a.player - +b.player);
  expect(
    rows.map((row) => {
      const { points, won } = cupOutcome(row, rows.length);
      return `${row.score} ${row.place} ${points}${won ? ' won' : ''}`;
    }),
  ).toEqual(expected);
});
