import { expect, test } from 'vitest';
import { rasterise } from '../../src/ui/rasterise.ts';

const ofWidth = (width: number) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="1"/>`;
const widthOf = (png: Buffer) => png.readUInt32BE(16);

test("one asker's 60 pictures hold up another's by one, and everybody gets their own", async () => {
  const finished: number[] = [];
  const ask = async (width: number, asker: string) => {
    expect(widthOf(await rasterise(ofWidth(width), asker))).toBe(width);
    finished.push(width);
  };
  const backlog = Array.from({ length: 60 }, (_, index) => ask(index + 1, 'greedy'));
  await Promise.all([...backlog, ask(500, 'patient')]);
  expect(finished.indexOf(500)).toBe(1);
});

test('a picture that is asked for again is not drawn again, until 64 others have been', async () => {
  const first = await rasterise(ofWidth(600), 'one');
  expect(await rasterise(ofWidth(600), 'another')).toBe(first);
  for (let width = 601; width <= 664; width++) await rasterise(ofWidth(width), 'one');
  expect(await rasterise(ofWidth(600), 'one')).not.toBe(first);
});

test('a picture that cannot be drawn fails alone', async () => {
  const [bad, good] = [rasterise('<svg', 'one'), rasterise(ofWidth(700), 'one')];
  await expect(bad).rejects.toThrow('SVG');
  expect(widthOf(await good)).toBe(700);
});
