// Deletes a person's transactions: the one exception to append-only.
import { isSomeoneElse } from '../consent/identifiers.js';
import { historyOf, readLedger, restrict, writeEntry } from '../consent/ledger.js';
import { digest } from '../json.js';
import { HOST } from '../state/marks.js';
import { keys } from '../store/format.js';
import { below, type Unit } from '../store/unit.js';
import { heldBy, holdersOf, readLog, refKeysOf, type TransactionRecord } from './records.js';
import { type Person, transactionsOf } from './subjects.js';

export async function erase(unit: Unit, person: Person) {
  const matches = await transactionsOf(unit, person);
  const records = matches.filter((record) => !isSomeoneElse(person.subjects, record.subjects));
  const erased = records.map(({ key }) => key);
  const subjects = [...new Set([...person.subjects, ...records.flatMap((r) => r.subjects)])];

  // Free text may name the person. What is left says only what was restricted, and when.
  for (const entry of await historyOf(unit, [...subjects, ...erased])) {
    const { id, order, type, time, scopes, restricts } = entry;
    const kept = entry.subjects.filter((subject) => !erased.includes(subject));
    const theirs = kept.length < entry.subjects.length || !isSomeoneElse(subjects, kept);
    if (theirs) writeEntry(unit, { id, order, type, time, scopes, restricts, subjects: kept });
  }
  for (const record of records) await remove(unit, record);

  const ledger = await readLedger(unit, subjects);
  restrict(unit, ledger, { status: 'revoked' }, { type: 'erased', subjects });
  unit.announce({ type: 'erased', subjects, transactions: erased });
  return { erased, skipped: matches.map(({ key }) => key).filter((key) => !erased.includes(key)) };
}

async function remove(unit: Unit, record: TransactionRecord): Promise<void> {
  const log = await readLog(unit, record.key);
  await Promise.all(
    log.flatMap(({ id, author, text }) => {
      if (author === null) unit.delete(keys.envelope(null, digest(text)));
      return [...new Set([HOST, ...holdersOf(record)])].map(async (holder) => {
        const held = await heldBy(unit, holder, id);
        if (held?.transaction === record.key) unit.delete(keys.envelope(holder, id));
      });
    }),
  );
  for (const key of refKeysOf(record)) unit.delete(key);
  for (const subject of record.knownSubjects) unit.delete(keys.links(subject) + record.key);
  for (const prefix of [keys.transaction(record.key), keys.restrictions(record.key)]) {
    for (const [key] of await unit.scan(below(prefix))) unit.delete(key);
  }
}
