import { expect, test } from 'vitest';
import type { Database } from '../../src/store/database.ts';
import { openArcade } from '../support/arcade.ts';
import { begin } from '../support/playing.ts';

const MINUTE_MS = 60_000;

test('two minutes after the last race, a lone bot asks the database only on the hour or when a post is due', async () => {
  let requests = 0;
  const wrap = (database: Database): Database => ({
    ...database,
    read: (address) => (requests++, database.read(address)),
    list: (table, range) => (requests++, database.list(table, range)),
    commit: (writes) => (requests++, database.commit(writes)),
  });
  const { server, player, channel, clock, pass, playOut } = await openArcade({ wrap });
  server.setModerator(player, true);
  await player.command(channel, 'schedule', { channel, night: 'daily', time: '14:20' });
  const race = await begin(player, channel, 'jeepsheep');
  await player.press(race, race.buttons[0]!);
  await playOut(5000);
  for (let step = 0; step < 12; step++) await pass(10_000);

  const askedAt: string[] = [];
  for (let minute = 0; minute < 130; minute++) {
    requests = 0;
    await pass(MINUTE_MS);
    if (requests > 0) askedAt.push(new Date(clock.now()).toISOString().slice(11, 16));
  }
  expect(askedAt).toEqual(['13:00', '14:00']);
  await pass(Date.parse('2027-03-10T14:20Z') - clock.now());
  expect(player.sees(channel).at(-1)!.text).toContain('Game night!');
  await playOut(5 * MINUTE_MS);
  await pass(10 * MINUTE_MS);
  await pass(10 * MINUTE_MS);

  await begin(player, channel, 'help');
  requests = 0;
  await pass(2000);
  expect(requests).toBeGreaterThan(0);
});
