import { fromAdf, toAdf } from '@acp-gate/adf';
import { expect, test, vi } from 'vitest';
import { accepted, adf, imported, refused } from './support.js';

const read = (date, options?) => imported(adf('', date), options).acp.generated_at;
const refusal = (date, options?) => refused(fromAdf(adf('', date), options), 'ACP_MESSAGE_INVALID');

test.each([
  '2000-03-30T15:30:20-08:00',
  '2000-03-30T15:30:20-0800',
  '2000-03-30T15:30:20-08:0',
  '2000-03-30T15:30:20-8:00',
  '2000-03-30T15:30:20-08',
  '20000330T153020-0800',
  '20000330T153020-08:00',
  '2000-03-30 15:30:20 -0800',
  '2000-03-30T15:30:20.0000000-08:00',
  '2000-03-30T3:30:20PM-08:00',
  '3/30/2000 3:30:20 PM PST',
  '30.03.2000 15:30:20 GMT-0800',
  'Thu, 30 Mar 2000 15:30:20 -0800',
  'Thu Mar 30 15:30:20 PST 2000',
  'March 30, 2000, 3:30:20 pm PST',
])('%s', (date) => {
  expect(read(date, { timeZone: 'Asia/Tokyo' })).toBe('2000-03-30T15:30:20-08:00');
});

test.each([
  ['2008-06-25T8:47:50', '2008-06-25T08:47:50-05:00'],
  ['2008-01-25T8:47:50', '2008-01-25T08:47:50-06:00'],
  ['2008-06-25', '2008-06-25T00:00:00-05:00'],
  ['6/25/2008 12:05 AM', '2008-06-25T00:05:00-05:00'],
  ['Thu Jun  5 08:47:50 2008', '2008-06-05T08:47:50-05:00'],
])('%s takes the time zone from the options, and asks for one', (date, expected) => {
  expect(read(date, { timeZone: 'America/Chicago' })).toBe(expected);
  expect(refusal(date)).toMatch(/has no UTC offset; set the option timeZone/);
});

test('UTC, fractions and half hours', () => {
  expect(read('2026-08-04T17:05:30.123456Z')).toBe('2026-08-04T17:05:30.123Z');
  expect(read('2026-08-04 17:05:30 UTC')).toBe('2026-08-04T17:05:30Z');
  expect(read('2026-08-04T17:05-0230')).toBe('2026-08-04T17:05:00-02:30');
});

test('does not guess whether the month or the day comes first', () => {
  expect(refusal('03/04/2026 10:00 UTC')).toContain('dateOrder');
  expect(read('03/04/2026 10:00 UTC', { dateOrder: 'mdy' })).toBe('2026-03-04T10:00:00Z');
  expect(read('03/04/2026 10:00 UTC', { dateOrder: 'dmy' })).toBe('2026-04-03T10:00:00Z');
  expect(read('04/04/2026 10:00 UTC')).toBe('2026-04-04T10:00:00Z');
});

test.each([
  '2026-02-30T10:00:00Z',
  '2026-08-04T25:00:00Z',
  '2026-08-04T10:00:00 XYZ',
  '3/4/26',
  'Zoë',
  `1/1/${'9'.repeat(50)}`,
])('%s is no date', (date) => {
  expect(refusal(date, { timeZone: 'UTC' })).toBe(
    'prospect 1: <requestdate> is not a date; write it as 2026-08-04T17:05:30-05:00',
  );
});

test('a lead without a date imports the same each time, and is exported as new', ({
  onTestFinished,
}) => {
  const snapshot = imported(adf('', ''));
  expect(snapshot.acp.generated_at).toBe('1970-01-01T00:00:00Z');
  vi.setSystemTime('2026-08-04T17:05:30.500Z');
  onTestFinished(() => void vi.useRealTimers());
  expect(accepted(toAdf(snapshot)).xml).toContain('<requestdate>2026-08-04T17:05:30+00:00<');
});
