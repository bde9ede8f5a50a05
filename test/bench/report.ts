import type { Measure } from './load.js';

export const figure = (n: number): string =>
  n.toLocaleString('en-US', { maximumSignificantDigits: 3, minimumSignificantDigits: 3 });

export function table(title: string, results: Record<string, Measure>): void {
  console.log(`\n${title.padEnd(46)}per second    p50 ms    p99 ms`);
  for (const [name, { perSecond, p50, p99 }] of Object.entries(results)) {
    const columns = [perSecond, p50, p99].map((n) => figure(n).padStart(10));
    console.log(`  ${name.padEnd(44)}${columns.join('')}`);
  }
}

/** Prints a ratio beside its target. A miss sets the exit code. */
export function target(
  what: string,
  ratio: number,
  bound: 'at least' | 'at most',
  limit: number,
): void {
  const met = bound === 'at least' ? ratio >= limit : ratio <= limit;
  console.log(`  ${met ? 'met   ' : 'MISSED'} ${what}: ${ratio.toFixed(2)}x (${bound} ${limit}x)`);
  if (!met) process.exitCode = 1;
}
