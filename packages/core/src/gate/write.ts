// Stores an envelope that has passed every rule.
import { type Verdict, withConsent } from '../consent/verdict.js';
import { equal, valueAt } from '../json.js';
import type { Settings } from '../settings.js';
import { concat, split } from '../state/entries.js';
import { HOST } from '../state/marks.js';
import { keys } from '../store/format.js';
import type { Unit } from '../store/unit.js';
import { latest, sortableId } from '../time.js';
import { dispute, doubtfulPaths } from './disputes.js';
import type { Draft } from './draft.js';
import { type Held, heldBy } from './held.js';
import { heldKeyOf, type Lineage, type Offer, refIn, subjectsIn } from './lineage.js';
import { appendLog } from './log.js';
import {
  holdersOf,
  newStanding,
  refKeysOf,
  standingOf,
  type TransactionRecord,
} from './records.js';
import { advance } from './standing.js';
import { add } from './stream.js';

const SHORT_LENGTH = 8192;

export async function write(
  unit: Unit,
  settings: Settings,
  offer: Offer,
  lineage: Lineage,
  draft: Draft,
  verdict: Verdict,
): Promise<{ record: TransactionRecord; held: Held }> {
  const { envelope, id, kind, author, holder, direction, transport } = offer;
  const { revision, generatedAt } = draft.stamp;
  const record = lineage.record ?? newRecord(unit, settings, offer, draft);
  const standing = standingOf(record, author);
  // Naming an envelope as parent shows that its sender holds it.
  if (standing && lineage.parent && lineage.parent.author !== author) {
    await advance(unit, record, standing, String(envelope.acp.parent_envelope_id));
  }

  if (standing) dispute(record, doubtfulPaths(record, standing, offer, draft));

  record.revision = revision;
  record.last = id;
  record.changedAt = latest(record.changedAt, generatedAt);
  record.body = withConsent(draft.body, verdict.person, verdict.stated, settings);
  record.marks = draft.marks;
  record.person = verdict.person;
  if (verdict.withdraws) record.withdrawal = { author, id };
  if (kind === 'snapshot' && author === record.opener && !draft.stale) {
    record.header = { acp: envelope.acp, source: envelope.source };
  }
  const touchesContact = valueAt(envelope, settings.paths.contact.slice(0, 1)) !== undefined;
  if (!lineage.record) record.subjects = lineage.subjects;
  else if (kind === 'snapshot' || touchesContact)
    record.subjects = subjectsIn(record.body, unit, settings);

  const logged = { id, author, party: holder || undefined, direction, transport, time: unit.time };
  const log = appendLog(unit, record, logged, offer.text);
  const whole =
    draft.addition.whole && (!lineage.record || equal(record.body, split(envelope).body));
  record.verbatim = whole ? log : undefined;
  record.short = offer.text.length <= SHORT_LENGTH;
  if (revision === 1 && record.short) record.opening = log;
  add(unit, record, draft.addition);

  if (standing) {
    standing.latest = latest(generatedAt, standing.latest);
    standing.holds = true;
    standing.withdrawn ||= verdict.withdraws;
    if (whole) standing.seen = revision;
    if (whole || standing.synced === revision - 1) standing.synced = revision;
  }
  unit.announce({ type: 'envelope', transaction: record.key, revision, direction });

  const held: Held = {
    transaction: record.key,
    author,
    kind,
    digest: offer.digest,
    revision,
    seen: whole ? revision : draft.seen,
    log,
    covers: whole ? revision : undefined,
    late: draft.addition.late,
    withdrawal: verdict.withdraws || undefined,
  };
  return { record, held };
}

function newRecord(unit: Unit, settings: Settings, offer: Offer, draft: Draft): TransactionRecord {
  const { envelope, id, author, holder } = offer;
  const record: TransactionRecord = {
    key: sortableId(),
    ref: refIn(envelope, settings) ?? id,
    revision: 0,
    parties: holder ? [newStanding(holder)] : [],
    opener: author,
    header: { acp: envelope.acp, source: envelope.source },
    body: draft.body,
    marks: draft.marks,
    first: concat([]),
    entryBytes: 0,
    changedAt: envelope.acp.generated_at,
    last: id,
    logged: 0,
    person: false,
    subjects: [],
    knownSubjects: [],
    restated: 0,
    disputed: [],
  };
  for (const key of refKeysOf(record)) unit.put(key, record.key);
  return record;
}

/** Lets each holder name the envelope, unless it already means another one by that id. */
export async function index(unit: Unit, offer: Offer, record: TransactionRecord, held: Held) {
  // Its sender's row is written with the lease on its delivery.
  if (offer.direction === 'outbound' && offer.holder !== HOST) unit.put(heldKeyOf(offer), held);
  if (offer.holder === null) return;
  for (const holder of holdersOf(record)) {
    if (holder === offer.holder && holder !== HOST) continue;
    if (!(await heldBy(unit, holder, offer.id))) unit.put(keys.envelope(holder, offer.id), held);
  }
}
