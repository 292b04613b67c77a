import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/sandbox/playground/index.ts';
import type { Snapshot } from '../../src/sandbox/playground/protocol.ts';
import { LANGUAGES, LANGUAGE_CODES } from '../../src/words/languages.ts';
import { newFolder } from '../support/databases.ts';
import { drawEveryCard } from './cards.ts';
import { launchChromium } from './chromium.ts';

const PHONE = { viewport: { width: 375, height: 1400 }, isMobile: true, hasTouch: true };
const TALLEST = 560;
/** `CARDS` lists the only commands to measure, and `SHOTS` is a folder for pictures of their cards. */
const { CARDS, SHOTS } = process.env;

let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});

afterAll(() => browser.close());

/** Opens the playground on a phone, with these cards in place of its own chat. */
async function show({ cards, files }: Awaited<ReturnType<typeof drawEveryCard>>, locale: string) {
  const playground = await startPlayground({ port: 0, chatPath: join(newFolder(), 'chat') });
  const page = await browser.newPage(PHONE);
  onTestFinished(async () => {
    await page.close();
    await playground.close();
  });
  await page.route(/\/(pictures|emojis)\//, (route) =>
    route.fulfill({ body: files.get(new URL(route.request().url()).pathname) }),
  );
  await page.routeWebSocket(/snapshots/, (socket) =>
    socket.connectToServer().onMessage((data) => {
      const snapshot = JSON.parse(String(data)) as Snapshot;
      snapshot.channels[0]!.messages = cards.map(({ message }) => message);
      socket.send(JSON.stringify({ ...snapshot, locale, isBotOnline: true }));
    }),
  );
  await page.goto(playground.url);
  await page.waitForFunction(
    () => document.querySelector('article') && [...document.images].every((each) => each.complete),
  );
  return page;
}

test.each(LANGUAGE_CODES)('every card fits a phone in language %s', async (language) => {
  const [locale] = LANGUAGES[language].locales;
  const drawn = await drawEveryCard(locale, CARDS?.split(','));
  const page = await show(drawn, locale);
  // The whole message counts, with the lines that Discord puts above and below a card.
  const heights = await page.evaluate(() =>
    [...document.querySelectorAll('article')].map((each) => each.clientHeight),
  );
  expect(heights).toHaveLength(drawn.cards.length);

  // Cards with the same buttons are of one kind, for which the tallest stands.
  const kinds = new Map<string, { id: string; command: string; height: number; text: string }>();
  for (const [index, { command, text, message }] of drawn.cards.entries()) {
    const actions = JSON.stringify(message.blocks).match(/(?<="customId":")\w+:\w+/g);
    const kind = [command, ...new Set(actions)].join();
    const height = heights[index]!;
    if (height > (kinds.get(kind)?.height ?? 0))
      kinds.set(kind, { id: message.id, command, height, text: text.slice(0, 60) });
  }

  if (SHOTS) {
    const report: string[] = [];
    for (const { id, command, height, text } of kinds.values()) {
      const path = join(SHOTS, `${language}-${command}-${height}-${id}.png`);
      await page.locator(`[id="${id}"]`).screenshot({ path });
      report.push(`${height} px  ${path}  ${JSON.stringify(text)}`);
    }
    process.stdout.write(`${report.join('\n')}\n`);
  }
  expect([...kinds.values()].filter(({ height }) => height > TALLEST)).toEqual([]);
});
