import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Saved, StandIn } from '../stand-in/index.ts';

/** The games themselves are in the bot's database, so trouble with this file never stops play. */
export function loadChat(standIn: StandIn, path: string): void {
  if (!existsSync(path)) return;
  try {
    standIn.load(deserialize(readFileSync(path)) as Saved);
  } catch {
    console.warn(`The chat in ${path} could not be read. A game's command brings the game back.`);
  }
}

/** Gives a function that has saved the chat when it returns, or else left the last copy whole. */
export function chatSaver(standIn: StandIn, path: string): () => void {
  const draft = `${path}.${process.pid}`;
  let hasWarned = false;
  return () => {
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(draft, serialize(standIn.save()));
      renameSync(draft, path);
    } catch (error) {
      if (!hasWarned) console.warn(`The chat could not be saved. ${(error as Error).message}`);
      hasWarned = true;
    }
  };
}
