import { expect, test } from 'vitest';
import { drawChartSvg } from '../../commands/race/chart-svg.ts';
import { LANES } from '../../commands/race/lanes.ts';
import { MODES, lastTick, runRace } from '../../commands/race/rules.ts';
import { drawGrid, drawLanes, makeTrack } from '../../commands/race/track.ts';
import { english } from '../../src/words/en/index.ts';
import { openArcade } from '../support/arcade.ts';
import { pickLane, winnerOf } from '../support/cups.ts';
import { begin, labels, shown } from '../support/playing.ts';

test.each(MODES)(
  'a %s track fits 28 columns with the longest names, and shows three sheep',
  (mode) => {
    const columns = (line: string) =>
      [...new Intl.Segmenter().segment(line)].reduce(
        (sum, { segment }) => sum + (/\p{Extended_Pictographic}/u.test(segment) ? 2 : 1),
        0,
      );
    for (let number = 0; number < 12; number++) {
      const names = LANES.map((lane) => String(lane).repeat(20)) as [string, string, string];
      const setting = {
        words: english,
        cardWords: english,
        hidesText: false,
        emoji: () => (number % 2 ? '🐑' : undefined),
      };
      const track = makeTrack({ secret: `s${number}`, mode, names }, setting);
      const frames = Array.from({ length: lastTick(track.race) + 1 }, (_, tick) =>
        drawLanes(track, tick),
      );
      for (const text of [drawGrid(track), ...frames]) {
        expect(text.match(/🐑/g)).toHaveLength(3);
        expect(
          shown({ text })
            .split('\n')
            .filter((line) => columns(line) > 28),
        ).toEqual([]);
      }
    }
  },
);

test('a chart draws Russian words, and leaves out the Japanese that its font lacks', () => {
  const chart = (name: string, unit: string, crash: string) =>
    drawChartSvg(runRace('s692', 'chaos'), [name, 'b', 'c'], {
      metres: (metres) => `${metres} ${unit}`,
      seconds: (seconds) => `${seconds} ${unit}`,
      incidents: { crash, help: crash, bump: crash },
      pitStop: '',
      tricks: english.pitStop.tricks,
    });
  expect(chart('Шон', 'м', 'авария')).toMatch(/932 м · Шон.*авария/);
  expect(chart('羊', '米', '事故')).toContain('>932 m<');
  expect(chart('羊', '米', '事故')).not.toMatch(/\p{Script=Han}/u);
});

test('one tap switches the mode, which is remembered for races without a seed', async () => {
  const { player, channel, playOut } = await openArcade();
  const race = await begin(player, channel, 'jeepsheep');
  await player.press(race, 'Rally');
  expect(race.text.match(/Loves/g)).toHaveLength(3);
  await pickLane(player, race, 0);
  await playOut(60_000);

  expect((await begin(player, channel, 'jeepsheep')).text).toContain('Loves');
  expect((await begin(player, channel, 'jeepsheep', { seed: 'x' })).text).toContain('Chaos mode');
});

test("a player's names replace the flock's, and change nothing else", async () => {
  const { player, other, channel } = await openArcade();
  const options = { seed: 'moor', mode: 'rally' };
  const plain = await begin(player, channel, 'jeepsheep', options);
  const named = await begin(other, channel, 'jeepsheep', { ...options, sheep2: 'Zed' });
  expect(shown(named)).toBe(shown(plain).replace(labels(plain)[1]!, 'Zed'));
});

test('anyone can chart a finished race, and after "Play again" its sheep are numbered', async () => {
  const { player, other, channel, playOut } = await openArcade();
  const race = await begin(player, channel, 'jeepsheep', { sheep1: 'Zed', mode: 'rally' });
  await pickLane(player, race, 0);
  await playOut(60_000);
  const [, metres] = /Zed (\d+ m)/.exec(shown(race))!;
  const button = race.buttons.at(-1)!;
  const altText = async () => JSON.stringify((await other.press(race, button)).message!.components);

  expect(await altText()).toContain(`Zed (${metres})`);
  await player.press(race, 'Play again');
  expect(await altText()).toContain(`Sheep 1 (${metres})`);
});

test('a derby says who was paid, and who was right but past the daily limit', async () => {
  const { discord, channel, playOut } = await openArcade();
  const players = LANES.map(() => discord.addPlayer());
  const endings = [];
  for (const mode of ['rally', 'classic']) {
    const derby = await begin(players[0]!, channel, 'derby', { mode });
    for (const lane of LANES) await pickLane(players[lane]!, derby, lane);
    await playOut(60_000);

    const winner = players[winnerOf(derby)]!;
    const own = (await winner.press(derby, 'My result')).message!.text;
    endings.push([derby.text.split('\n').find((line) => line.endsWith(winner.name)), own]);
  }
  expect(endings).toEqual([
    [expect.stringContaining('+5 points'), expect.stringContaining('+5 points')],
    [expect.stringContaining('No points'), expect.stringContaining('each day')],
  ]);
});
