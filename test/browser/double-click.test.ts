import { setTimeout as delay } from 'node:timers/promises';
import type { Browser, Locator } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from './chromium.ts';
import { startProgram } from './program.ts';
import { textOf } from './text-of.ts';
import { Visitor, type Device } from './visitor.ts';

const GAPS_MS = [150, 250, 350];
/** After this long, a click at the same point is a new one. */
const PAUSE_MS = 600;

let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});

afterAll(() => browser.close());

async function visit(device: Device) {
  const program = await startProgram();
  const visitor = await Visitor.arrive(browser, program.url, device);
  const { page } = visitor;
  onTestFinished(async () => {
    await page.context().close();
    await program.stop();
    expect(visitor.problems).toEqual([]);
  });
  const sent: string[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/actions')) sent.push(request.postDataJSON().kind);
  });

  /** Clicks twice at one point, whatever comes under it. Resolves to the actions that were sent. */
  async function doubleClick(control: Locator, gapMs: number) {
    await control.scrollIntoViewIfNeeded();
    await delay(PAUSE_MS);
    const { x, y, width, height } = (await control.boundingBox())!;
    const point = [x + Math.min(width / 2, 40), y + height / 2] as const;
    const click = () =>
      device === 'phone' ? page.touchscreen.tap(...point) : page.mouse.click(...point);
    sent.length = 0;
    await Promise.all([click(), delay(gapMs).then(click)]);
    await delay(PAUSE_MS);
    return [...sent];
  }
  return { visitor, page, doubleClick, sent };
}

describe.each<Device>(['mouse', 'phone'])('a double click by %s', (device) => {
  test('opens a menu, and picks one option, and nothing that comes under the pointer', async () => {
    const { visitor, page, doubleClick } = await visit(device);
    await visitor.run('/manage');
    const menu = visitor.latestMessage.getByRole('button', { name: /^Language/ });
    for (const [index, gapMs] of GAPS_MS.entries()) {
      expect(await doubleClick(menu, gapMs)).toEqual([]);
      const language = ['Français', 'Deutsch', 'Русский'][index]!;
      const option = page.getByRole('dialog').getByRole('button', { name: language });
      expect(await doubleClick(option, gapMs)).toEqual(['choose']);
      await textOf(menu).toContain(language);
      expect(await page.getByRole('dialog').count()).toBe(0);
    }
  });

  test('is one press of a button, and one command', async () => {
    const { visitor, page, doubleClick } = await visit(device);
    const { latestMessage: board } = visitor;
    await visitor.goTo('Direct messages');
    for (const gapMs of GAPS_MS) {
      await visitor.run(`/password seed:${gapMs}`);
      await doubleClick(board.locator('.row .button').first(), gapMs);
      await textOf(board).toContain('2 attempts left');
      if (gapMs !== GAPS_MS.at(-1)) await visitor.press('Give up');
    }
    const starter = page.locator('[data-start=stats]');
    expect(await doubleClick(starter, GAPS_MS[0]!)).toEqual(['command']);
  });
});

test('Enter twice neither spends an attempt on "Open the game" nor picks from a menu', async () => {
  const { visitor, page, sent } = await visit('keyboard');
  async function enterTwice(control: Locator) {
    sent.length = 0;
    await visitor.use(control);
    await page.keyboard.press('Enter');
    await delay(PAUSE_MS);
    return [...sent];
  }
  await visitor.run('/manage');
  expect(await enterTwice(page.getByRole('button', { name: /^Language/ }))).toEqual([]);
  await page.keyboard.press('Escape');
  await visitor.run('/password');
  expect(await enterTwice(page.getByRole('link', { name: 'Open the game' }))).toEqual([]);
  await textOf(page.locator('article:focus')).toContain('3 attempts');
});
