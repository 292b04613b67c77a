import type { Range } from '../../src/rules/typed.ts';

export const WAVE_RANGE: Range = { lowest: 1, highest: 2000 };

export function makeWaves(count: number): string {
  return 'v'.repeat(count);
}
