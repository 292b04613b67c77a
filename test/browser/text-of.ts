import type { Locator } from 'playwright-core';
import { expect } from 'vitest';

export function textOf(locator: Locator) {
  return expect.poll(() => locator.innerText());
}
