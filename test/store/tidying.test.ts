import { expect, test } from 'vitest';
import { tidyBoards } from '../../src/boards/index.ts';
import { rankKey } from '../../src/boards/ranks.ts';
import { ranks, tallies } from '../../src/boards/tables.ts';
import { markers, tidyMarkers } from '../../src/records/marker.ts';
import { servers } from '../../src/records/server.ts';
import { DAY, openBoards } from '../boards/boards.ts';

test('tidying gets past every page and batch of what is stale', async () => {
  const { store, now } = await openBoards();
  const board = { server: 'last', epoch: 0, period: 'all', game: 'all' } as const;
  await store.transact(async (transaction) => {
    for (let n = 0; n < 1001; n++) {
      transaction.set(markers, `${DAY - 1}:${n}`, {});
      transaction.set(servers, `${n}`, {});
      transaction.add(tallies, `d${DAY - 9}:${n}:games`, 1);
    }
    for (let n = 0; n < 201; n++)
      transaction.set(ranks, rankKey(board, `p${n}`, { points: 1, reachedAt: 0 }), {});
    for (let ago = 0; ago < 5; ago++) transaction.add(tallies, `d${DAY - ago}:s:games`, 1);
    transaction.set(servers, 'last', { epoch: 1 });
  });
  await tidyMarkers(store, DAY);
  await tidyBoards(store, now);
  const left = await Promise.all([markers, ranks, tallies].map((table) => store.keys(table)));
  expect(left.map(({ length }) => length)).toEqual([0, 0, 5]);
});
