// The restrictions that bind every transaction and party, and the history behind them.
import type { ConsentRecord, Scope } from '../api.js';
import { keys } from '../store/format.js';
import { below, type Unit } from '../store/unit.js';
import { latest, sortableId } from '../time.js';
import { only, type Statement, scopesOf, under } from './statement.js';

/** What is in force, and since when. */
export interface Restrictions {
  statement: Statement;
  changedAt?: string | undefined;
}

/** What the ledger has under a subject key or a transaction key. */
interface Account extends Restrictions {
  /** The first transaction to hold this email or phone. Few have more, and those get rows of their own. */
  transaction?: string | undefined;
}

/** Some subjects' accounts, as read and since changed. */
export type Ledger = Map<string, Account | undefined>;

/** One line of a person's history. */
export interface Entry extends ConsentRecord {
  id: string;
  order: string;
  subjects: string[];
  /** The first subject is a transaction to which the others are linked, so only it keeps a copy. */
  linked?: boolean | undefined;
  /** The part of its restriction that has not been lifted. */
  restricts?: Statement | undefined;
}

export type NewEntry = Omit<Entry, 'id' | 'order' | 'time'> & { id?: string };

export async function readLedger(unit: Unit, subjects: readonly string[]): Promise<Ledger> {
  await unit.fetch(subjects.map(keys.account));
  return new Map(subjects.map((subject) => [subject, unit.fetched(keys.account(subject))]));
}

/** `ledger` must have been read for the subject, unless that is brand new. */
function amend(unit: Unit, ledger: Ledger, subject: string, changes: Partial<Account>): void {
  const account = { statement: {}, ...ledger.get(subject), ...changes };
  ledger.set(subject, account);
  unit.put(keys.account(subject), account);
}

/** Any one match counts. */
export function inForce(ledger: Ledger): Restrictions {
  const all: Restrictions = { statement: {} };
  for (const account of ledger.values()) {
    if (!account?.changedAt) continue;
    all.statement = under(all.statement, account.statement);
    all.changedAt = latest(account.changedAt, all.changedAt);
  }
  return all;
}

export function link(unit: Unit, ledger: Ledger, subject: string, transaction: string): void {
  if (ledger.get(subject)?.transaction) unit.put(keys.links(subject) + transaction, transaction);
  else amend(unit, ledger, subject, { transaction });
}

export function unlink(unit: Unit, ledger: Ledger, subject: string, transaction: string): void {
  if (ledger.get(subject)?.transaction !== transaction)
    unit.delete(keys.links(subject) + transaction);
  else amend(unit, ledger, subject, { transaction: undefined });
}

/** The keys of the transactions that hold, or once held, any of some emails and phones. */
export async function linkedTo(unit: Unit, subjects: readonly string[]): Promise<string[]> {
  const [ledger, ...more] = await Promise.all([
    readLedger(unit, subjects),
    ...subjects.map((subject) => unit.values<string>(below(keys.links(subject)))),
  ]);
  const first = [...ledger.values()].flatMap((account) => account?.transaction ?? []);
  return [...new Set([...first, ...more.flat()])];
}

export function writeEntry(unit: Unit, entry: Entry): void {
  const text = JSON.stringify(entry);
  const keepers = entry.linked ? entry.subjects.slice(0, 1) : entry.subjects;
  for (const subject of keepers) unit.writes.set(keys.history(subject) + entry.id, text);
}

export function addEntry(unit: Unit, entry: NewEntry): void {
  const order = sortableId();
  writeEntry(unit, { id: order, ...entry, order, time: unit.time });
}

export const hasEntry = async (unit: Unit, subject: string, id: string): Promise<boolean> =>
  (await unit.text(keys.history(subject) + id)) !== null;

/** The history under any of some subjects, oldest first. */
export async function historyOf(unit: Unit, subjects: readonly string[]): Promise<Entry[]> {
  const wanted = new Set(subjects);
  const keepers = [...new Set([...subjects, ...(await linkedTo(unit, subjects))])];
  const copies = await Promise.all(keepers.map((s) => unit.values<Entry>(below(keys.history(s)))));
  return [...new Map(copies.flat().map((entry) => [entry.id, entry])).values()]
    .filter((entry) => entry.subjects.some((subject) => wanted.has(subject)))
    .sort((a, b) => (a.order < b.order ? -1 : 1));
}

export function restrict(
  unit: Unit,
  ledger: Ledger,
  restricts: Statement,
  entry: Omit<NewEntry, 'scopes' | 'restricts'>,
): void {
  const changedAt = unit.time;
  const scopes = scopesOf(restricts);
  for (const subject of entry.subjects) {
    const held = ledger.get(subject)?.statement ?? {};
    if (scopes.every((scope) => held[scope])) continue;
    amend(unit, ledger, subject, { statement: under(held, restricts), changedAt });
  }
  addEntry(unit, { scopes, restricts, ...entry });
}

/** Takes scopes out of some entries, wherever those are kept. Other entries go on binding. */
export async function liftEntries(unit: Unit, entries: Entry[], scopes: readonly Scope[]) {
  const lifted = entries.filter((entry) => scopes.some((scope) => entry.restricts?.[scope]));
  const subjects = [...new Set(lifted.flatMap((entry) => entry.subjects))];
  const [ledger, history] = await Promise.all([
    readLedger(unit, subjects),
    historyOf(unit, subjects),
  ]);
  const ids = new Set(lifted.map(({ id }) => id));

  const statements = new Map<string, Statement>();
  for (const entry of history) {
    const ends = (term: string) => ids.has(entry.id) && scopes.includes(term as Scope);
    const restricts = only(entry.restricts ?? {}, (term) => !ends(term));
    if (ids.has(entry.id)) writeEntry(unit, { ...entry, restricts });
    for (const s of entry.subjects) statements.set(s, under(statements.get(s) ?? {}, restricts));
  }
  for (const subject of subjects) {
    amend(unit, ledger, subject, {
      statement: statements.get(subject) ?? {},
      changedAt: unit.time,
    });
  }
}
