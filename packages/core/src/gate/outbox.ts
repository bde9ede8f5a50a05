// Works out what a party lacks.

import type { Boundary } from '../boundary.js';
import { isRestriction, stating } from '../consent/statement.js';
import { canonical, type JsonObject, valueAt } from '../json.js';
import { accept, type Result, refuse } from '../result.js';
import { trusted, type Valid } from '../schema/validator.js';
import type { Settings } from '../settings.js';
import { pathsWrittenBy, restatementId, standingWrites } from '../state/restate.js';
import { keys } from '../store/format.js';
import type { Unit } from '../store/unit.js';
import { laterEnvelope } from './compose.js';
import { dispute } from './disputes.js';
import { type Held, heldBy, logBuilt } from './held.js';
import { readLog } from './log.js';
import {
  issueSnapshot,
  issueWithdrawal,
  type Outgoing,
  overstates,
  unknownTransaction,
} from './outbound.js';
import {
  holdersOf,
  load,
  type Standing,
  save,
  standingOf,
  type TransactionRecord,
} from './records.js';
import { share } from './share.js';
import { handOut } from './standing.js';
import { untoldEvents } from './stream.js';
import { type View, viewOf } from './view.js';

type Request = Parameters<Boundary['owed']>[1];

export async function owed(
  unit: Unit,
  settings: Settings,
  key: string,
  request: Request,
): Promise<Result<Valid[]>> {
  const { party } = request;
  const record = await load(unit, key);
  if (!record) return unknownTransaction();
  const view = await viewOf(unit, settings, record);
  const unshared = record.parties.length === 0 && (await share(unit, view, party));
  if (unshared) return unshared;
  const standing = standingOf(record, party);
  if (!standing) {
    return refuse('ACP_TRANSACTION_UNKNOWN', 'the transaction has another party: call share first');
  }

  if (view.refusal && !isRestriction(view.prevailing.status)) return view.refusal;
  if (view.refusal && standing.withdrawn) return accept([]);
  const outgoing = view.refusal
    ? [await issueWithdrawal(unit, settings, view, party)]
    : await lacking(unit, settings, view, standing, request);
  for (const { valid, held } of outgoing) {
    await handOut(unit, record, request, valid, held, 'inOrder');
  }
  return accept(outgoing.map(({ valid }) => valid));
}

/** The deltas themselves where they can be replayed, since a snapshot says less. Else a snapshot. */
async function lacking(
  unit: Unit,
  settings: Settings,
  view: View,
  standing: Standing,
  request: Request,
): Promise<Outgoing[]> {
  const { record } = view;
  const takesDeltas = settings.emits.includes('delta') && request.accepts.includes('delta');
  const since = await envelopesSince(unit, record, standing);
  // A reply that overtook an earlier update would be undone by it.
  const overtaken = since.slice(0, since.findLastIndex(({ held }) => held.sent === 'ahead') + 1);
  for (const outgoing of overtaken) {
    const { valid, held } = outgoing;
    if (!held.acknowledged && outgoing !== overtaken.at(-1)) {
      dispute(record, pathsWrittenBy(valid.envelope));
    }
    if (held.sent === 'ahead') await handOut(unit, record, request, valid, held, 'inOrder');
  }
  const reread = (await restate(unit, settings, view)) || overtaken.length > 0;
  const all = reread ? await envelopesSince(unit, record, standing) : since;
  const missed = all.filter(({ held }) => !held.acknowledged);

  const replay =
    standing.holds &&
    !request.recover &&
    all.every(({ valid }) => valid.kind === 'delta') &&
    missed.every(({ valid }) => takesDeltas && !overstates(valid, view, settings));

  const snapshot = replay ? undefined : await issueSnapshot(unit, settings, view, standing.party);
  const has = (held: Held) =>
    standing.holds && (held.acknowledged || held.author === standing.party);
  const outgoing = !snapshot ? missed : request.recover || !has(snapshot.held) ? [snapshot] : [];
  if (outgoing.length === 0 && standing.synced < record.revision) {
    standing.synced = record.revision;
    save(unit, record);
  }
  return outgoing;
}

/** What others have committed since the party last lacked nothing. */
async function envelopesSince(
  unit: Unit,
  record: TransactionRecord,
  standing: Standing,
): Promise<Outgoing[]> {
  const { party, synced, holds } = standing;
  const rows = holds ? await readLog(unit, record.key, synced) : [];
  const others = rows.filter((row) => !row.view && row.author !== party);
  const helds = await Promise.all(others.map((row) => heldBy(unit, party, row.id)));
  return others.flatMap((row, index) => {
    const held = helds[index];
    return held?.transaction === record.key ? [{ valid: trusted(row.text), held }] : [];
  });
}

/**
 * Logs deltas for what no envelope has carried: disputed values, the gate's own events, and what the
 * ledger adds to consent. They change nothing here. Returns whether there were any.
 */
async function restate(unit: Unit, settings: Settings, view: View): Promise<boolean> {
  const { record, prevailing } = view;
  const withConsent = (patch: JsonObject) => stating(patch, settings.paths.consent, prevailing);
  const deltas = standingWrites(record.body, record.marks, record.disputed).map(
    ({ stamp, patch }) => ({
      changes: valueAt(patch, settings.paths.person) ? withConsent(patch) : patch,
      header: {
        envelope_id: restatementId(stamp),
        generated_at: stamp.generatedAt,
      } as JsonObject,
    }),
  );

  const events = await untoldEvents(unit, record);
  const told = canonical(prevailing);
  const tells = view.body !== record.body && record.told !== told;
  if (events.length > 0 || tells)
    deltas.push({ changes: tells ? withConsent({ events }) : { events }, header: {} });
  if (deltas.length === 0) return false;

  for (const { changes, header } of deltas) {
    const envelope = laterEnvelope(record, changes, { ...header, parent_envelope_id: record.last });
    const valid = trusted(canonical(envelope), envelope);
    record.revision++;
    const held = logBuilt(unit, record, valid);
    for (const holder of holdersOf(record)) unit.put(keys.envelope(holder, valid.id), held);
  }
  if (record.disputed.length > 0) record.restated = record.revision;
  save(unit, Object.assign(record, { disputed: [], untold: undefined }, tells && { told }));
  return true;
}
