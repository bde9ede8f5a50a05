// The one way to loosen consent: the host's word, with evidence.
import type { Scope } from '../api.js';
import { goesBy, whose } from '../consent/identifiers.js';
import { addEntry, historyOf, inForce, liftEntries, readLedger } from '../consent/ledger.js';
import { markLifted } from '../consent/repeats.js';
import { hasExpired, stating, type Term } from '../consent/statement.js';
import { statementIn } from '../consent/verdict.js';
import type { Settings } from '../settings.js';
import type { Unit } from '../store/unit.js';
import { latest } from '../time.js';
import { gateEvent } from './conflicts.js';
import { save, type TransactionRecord } from './records.js';
import { note } from './stream.js';
import { ledgerKeysOf, type Person, sortMatches } from './subjects.js';

export async function lift(
  unit: Unit,
  settings: Settings,
  person: Person,
  scopes: Scope[],
  evidence: string,
) {
  const { theirs: records } = await sortMatches(unit, person);
  const transactions = records.map(({ key }) => key);
  const subjects = [...new Set([...ledgerKeysOf(person), ...transactions])];

  const restrictions = (await historyOf(unit, subjects)).filter(({ restricts }) => restricts);
  await liftEntries(
    unit,
    whose([...person.subjects, ...records.flatMap(goesBy)], restrictions),
    scopes,
  );
  for (const record of records) await liftIn(unit, settings, record, scopes);
  addEntry(unit, { type: 'lifted', scopes, subjects, evidence });
  unit.announce({ type: 'lifted', subjects, scopes, confirmed: true });

  const bound = [...subjects, ...records.flatMap((record) => record.knownSubjects)];
  const { statement } = inForce(await readLedger(unit, bound));
  return { transactions, remaining: scopes.filter((scope) => statement[scope]) };
}

/** The evidence is a grant wherever the transaction had spoken. It stays out of the event, which parties see. */
async function liftIn(unit: Unit, settings: Settings, record: TransactionRecord, scopes: Scope[]) {
  const stated = statementIn(record.body, settings);
  const terms: Term[] = [...scopes];
  for (const scope of scopes) if (stated[scope]) stated[scope] = 'granted';

  if (scopes.includes('status')) {
    if (hasExpired(stated, unit.now)) {
      delete stated.expires_at;
      terms.push('expires_at');
    }
    record.withdrawal = undefined;
    for (const standing of record.parties) standing.withdrawn = false;
  }
  for (const standing of record.parties)
    standing.said = markLifted(standing.said, terms, record.revision + 1);

  const now = unit.time;
  record.body = stating(record.body, settings.paths.consent, stated);
  record.changedAt = latest(record.changedAt, now);
  record.verbatim = undefined;
  await note(
    unit,
    record,
    [gateEvent(record, 'CONSENT_LIFTED', now, { scopes })],
    record.revision + 1,
  );
  save(unit, record);
}
