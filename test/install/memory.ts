import { readFileSync, readdirSync } from 'node:fs';
import { onTestFinished } from 'vitest';

/** A process's memory in MB and that of all below it, or nothing if it has just ended. */
function usageFrom(pid: string): { own: number; mapped: number }[] {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    const megabytes = (name: string) => Number(status.match(`${name}:\\s+(\\d+)`)![1]) / 1024;
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    return [
      { own: megabytes('RssAnon'), mapped: megabytes('RssFile') },
      ...children.flatMap(usageFrom),
    ];
  } catch {
    return [];
  }
}

/**
 * Follows the peak of a process and its children. npm and the bot are the same `node` program,
 * which is in memory only once, so only the largest set of mapped files counts.
 */
export function watchMemory(pid: number) {
  const peak = { megabytes: 0, processes: 0 };
  const sampling = setInterval(() => {
    const usage = usageFrom(String(pid));
    const own = usage.reduce((sum, process) => sum + process.own, 0);
    const mapped = Math.max(0, ...usage.map((process) => process.mapped));
    peak.megabytes = Math.max(peak.megabytes, Math.round(own + mapped));
    peak.processes = Math.max(peak.processes, usage.length);
  }, 10);
  onTestFinished(() => clearInterval(sampling));
  return peak;
}
