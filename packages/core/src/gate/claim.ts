// What an envelope says about consent, and the part of that which is noted even when it is refused.
import { goesBy } from '../consent/identifiers.js';
import {
  addEntry,
  type Entry,
  hasEntry,
  type Ledger,
  readLedger,
  restrict,
} from '../consent/ledger.js';
import { type Occasion, remember, repeatedTerms } from '../consent/repeats.js';
import {
  only,
  PATHS,
  restrictionsIn,
  type Statement,
  scopesOf,
  stating,
  type Term,
} from '../consent/statement.js';
import { addsContact, statementIn } from '../consent/verdict.js';
import { digest, toPointer, valueAt } from '../json.js';
import { MAX_DETAILS, type Refusal } from '../result.js';
import type { Envelope } from '../schema/generated.js';
import type { Settings } from '../settings.js';
import { HOST } from '../state/marks.js';
import type { Unit } from '../store/unit.js';
import { type Lineage, type Offer, seenThrough } from './lineage.js';
import { standingOf, type TransactionRecord } from './records.js';

export interface Claim {
  /** The envelope, with the held value in place of any restriction that the host has lifted. */
  envelope: Envelope;
  /** What it says anew. */
  asserted: Statement;
  restrictions: Statement;
  occasion: Occasion;
  /** It belongs to a held transaction, and has no email or phone that this has not. */
  sameDetails: boolean;
  /** The person's subject keys, before the envelope and in it. */
  subjects: string[];
  ledger: Ledger;
}

const withKey = (record: TransactionRecord | undefined, subjects: readonly string[] = []) =>
  record ? [record.key, ...subjects] : [...subjects];

const union = (held: string[] | undefined, stated: string[]) =>
  held ? [...new Set([...held, ...stated])] : stated;

function capturedIn(state: unknown, { paths }: Settings): string | undefined {
  const time = valueAt(valueAt(state, paths.consent), ['captured_at']);
  return typeof time === 'string' && time ? time : undefined;
}

export async function claimOf(
  unit: Unit,
  settings: Settings,
  offer: Offer,
  lineage: Lineage,
): Promise<Claim> {
  const { record } = lineage;
  const { consent } = settings.paths;
  const spoken = statementIn(offer.envelope, settings);
  const occasion: Occasion = {
    kind: offer.kind,
    generatedAt: offer.envelope.acp.generated_at,
    capturedAt: capturedIn(offer.envelope, settings),
    seen: lineage.parent ? seenThrough(lineage.parent, offer.author) : 0,
  };

  // Neither a lift nor the ledger covers details that are new to the transaction.
  const sameDetails = record !== undefined && !addsContact(offer.envelope, record.body, settings);
  const said = (sameDetails && standingOf(record, offer.author)?.said) || {};
  const repeated = repeatedTerms(said, spoken, occasion);
  const asserted = only(spoken, (term) => !repeated.includes(term));
  const restored = only(statementIn(record?.body, settings), (term) => repeated.includes(term));
  const envelope =
    repeated.length > 0
      ? stating(offer.envelope, consent, { ...asserted, ...restored })
      : offer.envelope;

  const bound = withKey(record, union(record?.knownSubjects, lineage.subjects));
  const ledger = await readLedger(unit, bound);
  // The host's snapshots show the ledger's own restrictions. Those are no news to the ledger.
  const mirrors = offer.author === HOST && offer.kind === 'snapshot' && sameDetails;
  const known = (term: Term) => [...ledger.values()].some((row) => row?.statement[term]);
  const restrictions = only(restrictionsIn(asserted), (term) => !(mirrors && known(term)));

  const subjects = union(record && goesBy(record), lineage.subjects);
  return { envelope, asserted, restrictions, occasion, sameDetails, subjects, ledger };
}

const entryOf = (
  type: Entry['type'],
  offer: Offer,
  record: TransactionRecord | undefined,
  subjects: string[],
) => ({
  id: digest(JSON.stringify([type, offer.holder, offer.digest, record?.key])).slice(0, 16),
  type,
  subjects,
  linked: record && subjects.every((s) => s === record.key || record.knownSubjects.includes(s)),
  envelope_id: offer.id,
  party: offer.author || undefined,
  transaction: record?.key,
});

/** An opt-out is never lost. Returns whether the envelope's restrictions now bind anything. */
export async function noteRestrictions(
  unit: Unit,
  settings: Settings,
  offer: Offer,
  claim: Claim,
  record: TransactionRecord | undefined,
): Promise<boolean> {
  const standing = standingOf(record, offer.author);
  if (standing) {
    const capturedAt = claim.occasion.capturedAt ?? capturedIn(record?.body, settings);
    standing.said = remember(standing.said, claim.asserted, { ...claim.occasion, capturedAt });
  }

  const scopes = scopesOf(claim.restrictions);
  const named = withKey(record, claim.subjects);
  if (scopes.length === 0 || named.length === 0) return false;

  // A stranger must not be able to silence a customer.
  const confirmed = offer.author !== null;
  const subjects = confirmed ? named : withKey(record);
  const lacks = (subject: string) => scopes.some((s) => !claim.ledger.get(subject)?.statement[s]);
  if (record && !subjects.some(lacks)) return true;

  const entry = entryOf('restricted', offer, record, subjects);
  // The same envelope again is a retry and no new opt-out, even after a lift.
  const [first = ''] = subjects;
  if (claim.ledger.get(first)?.changedAt && (await hasEntry(unit, first, entry.id))) return true;
  restrict(unit, claim.ledger, claim.restrictions, entry);
  unit.announce({ type: 'restricted', subjects: named, scopes, confirmed });
  return subjects.length > 0;
}

export async function noteConflict(
  unit: Unit,
  offer: Offer,
  claim: Claim,
  record: TransactionRecord | undefined,
  scopes: Term[],
): Promise<void> {
  const subjects = withKey(record, claim.subjects);
  const entry = entryOf('conflict', offer, record, subjects);
  if (subjects[0] === undefined || (await hasEntry(unit, subjects[0], entry.id))) return;
  addEntry(unit, { ...entry, scopes });
}

/** Tells the sender that its opt-out counts, though its envelope does not. */
export function sayingRecorded(refusal: Refusal, claim: Claim, settings: Settings): Refusal {
  const recorded = scopesOf(claim.restrictions).map((scope) => ({
    path: toPointer([...settings.paths.consent, ...PATHS[scope]]),
    reason: 'recorded',
  }));
  const { message, details = [] } = refusal.error;
  return {
    ...refusal,
    error: {
      ...refusal.error,
      message: `${message}; the restriction that this envelope states was recorded`,
      details: [...details.slice(0, MAX_DETAILS - recorded.length), ...recorded],
    },
  };
}
