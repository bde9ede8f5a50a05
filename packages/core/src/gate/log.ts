// A transaction's log: each envelope as it came or went, in the order of the revisions.
import type { Direction, Transport } from '../api.js';
import { trusted, type Valid } from '../schema/validator.js';
import type { Author } from '../state/marks.js';
import { keys, ordinal } from '../store/format.js';
import { below, type Unit } from '../store/unit.js';
import type { TransactionRecord } from './records.js';

export interface Logged {
  id: string;
  author: Author;
  party?: string | undefined;
  direction: Direction;
  transport: Transport;
  time: string;
  /** It shows state and changes none, so it is owed to no one. Its text is kept once it is sent. */
  view?: boolean | undefined;
}

export interface LogRow extends Logged {
  key: string;
  text: string;
}

/** The envelope's text follows on a line of its own, so that it is never escaped or parsed twice. */
export function writeLog(unit: Unit, key: string, logged: Logged, text: string): void {
  unit.writes.set(key, `${JSON.stringify(logged)}\n${text}`);
}

export function appendLog(unit: Unit, record: TransactionRecord, logged: Logged, text: string) {
  const key = `${keys.log(record.key)}${ordinal(record.revision)}/${ordinal(record.logged++)}`;
  writeLog(unit, key, logged, text);
  return key;
}

function logRow(key: string, value: string): LogRow {
  const end = value.indexOf('\n');
  return { key, text: value.slice(end + 1), ...JSON.parse(value.slice(0, end)) };
}

export async function readLogRow(unit: Unit, key: string): Promise<LogRow | undefined> {
  const value = await unit.text(key);
  return value === null ? undefined : logRow(key, value);
}

export async function loggedEnvelope(unit: Unit, key: string): Promise<Valid | undefined> {
  const row = await readLogRow(unit, key);
  return row?.text ? trusted(row.text) : undefined;
}

export async function readLog(unit: Unit, key: string, afterRevision = 0): Promise<LogRow[]> {
  const rows = await unit.scan(below(keys.log(key), ordinal(afterRevision + 1)));
  return rows.map((row) => logRow(...row));
}
