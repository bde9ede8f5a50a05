// Finds the person that the host means.

import type { Subject } from '../api.js';
import {
  goesBy,
  identifiersOf,
  isSubjectKey,
  subjectKeyOf,
  whose,
} from '../consent/identifiers.js';
import { linkedTo } from '../consent/ledger.js';
import { type PersonalDetail, personalDetails } from '../consent/person.js';
import type { Settings } from '../settings.js';
import type { Unit } from '../store/unit.js';
import { isTransactionKey, load, type TransactionRecord } from './records.js';

export interface Person {
  /** The subject keys of their emails and phones. */
  subjects: string[];
  /** The transaction by which the host named them. */
  record?: TransactionRecord | undefined;
}

export async function personOf(unit: Unit, settings: Settings, subject: Subject): Promise<Person> {
  if (isTransactionKey(subject)) {
    const record = await load(unit, subject);
    return { subjects: record ? goesBy(record) : [], record };
  }
  if (typeof subject === 'string' && isSubjectKey(subject)) return { subjects: [subject] };
  const identifiers = identifiersOf(detailsOf(subject), settings.phoneRegion);
  return { subjects: identifiers.map((one) => subjectKeyOf(one, unit.hashKey)) };
}

/** Any other string is an email or a phone by itself. */
export const detailsOf = (subject: Subject): PersonalDetail[] =>
  personalDetails(
    typeof subject === 'string'
      ? { [subject.includes('@') ? 'email' : 'phone']: subject }
      : subject,
  );

/** The person's transactions, and those that match by one detail but may be someone else's. */
export async function sortMatches(unit: Unit, person: Person) {
  const matches = await transactionsOf(unit, person);
  const named = matches.filter(({ key }) => key === person.record?.key);
  const theirs = new Set([...named, ...whose(person.subjects, matches)]);
  return { theirs: [...theirs], others: matches.filter((record) => !theirs.has(record)) };
}

/** Every key that the ledger may hold the person under. */
export const ledgerKeysOf = ({ subjects, record }: Person): string[] =>
  record ? [record.key, ...subjects] : subjects;

/** The transactions that hold, or once held, any of the person's emails and phones. Oldest first. */
export async function transactionsOf(
  unit: Unit,
  { subjects, record }: Person,
): Promise<TransactionRecord[]> {
  return loadAll(unit, [...(await linkedTo(unit, subjects)), ...(record ? [record.key] : [])]);
}

export async function loadAll(unit: Unit, transactionKeys: string[]): Promise<TransactionRecord[]> {
  const records = await Promise.all(
    [...new Set(transactionKeys)].sort().map((key) => load(unit, key)),
  );
  return records.filter((record) => record !== undefined);
}
