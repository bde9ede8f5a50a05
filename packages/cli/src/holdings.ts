// What a store holds on a transaction, and which transactions are a person's.
import type { ConsentRecord, Gate, Snapshot, Store, Subject, Transaction } from '@acp-gate/core';
import { contactDetails, fromPointer, personalDetails, valueAt } from '@acp-gate/core/internal';
import { demanded, onGate, type StoreOptions } from './store.js';

export type Held = Awaited<ReturnType<typeof heldOn>>;

export async function heldOn(transaction: Transaction) {
  const { key, ref, revision, parties } = transaction;
  const [snapshot, envelopes] = await Promise.all([
    transaction.snapshot(),
    transaction.envelopes(),
  ]);
  return { key, ref, revision, parties, snapshot, envelopes };
}

const contactIn = (snapshot: Snapshot, { pointers }: StoreOptions) =>
  personalDetails(valueAt(snapshot, fromPointer(pointers?.contact ?? '/lead/contact')));

/** The name, emails and phones in a transaction, for an operator to recognise. */
export function personIn(snapshot: Snapshot, options: StoreOptions): string {
  const details = contactIn(snapshot, options);
  const name = details.flatMap(({ kind, value }) => (kind === 'name' ? value : [])).join(' ');
  return [name, ...contactDetails(details).map(({ value }) => value)].filter(Boolean).join(', ');
}

type Holdings = Awaited<ReturnType<typeof holdingsOf>>;

/** What `erase` would delete and skip. The gate is asked to do it, on a store that drops every write. */
export async function holdingsOf(
  gate: Gate,
  store: Store,
  subject: Subject,
  options: StoreOptions,
) {
  const unwritten: Store = {
    transact: (work) => store.transact((reader) => work(reader).then(() => [])),
    async purge() {},
    async close() {},
  };
  const { erased, skipped } = await onGate(unwritten, options, (rehearsal) =>
    rehearsal.consent.erase(subject).then(demanded),
  );
  const found = await Promise.all(erased.toSorted().map((key) => gate.transaction(key)));
  return {
    theirs: await Promise.all(found.filter((one) => one !== undefined).map(heldOn)),
    skipped,
  };
}

/** The restrictions and the history under every detail of the person, not only those that named them. */
export async function consentOn(
  { consent }: Gate,
  subject: Subject,
  { theirs, skipped }: Holdings,
  options: StoreOptions,
) {
  const keys = theirs.map(({ key }) => key);
  const names = [subject, ...keys];
  const historyOf = async (subjects: Subject[]) => {
    const records = (await Promise.all(subjects.map((one) => consent.history(one)))).flat();
    return new Map<string, ConsentRecord>(
      records.map((record) => [JSON.stringify(record), record]),
    );
  };
  const emails = [
    personalDetails(subject),
    ...theirs.map((held) => contactIn(held.snapshot, options)),
  ]
    .flat()
    .flatMap(({ kind, value }) => (kind === 'email' ? value : []));
  const [all, byEmail, restricted] = await Promise.all([
    historyOf(names),
    historyOf([{ email: emails }]),
    Promise.all(names.map((one) => consent.restrictions(one))),
  ]);
  // What was noted under a shared phone alone may be about the other person.
  const isTheirs = ([text, { transaction }]: [string, ConsentRecord]) =>
    skipped.length === 0 || (transaction ? keys.includes(transaction) : byEmail.has(text));
  return {
    restricted: [...new Set(restricted.flat())],
    history: [...all]
      .filter(isTheirs)
      .map(([, record]) => record)
      .sort((a, b) => Date.parse(a.time) - Date.parse(b.time)),
  };
}
