/** Plays a seeded race in the playground and saves it as an animated PNG. Run `npm run capture`. */
import { writeFile } from 'node:fs/promises';
import type { Locator } from 'playwright-core';
import UPNG from 'upng-js';
import { launchChromium } from '../test/browser/chromium.ts';
import { startProgram } from '../test/browser/program.ts';
import { Visitor } from '../test/browser/visitor.ts';

const command = '/jeepsheep mode:rally seed:ewe';
const pick = 'Baarbara';
const output = new URL('../docs/race.png', import.meta.url);

// Tall enough that nothing scrolls, so the message stays in one place as it changes.
const viewport = { width: 480, height: 1800 };
/** The bot uploads its drawings just after it starts. */
const UPLOAD_MS = 3000;
const scale = 1.5;
const colours = 256;
const delaysMs = { first: 2500, running: 700, last: 5000 };

interface Frame {
  picture: UPNG.Image;
  messageHeight: number;
}

async function photograph(message: Locator): Promise<Frame> {
  const box = await message.boundingBox();
  if (!box) throw new Error('The race is not on the page.');
  const png = await message.page().screenshot({ clip: { ...box, height: 800 } });
  return { picture: UPNG.decode(new Uint8Array(png).buffer), messageHeight: box.height * scale };
}

async function filmRace(visitor: Visitor): Promise<Frame[]> {
  const { page, latestMessage: race } = visitor;
  await page.waitForTimeout(UPLOAD_MS);
  await visitor.run(command);
  const frames = [await photograph(race)];
  let shown = await race.textContent();
  await visitor.press(pick);
  await page.mouse.click(0, 0); // Takes the focus and the pointer off the message.

  while (!shown?.includes('Play again')) {
    await page.waitForFunction(
      (earlier) => document.querySelector('article')?.textContent !== earlier,
      shown,
    );
    shown = await race.textContent();
    frames.push(await photograph(race));
  }
  return frames;
}

function animate(frames: Frame[]): Buffer {
  const width = viewport.width * scale;
  const height = Math.ceil(Math.max(...frames.map((frame) => frame.messageHeight)));
  const pixels = frames
    .flatMap(({ picture }) => UPNG.toRGBA8(picture))
    .map((rgba) => rgba.slice(0, width * height * 4));
  const delays = [delaysMs.first, ...frames.slice(2).map(() => delaysMs.running), delaysMs.last];
  return Buffer.from(UPNG.encode(pixels, width, height, colours, delays));
}

const browser = await launchChromium();
const program = await startProgram();
try {
  const screen = { viewport, deviceScaleFactor: scale, colorScheme: 'dark' } as const;
  const frames = await filmRace(await Visitor.arrive(browser, program.url, 'mouse', screen));
  const animation = animate(frames);
  await writeFile(output, animation);
  console.log(`Wrote docs/race.png: ${frames.length} frames, ${animation.length} bytes.`);
} finally {
  await browser.close();
  await program.stop();
}
