// The restrictions that bind every transaction and party, and the history behind them.
import type { ConsentRecord, Scope } from '../api.js';
import { keys } from '../store/format.js';
import { below, type Unit } from '../store/unit.js';
import { latest, sortableId, timestamp } from '../time.js';
import { only, type Statement, scopesOf, under } from './statement.js';

/** What is in force under a subject key or a transaction key, and since when. */
export interface Restrictions {
  statement: Statement;
  changedAt?: string | undefined;
}

/** Some subjects' restrictions, as read. */
export type Ledger = Map<string, Restrictions | undefined>;

/** One line of a person's history. A copy is kept under each of its subjects. */
export interface Entry extends ConsentRecord {
  id: string;
  order: string;
  subjects: string[];
  /** The part of its restriction that has not been lifted. */
  restricts?: Statement;
}

export type NewEntry = Omit<Entry, 'id' | 'order' | 'time'> & { id?: string };

export async function readLedger(unit: Unit, subjects: readonly string[]): Promise<Ledger> {
  const rows = await Promise.all(subjects.map((s) => unit.get<Restrictions>(keys.restrictions(s))));
  return new Map(subjects.map((subject, index) => [subject, rows[index]]));
}

/** Any one match counts. */
export function inForce(ledger: Ledger): Restrictions {
  const all: Restrictions = { statement: {} };
  for (const row of ledger.values()) {
    if (!row?.changedAt) continue;
    all.statement = under(all.statement, row.statement);
    all.changedAt = latest(row.changedAt, all.changedAt);
  }
  return all;
}

export function writeEntry(unit: Unit, entry: Entry): void {
  const text = JSON.stringify(entry);
  for (const subject of entry.subjects) unit.writes.set(keys.history(subject) + entry.id, text);
}

export function addEntry(unit: Unit, entry: NewEntry): void {
  const order = sortableId();
  writeEntry(unit, { id: order, ...entry, order, time: timestamp(unit.now) });
}

export const hasEntry = async (unit: Unit, subject: string, id: string): Promise<boolean> =>
  (await unit.text(keys.history(subject) + id)) !== null;

/** The history under any of some subjects, oldest first. */
export async function historyOf(unit: Unit, subjects: readonly string[]): Promise<Entry[]> {
  const copies = await Promise.all(subjects.map((s) => unit.values<Entry>(below(keys.history(s)))));
  const entries = new Map(copies.flat().map((entry) => [entry.id, entry]));
  return [...entries.values()].sort((a, b) => (a.order < b.order ? -1 : 1));
}

/** `ledger` must have been read for those of the entry's subjects that are not brand new. */
export function restrict(
  unit: Unit,
  ledger: Ledger,
  restricts: Statement,
  entry: Omit<NewEntry, 'scopes'>,
): void {
  const changedAt = timestamp(unit.now);
  for (const subject of entry.subjects) {
    const held = ledger.get(subject)?.statement ?? {};
    if (scopesOf(restricts).every((scope) => held[scope])) continue;
    const row = { statement: under(held, restricts), changedAt };
    ledger.set(subject, row);
    unit.put(keys.restrictions(subject), row);
  }
  addEntry(unit, { ...entry, scopes: scopesOf(restricts), restricts });
}

/** Takes scopes out of some entries, wherever those are kept. Other entries go on binding. */
export async function release(unit: Unit, entries: Entry[], scopes: readonly Scope[]) {
  const lifted = entries.filter((entry) => scopes.some((scope) => entry.restricts?.[scope]));
  for (const entry of lifted) {
    const restricts = only(entry.restricts ?? {}, (term) => !scopes.includes(term as Scope));
    writeEntry(unit, { ...entry, restricts });
  }
  for (const subject of new Set(lifted.flatMap((entry) => entry.subjects))) {
    const history = await historyOf(unit, [subject]);
    const statement = history.reduce<Statement>((all, e) => under(all, e.restricts ?? {}), {});
    unit.put(keys.restrictions(subject), { statement, changedAt: timestamp(unit.now) });
  }
}
