import type { Result } from '@acp-gate/core';
import { accept, refuse } from '@acp-gate/core/internal';
import { DateTime, FixedOffsetZone, type Zone } from 'luxon';

export interface DateOptions {
  /** The IANA time zone of dates that have no offset, such as `America/Chicago`. */
  timeZone?: string;
  /** How to read `03/04/2026`: month first, or day first. */
  dateOrder?: 'mdy' | 'dmy';
}

/** Dates a lead that has no date. The time of import would make each import a different envelope. */
const UNDATED = '1970-01-01T00:00:00Z';

const COMPACT = /^(\d{4})(\d\d)(\d\d)T?(\d\d)(\d\d)(\d\d)/i;
const TIME =
  /(?:T|,? (?:at )?)(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?<fraction>\.\d+)?)? ?(?<half>[ap]m)? ?(?<zone>(?:[a-z]{1,3} ?)?(?:[+-][\d:]+)?)(?<year> ?\d{4})?$/i;
// The minutes may have one digit, as in one of the specification's examples.
const OFFSET = /^(?:Z|UTC|GMT)? ?(?:([+-])([01]?\d)(?::([0-5]?\d)|([0-5]\d))?)?$/i;
const US_ZONES: Record<string, number> = {
  EDT: -4,
  EST: -5,
  CDT: -5,
  CST: -6,
  MDT: -6,
  MST: -7,
  PDT: -7,
  PST: -8,
};
const WORDED = ['LLL d yyyy', 'LLLL d yyyy', 'd LLL yyyy', 'd LLLL yyyy'];

/** A `<requestdate>` as RFC 3339. */
export function readDate(text: string, { timeZone, dateOrder }: DateOptions): Result<string> {
  if (text === '') return accept(UNDATED);
  const unreadable = () =>
    problem('<requestdate> is not a date; write it as 2026-08-04T17:05:30-05:00');
  if (text.length > 64) return unreadable();

  const stamp = text.replace(/\s+/g, ' ').replace(COMPACT, '$1-$2-$3T$4:$5:$6');
  const match = TIME.exec(stamp);
  const {
    hour = 0,
    minute = 0,
    second = 0,
    fraction = 0,
    half,
    zone,
    year = '',
  } = match?.groups ?? {};
  const [day, otherDay] = calendarDays(`${stamp.slice(0, match?.index)} ${year}`, dateOrder);
  if (!day) return unreadable();
  if (otherDay && !otherDay.equals(day)) {
    return problem(
      `<requestdate> ${stamp} could have the month or the day first; set the option dateOrder to mdy or dmy`,
    );
  }
  if (!zone && !timeZone) {
    return problem(
      `<requestdate> ${stamp} has no UTC offset; set the option timeZone, such as America/Chicago`,
    );
  }
  const place = zone ? fixedZone(zone) : timeZone;
  if (!place) return unreadable();

  const value = DateTime.fromObject(
    {
      ...day.toObject(),
      hour: half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour),
      minute: Number(minute),
      second: Number(second),
      millisecond: Math.min(999, Math.round(Number(fraction) * 1000)),
    },
    { zone: place },
  ).toISO({ suppressMilliseconds: true });
  return value ? accept(value) : unreadable();
}

/** An RFC 3339 timestamp in ADF's form, which has neither fractions nor `Z`. */
export function writeDate(timestamp: string): string {
  return (timestamp === UNDATED ? new Date().toISOString() : timestamp)
    .toUpperCase()
    .replace(' ', 'T')
    .replace(/\.\d+/, '')
    .replace('Z', '+00:00');
}

/** Every day that the text could mean. */
function calendarDays(text: string, order: DateOptions['dateOrder']): DateTime[] {
  const date = text
    .replaceAll(',', '')
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)\w* /i, '')
    .replace(/ +/g, ' ')
    .trim();
  const [, a = '', b, c] =
    /^(\d+)[-/.](\d\d?)[-/.](\d+)$/.exec(date) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(date) ?? [];
  let days: DateTime[];
  if (a.length === 4) {
    days = [utcDay(a, b, c)];
  } else if (c?.length === 4) {
    const readings = { mdy: utcDay(c, a, b), dmy: utcDay(c, b, a) };
    days = order ? [readings[order]] : Object.values(readings);
  } else {
    days = WORDED.map((format) =>
      DateTime.fromFormat(date, format, { zone: 'utc', locale: 'en-US' }),
    );
  }
  return days.filter((day) => day.isValid);
}

function utcDay(year?: string, month?: string, day?: string): DateTime {
  return DateTime.utc(Number(year), Number(month), Number(day));
}

function fixedZone(name: string): Zone | undefined {
  const usHours = US_ZONES[name.trim().toUpperCase()];
  if (usHours) return FixedOffsetZone.instance(usHours * 60);
  const match = OFFSET.exec(name);
  if (!match) return undefined;
  const [, sign, hours = 0, minutes = match[4] ?? 0] = match;
  return FixedOffsetZone.instance((sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)));
}

function problem(message: string): Result<string> {
  return refuse('ACP_MESSAGE_INVALID', message);
}
