import { randomBytes } from 'node:crypto';

/** Milliseconds since 1970 of an RFC 3339 time. Unlike `Date`, it keeps microseconds and leap seconds. */
export function instant(timestamp: string): number {
  const [, day, minute, seconds, offset] = /^(.{10}).(.{5}):([\d.]+)(.+)$/.exec(timestamp) ?? [];
  return Date.parse(`${day}T${minute}:00${offset?.toUpperCase()}`) + Number(seconds) * 1000;
}

let last = { ms: Number.NaN, text: '' };

/** Calls that share a commit mostly share a millisecond. */
export function timestamp(ms: number): string {
  if (ms !== last.ms) last = { ms, text: new Date(ms).toISOString() };
  return last.text;
}

export const latest = (a: string, b: string | undefined): string =>
  b !== undefined && b !== a && instant(b) > instant(a) ? b : a;

let tick = 0;
let noise = '';

/** A unique id that sorts after those this process made before, which keeps store writes together. */
export function sortableId(): string {
  tick = Math.max(tick + 1, Date.now() * 256);
  noise = noise.slice(12) || randomBytes(6 * 256).toString('hex');
  return tick.toString(16).padStart(13, '0') + noise.slice(0, 12);
}
