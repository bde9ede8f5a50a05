// Deletes a person's transactions: the one exception to append-only.
import { goesBy, isSomeoneElse } from '../consent/identifiers.js';
import { historyOf, readLedger, restrict, unlink, writeEntry } from '../consent/ledger.js';
import { digest } from '../json.js';
import { HOST } from '../state/marks.js';
import { keys } from '../store/format.js';
import { below, type Unit } from '../store/unit.js';
import { heldBy } from './held.js';
import { readLog } from './log.js';
import { holdersOf, refKeysOf, type TransactionRecord } from './records.js';
import { type Person, sortMatches, transactionsOf } from './subjects.js';

export async function erase(unit: Unit, named: Person) {
  // An email leads to a phone, and that to the transactions that have only the phone.
  const found = (await sortMatches(unit, named)).theirs.flatMap(goesBy);
  const person = { ...named, subjects: [...new Set([...named.subjects, ...found])] };
  const { theirs, others } = await sortMatches(unit, person);
  const erased = new Set(theirs.map(({ key }) => key));

  // A detail that they once gave may be a slip for someone else's, who must not be refused for it.
  const everHeld = [...new Set(theirs.flatMap((record) => record.knownSubjects))];
  const holders = await transactionsOf(unit, { subjects: everHeld });
  const inUse = new Set(holders.flatMap(({ key, subjects }) => (erased.has(key) ? [] : subjects)));
  const subjects = [...new Set([...person.subjects, ...everHeld.filter((key) => !inUse.has(key))])];

  const [history, ledger, ...rows] = await Promise.all([
    historyOf(unit, [...subjects, ...erased]),
    readLedger(unit, [...subjects, ...everHeld]),
    ...theirs.map((record) => rowsOf(unit, record)),
  ]);
  // Free text may name the person. What is left says only what was restricted, and when.
  for (const { id, order, type, time, scopes, restricts, subjects: under, linked } of history) {
    const kept = under.filter((subject) => !erased.has(subject));
    if (kept.length < under.length || !isSomeoneElse(subjects, kept)) {
      const stays = linked && kept.length === under.length;
      writeEntry(unit, { id, order, type, time, scopes, restricts, subjects: kept, linked: stays });
    }
  }
  for (const key of rows.flat()) unit.delete(key);
  for (const { key, knownSubjects } of theirs) {
    for (const subject of knownSubjects) unlink(unit, ledger, subject, key);
  }

  restrict(unit, ledger, { status: 'revoked' }, { type: 'erased', subjects });
  unit.announce({ type: 'erased', subjects, transactions: [...erased] });
  return { erased: [...erased], skipped: others.map(({ key }) => key) };
}

/** The key of every row that belongs to a transaction. */
async function rowsOf(unit: Unit, record: TransactionRecord): Promise<string[]> {
  const [log, ...own] = await Promise.all([
    readLog(unit, record.key),
    unit.scan(below(keys.transaction(record.key))),
    unit.scan(below(keys.account(record.key))),
  ]);
  const holders = [...new Set([HOST, ...holdersOf(record)])];
  const ids = await Promise.all(
    log.flatMap(({ id }) =>
      holders.map(async (holder) => {
        const held = await heldBy(unit, holder, id);
        return held?.transaction === record.key ? keys.envelope(holder, id) : [];
      }),
    ),
  );
  const anonymous = log.flatMap(({ author, text }) =>
    author === null ? keys.envelope(null, digest(text)) : [],
  );
  return [...own.flat().map(([key]) => key), ...ids.flat(), ...anonymous, ...refKeysOf(record)];
}
