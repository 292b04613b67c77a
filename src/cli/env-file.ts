import { readFileSync } from 'node:fs';
import { legacyHookDecode as decodeHonouringBom } from '@exodus/bytes/encoding-lite.js';
import { parse, populate } from 'dotenv';
import { HostError, reasonOf } from '../host-error.ts';

/** Adds what `.env` sets to the environment, which takes precedence. PowerShell saves it as UTF-16. */
export function loadEnvFile(): void {
  try {
    populate(process.env, parse(decodeHonouringBom(readFileSync('.env'))));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
    throw new HostError(
      `Could not read .env (${reasonOf(error)}). Check that it is a file that this user may read.`,
    );
  }
}
