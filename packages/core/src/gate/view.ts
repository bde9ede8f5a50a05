// A transaction as it is shown: its consent under the ledger, its snapshot, and its withdrawal.
import { inForce, readLedger } from '../consent/ledger.js';
import { contactDetails, personalDetails } from '../consent/person.js';
import { type Statement, under } from '../consent/statement.js';
import { checkConsent, statementIn, withConsent } from '../consent/verdict.js';
import {
  canonical,
  digest,
  fromPointer,
  isObject,
  type JsonObject,
  type Path,
  valueAt,
  withValueAt,
} from '../json.js';
import type { Refusal } from '../result.js';
import type { Envelope } from '../schema/generated.js';
import { trusted, type Valid } from '../schema/validator.js';
import type { Settings } from '../settings.js';
import { join } from '../state/entries.js';
import type { Unit } from '../store/unit.js';
import { latest } from '../time.js';
import { refIn } from './lineage.js';
import { loggedEnvelope } from './log.js';
import type { TransactionRecord } from './records.js';
import { readEntries } from './stream.js';

export interface View {
  record: TransactionRecord;
  prevailing: Statement;
  /** The body with the prevailing consent: the record's own where the ledger adds nothing. */
  body: JsonObject;
  changedAt: string;
  /** Why nothing but a withdrawal may go in or out, if that is so. */
  refusal: Refusal | undefined;
}

export async function viewOf(
  unit: Unit,
  settings: Settings,
  record: TransactionRecord,
): Promise<View> {
  const ledger = inForce(await readLedger(unit, [record.key, ...record.knownSubjects]));
  const prevailing = under(statementIn(record.body, settings), ledger.statement);
  const body = withConsent(record.body, record.person, prevailing, settings);
  return {
    record,
    prevailing,
    body,
    changedAt: latest(record.changedAt, body === record.body ? undefined : ledger.changedAt),
    refusal: record.person ? checkConsent(settings, prevailing, unit.now) : undefined,
  };
}

/** The very envelope that is the whole state, if there is one. Else one that the gate builds. */
export async function snapshotOf(unit: Unit, settings: Settings, view: View): Promise<Valid> {
  const { record, body } = view;
  const verbatim =
    body === record.body && record.verbatim && (await loggedEnvelope(unit, record.verbatim));
  return verbatim || built(view, await stateOf(unit, settings, view));
}

/** Every block of the current snapshot but `acp` and `source`. */
export const stateOf = async (unit: Unit, settings: Settings, { record, body }: View) =>
  join(withRef(body, record, settings), await readEntries(unit, record));

function withRef(body: JsonObject, record: TransactionRecord, settings: Settings): JsonObject {
  if (refIn(body, settings) !== undefined) return body;
  const { ref } = settings.paths;
  const path = ref.find((at) => isObject(valueAt(record.body, at.slice(0, -1)))) ?? ref[0] ?? [];
  return withValueAt(body, path, record.ref);
}

/** It depends on nothing but its content, so it is the same on every transport, node and restart. */
function built({ record, changedAt }: View, state: JsonObject): Valid {
  const { envelope_id: _id, parent_envelope_id: _parent, ...header } = record.header.acp;
  const { transport: _transport, ...source } = record.header.source ?? {};
  const acp = { ...header, generated_at: changedAt };
  const content = { ...state, acp, ...(record.header.source && { source }) };
  const id = `acp_${digest(canonical(content))}`;
  const envelope = { ...content, acp: { ...acp, envelope_id: id } } as Envelope;
  return trusted(canonical(envelope));
}

/** A snapshot of just the identifiers, the consent and the members that the schema requires. */
export function withdrawalOf(settings: Settings, view: View): Valid {
  const { record } = view;
  const { contact, consent, ref } = settings.paths;
  const full = join(withRef(view.body, record, settings), record.first);
  const identifiers = Object.entries(valueAt(full, contact) ?? {})
    .filter(([name, value]) => contactDetails(personalDetails({ [name]: value })).length > 0)
    .map(([name]) => [...contact, name]);

  let state: JsonObject = {};
  const keep = (path: Path, value = valueAt(full, path)) => {
    if (value !== undefined) state = withValueAt(state, path, value);
  };
  for (const path of [['dealership'], ...ref, ...identifiers, consent]) keep(path);

  for (let before: unknown; before !== state; ) {
    before = state;
    for (const { path, reason } of settings.check({ ...record.header, ...state }, true)) {
      const missing = fromPointer(path);
      const value = valueAt(full, missing);
      if (reason === 'required')
        keep(missing, Array.isArray(value) ? [] : isObject(value) ? {} : value);
    }
  }
  return built(view, state);
}
