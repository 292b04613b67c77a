import { expect, test } from 'vitest';
import { lastTick, runRace } from '../../commands/race/rules.ts';
import { begin } from '../support/playing.ts';
import { launch } from '../support/program.ts';
import { isFinished } from '../support/scripts.ts';
import { newWorld, until } from '../support/world.ts';

test('with only a token, the built program connects, prints its invite link and plays a whole race in real time', async () => {
  const { discord, player, channel } = await newWorld();
  const program = launch([], {
    env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, SHARD_COUNT: '' },
  });
  await program.prints(
    new RegExp(`oauth2/authorize\\?client_id=${discord.applicationId}.*permissions=0`),
  );

  const seed = Array.from({ length: 20_000 }, (_, n) => `sprint${n}`).find(
    (each) => lastTick(runRace(each, 'classic')) <= 13,
  )!;
  const board = await begin(player, channel, 'jeepsheep', { seed, mode: 'classic' });
  await player.press(board, board.buttons[runRace(seed, 'classic').standings[0]]!);
  await until(() => isFinished(board), 30_000);

  expect(board.text).toContain('You win');
  expect(await program.kill('SIGTERM')).toBe(0);
  expect(
    program.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).level),
  ).not.toContain('error');
  expect(program.stdout + program.stderr).not.toContain(discord.token);
});
