// The one way into the store, for inbound and outbound alike: lineage, state, consent, commit.
import { MAX_CONTACTS } from '../consent/identifiers.js';
import { inForce, link } from '../consent/ledger.js';
import { isRestriction, restrictionsIn, type Statement } from '../consent/statement.js';
import { judge, statementIn } from '../consent/verdict.js';
import { accept, type Refusal, type Result, refuse } from '../result.js';
import type { Settings } from '../settings.js';
import type { Unit } from '../store/unit.js';
import { claimOf, noteConflict, noteRestrictions, sayingRecorded } from './claim.js';
import { consentConflict, stateConflicts } from './conflicts.js';
import { checkSize, draftOf } from './draft.js';
import { type Held, heldBy } from './held.js';
import { checkLineage, type Lineage, type Offer } from './lineage.js';
import { save, type TransactionRecord } from './records.js';
import { note } from './stream.js';
import { index, write } from './write.js';

export interface Committed {
  record: TransactionRecord;
  held: Held;
  prevailing: Statement;
}

/** `objection` is a refusal that the caller has already found. The opt-outs are still noted. */
export async function commit(
  unit: Unit,
  settings: Settings,
  offer: Offer,
  lineage: Lineage,
  objection?: Refusal,
): Promise<Result<Committed>> {
  const before = lineage.record;
  const claim = await claimOf(unit, settings, offer, lineage);

  const refuseWith = async (refusal: Refusal) => {
    const recorded = await noteRestrictions(unit, settings, offer, claim, before);
    if (before && unit.writes.size > 0) save(unit, before);
    return recorded ? sayingRecorded(refusal, claim, settings) : refusal;
  };

  const drafted =
    objection ??
    checkLineage(unit, offer, lineage) ??
    (await draftOf(unit, settings, offer, lineage, claim.envelope));
  if (!drafted.ok) return refuseWith(drafted);
  const draft = drafted.value;

  const verdict = judge(settings, {
    kind: offer.kind,
    envelope: claim.envelope,
    before,
    merged: draft.body,
    sameDetails: claim.sameDetails,
    ledger: inForce(claim.ledger).statement,
    heard: before !== undefined && (await hasHeard(unit, settings, before)),
    now: unit.now,
  });
  const conflicts = verdict.overridden.length > 0;

  if (verdict.refusal) {
    if (conflicts) await noteConflict(unit, offer, claim, before, verdict.overridden);
    if (conflicts && before && before.entryBytes < settings.limits.maxBytes) {
      await note(unit, before, [consentConflict(before, offer, verdict)], before.revision + 1);
    }
    return refuseWith(verdict.refusal);
  }
  // A withdrawal fits however full the transaction is.
  const excess = verdict.withdraws
    ? undefined
    : (checkSubjects(lineage) ?? (before && checkSize(settings, before, draft)));
  if (excess) return refuseWith(excess);

  const { record, held } = await write(unit, settings, offer, lineage, draft, verdict);
  // Links stay for good: the log still holds the old details, and `erase` must find it.
  const added = lineage.subjects.filter((subject) => !record.knownSubjects.includes(subject));
  for (const subject of added) link(unit, claim.ledger, subject, record.key);
  record.knownSubjects.push(...added);
  // The transaction's restrictions follow its person to a new email or phone.
  if (added.length > 0) claim.restrictions = restrictionsIn(verdict.stated);

  held.overridden = conflicts || claim.envelope !== offer.envelope || undefined;
  await noteRestrictions(unit, settings, offer, claim, record);
  if (conflicts) await noteConflict(unit, offer, claim, record, verdict.overridden);
  const events = stateConflicts(record, draft);
  if (conflicts) events.push(consentConflict(record, offer, verdict));
  if (events.length > 0) await note(unit, record, events, record.revision);
  await index(unit, offer, record, held);
  save(unit, record);
  return accept({ record, held, prevailing: verdict.prevailing });
}

/** Whether consent is withdrawn already, and the host has either done that or been told. */
async function hasHeard(unit: Unit, settings: Settings, record: TransactionRecord) {
  if (!isRestriction(statementIn(record.body, settings).status)) return false;
  const { withdrawal } = record;
  const held = withdrawal?.author
    ? await heldBy(unit, withdrawal.author, withdrawal.id)
    : undefined;
  return !held?.delivery || held.delivery.handled === true;
}

function checkSubjects({ record, subjects }: Lineage): Refusal | undefined {
  if (new Set([...(record?.knownSubjects ?? []), ...subjects]).size <= MAX_CONTACTS)
    return undefined;
  return refuse(
    'ACP_LIMIT_EXCEEDED',
    `a transaction holds at most ${MAX_CONTACTS} emails and phones`,
    [{ path: '', reason: 'maxContacts' }],
  );
}
