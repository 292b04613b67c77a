export function percentile(values: number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(fraction * values.length) - 1] ?? Number.NaN;
}

export const slowest = (waits: number[]): number => Math.round(percentile(waits, 1));
export const median = (values: number[]): number => percentile(values, 0.5);
export const times = (ratio: number): string => `${ratio.toFixed(2)}x`;
export const verdict = (isMet: boolean): string => (isMet ? 'met' : 'MISSED');

export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const line = (cells: (string | number)[]): string => `| ${cells.join(' | ')} |`;
  console.log(
    [`\n### ${title}\n`, line(header), line(header.map(() => '---')), ...rows.map(line)].join('\n'),
  );
}
