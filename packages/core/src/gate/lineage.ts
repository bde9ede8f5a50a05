// Finds where an envelope belongs, among the transactions that its holder is party to.
import type { Direction, Transport } from '../api.js';
import {
  identifiersOf,
  isSomeoneElse,
  MAX_CONTACTS,
  subjectKeyOf,
} from '../consent/identifiers.js';
import { contactDetails, personalDetails } from '../consent/person.js';
import { valueAt } from '../json.js';
import { type Refusal, refuse } from '../result.js';
import type { Valid } from '../schema/validator.js';
import type { Settings } from '../settings.js';
import type { Author } from '../state/marks.js';
import { keys } from '../store/format.js';
import type { Unit } from '../store/unit.js';
import { instant } from '../time.js';
import type { Held } from './held.js';
import { load, type TransactionRecord } from './records.js';

const DAY_MS = 86_400_000;

/** An envelope on its way in or out. */
export interface Offer extends Valid {
  author: Author;
  /** Whose transactions it may name: its sender's, or its recipient's. */
  holder: Author;
  direction: Direction;
  transport: Transport;
  /** For a snapshot of the host's: the last revision that the host had seen. */
  seen?: number | undefined;
}

export type Parent = Pick<Held, 'author' | 'revision' | 'seen' | 'late'>;

/** The last revision that an author has seen, going by the parent that it names. */
export const seenThrough = (parent: Parent, author: Author): number =>
  parent.author === author ? parent.seen : parent.revision;

export interface Lineage {
  /** The envelope that already has this id. */
  held?: Held | undefined;
  parent?: Parent | undefined;
  record?: TransactionRecord | undefined;
  /** The subject keys of the emails and phones in the envelope itself. */
  subjects: string[];
}

export const refIn = (state: unknown, { paths }: Settings): string | undefined =>
  paths.ref
    .map((path) => valueAt(state, path))
    .find((ref): ref is string => typeof ref === 'string' && ref !== '');

/** It stops one past `MAX_CONTACTS`, which is enough to refuse. */
export function subjectsIn(state: unknown, unit: Unit, { paths, phoneRegion }: Settings): string[] {
  const details = personalDetails(valueAt(state, paths.contact), valueAt(state, paths.consent));
  return identifiersOf(contactDetails(details).slice(0, 2 * MAX_CONTACTS), phoneRegion)
    .slice(0, MAX_CONTACTS + 1)
    .map((identifier) => subjectKeyOf(identifier, unit.hashKey));
}

/** An anonymous caller can name nothing, so only equal content finds its envelope again. */
export const heldKeyOf = ({ holder, id, digest }: Offer): string =>
  keys.envelope(holder, holder === null ? digest : id);

export async function trace(unit: Unit, settings: Settings, offer: Offer): Promise<Lineage> {
  const { envelope, holder, kind, id } = offer;
  const parentId = envelope.acp.parent_envelope_id;
  const ref = refIn(envelope, settings) ?? (kind === 'snapshot' ? id : undefined);
  const subjects = subjectsIn(envelope, unit, settings);
  const heldKey = heldKeyOf(offer);
  const parentKey = holder !== null && parentId ? keys.envelope(holder, parentId) : undefined;
  const refKey = holder && ref ? keys.ref(ref, holder) : undefined;
  // The consent check will want the accounts, and here they share the round trip.
  const wanted = [heldKey, parentKey, refKey, ...subjects.map(keys.account)];
  await unit.fetch(wanted.filter((key) => key !== undefined));
  const held = unit.fetched<Held>(heldKey);
  const parent = parentKey ? unit.fetched<Held>(parentKey) : undefined;
  const byRef = refKey && unit.fetched<string>(refKey);
  const same = held?.digest === offer.digest ? held : undefined;
  const record = await load(unit, (same ?? parent)?.transaction ?? byRef);
  // A delta with another transaction's ref and person has named the wrong parent.
  const astray =
    record && ref && ref !== record.ref && (byRef || isSomeoneElse(record.subjects, subjects));
  if (astray && !same) return { held, record: await load(unit, byRef), subjects };
  return { held, parent, record, subjects };
}

export const isDuplicate = (
  offer: Offer,
  lineage: Lineage,
): lineage is Lineage & { held: Held; record: TransactionRecord } =>
  lineage.held?.digest === offer.digest && lineage.record !== undefined;

export function checkLineage(unit: Unit, offer: Offer, lineage: Lineage): Refusal | undefined {
  if (lineage.held) {
    return refuse('ACP_ENVELOPE_CONFLICT', 'this envelope_id is held with other content', [
      { path: '/acp/envelope_id', reason: 'reused' },
    ]);
  }
  if (
    offer.direction === 'inbound' &&
    instant(offer.envelope.acp.generated_at) > unit.now + DAY_MS
  ) {
    return refuse('ACP_SCHEMA_INVALID', 'generated_at is more than a day ahead', [
      { path: '/acp/generated_at', reason: 'formatMaximum' },
    ]);
  }
  if (offer.kind === 'delta' && !lineage.parent) {
    return refuse('ACP_PARENT_UNKNOWN', 'the parent envelope is not held: send a snapshot', [
      { path: '/acp/parent_envelope_id', reason: 'unknown' },
    ]);
  }
  return undefined;
}

export function checkKind({ kind, direction }: Offer, settings: Settings): Refusal | undefined {
  const declared = direction === 'inbound' ? 'accepts' : 'emits';
  if (settings[declared].includes(kind)) return undefined;
  return refuse('ACP_KIND_UNSUPPORTED', `this agent ${declared} only snapshots`, [
    { path: '/acp/parent_envelope_id', reason: declared },
  ]);
}
