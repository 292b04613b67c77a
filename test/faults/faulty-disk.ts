import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

type Fault = 'sync-ms' | 'sync-ms-once' | 'read-error' | 'full' | 'read-only';

const SOURCE = fileURLToPath(new URL('faulty-disk.c', import.meta.url));

/** Needs Linux and a C compiler. A process that is started with `env` meets the faults. */
export function faultyDisk(folder: string) {
  const library = join(folder, 'faulty-disk.so');
  execFileSync('cc', ['-shared', '-fPIC', '-o', library, SOURCE, '-ldl']);
  return {
    env: { LD_PRELOAD: library, DISK_FAULTS: folder },
    begin: (fault: Fault, amount = 1) => writeFileSync(join(folder, fault), String(amount)),
    end: (fault: Fault) => rmSync(join(folder, fault)),
    has: (fault: Fault) => existsSync(join(folder, fault)),
  };
}
