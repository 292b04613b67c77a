// A build leaves a stamp: a hash of every file that went into it. Files' times would not do,
// because hosts copy a built folder from one machine to another.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMP = 'dist/stamp.json';
const SOURCES = ['package.json', 'package-lock.json', 'tsconfig.json', 'main.ts'];
const SOURCE_FOLDERS = ['commands', 'scripts', 'src'];

function hashFiles(paths) {
  const hash = createHash('sha256');
  for (const path of paths) {
    hash.update(path);
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) hash.update(readFileSync(path));
  }
  return hash.digest('hex');
}

function hashSources() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  return hashFiles([...SOURCES, ...inFolders.sort()]);
}

/** Runs a build, which resolves to the library files that it used, and stamps it if it succeeds. */
export async function stamped(build) {
  rmSync(STAMP, { force: true });
  const sources = hashSources();
  const libraryFiles = await build();
  const stamp = { sources, libraries: hashFiles(libraryFiles), libraryFiles };
  writeFileSync(STAMP, JSON.stringify(stamp));
}

export function isBuildCurrent() {
  try {
    const { sources, libraries, libraryFiles } = JSON.parse(readFileSync(STAMP, 'utf8'));
    return sources === hashSources() && libraries === hashFiles(libraryFiles);
  } catch {
    return false;
  }
}
