// Works out what a party lacks.
import type { Boundary } from '../boundary.js';
import { isRestriction, stating } from '../consent/statement.js';
import { canonical, type JsonObject, valueAt } from '../json.js';
import { accept, type Result, refuse } from '../result.js';
import { trusted, type Valid } from '../schema/validator.js';
import type { Settings } from '../settings.js';
import { split } from '../state/entries.js';
import { HOST } from '../state/marks.js';
import { pathsIn, standingWrites } from '../state/restate.js';
import { keys } from '../store/format.js';
import type { Unit } from '../store/unit.js';
import { sortableId, timestamp } from '../time.js';
import { laterEnvelope } from './compose.js';
import {
  issueSnapshot,
  issueWithdrawal,
  type Outgoing,
  overstates,
  unknownTransaction,
} from './outbound.js';
import {
  appendLog,
  type Held,
  heldBy,
  holdersOf,
  load,
  readLog,
  type Standing,
  save,
  standingOf,
} from './records.js';
import { share } from './share.js';
import { dispute, handOut } from './standing.js';
import { untoldEvents } from './stream.js';
import { type View, viewOf } from './view.js';

type Request = Parameters<Boundary['owed']>[1];

export async function owed(
  unit: Unit,
  settings: Settings,
  key: string,
  request: Request,
): Promise<Result<Valid[]>> {
  const { party, transport } = request;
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
    await handOut(unit, record, { party, transport }, valid, held, 'inOrder');
  }
  return accept(outgoing.map(({ valid }) => valid));
}

/** The envelopes themselves where they can be replayed, since a snapshot says less. Else a snapshot. */
async function lacking(
  unit: Unit,
  settings: Settings,
  view: View,
  standing: Standing,
  request: Request,
): Promise<Outgoing[]> {
  const { record } = view;
  let missed = await missedBy(unit, view, standing);
  // A reply that overtook an earlier update would be undone by it.
  const overtaken = missed.filter(({ held, overtaken }) => overtaken && held.sent !== 'inOrder');
  dispute(
    record,
    overtaken.flatMap(({ valid }) => pathsIn(split(valid.envelope).body)),
  );
  if (await restate(unit, settings, view)) missed = await missedBy(unit, view, standing);

  const replayable = ({ valid, held }: Outgoing) =>
    settings.emits.includes(valid.kind) &&
    request.accepts.includes(valid.kind) &&
    (valid.kind === 'delta' || held.author === HOST) &&
    !overstates(valid, view, settings);
  const replay = standing.holds && !request.recover && missed.every(replayable);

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

async function missedBy(unit: Unit, { record }: View, { party, synced, holds }: Standing) {
  const rows = holds ? await readLog(unit, record.key, synced) : [];
  const others = rows.filter((row) => !row.view && row.author !== party);
  const helds = await Promise.all(others.map((row) => heldBy(unit, party, row.id)));
  const lastAhead = helds.findLastIndex((held) => held?.sent === 'ahead');
  return others.flatMap((row, index) => {
    const held = helds[index];
    if (held?.transaction !== record.key || held.acknowledged) return [];
    return [{ valid: trusted(row.text), held, overtaken: index < lastAhead }];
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
      // Just after the original in the order of writes.
      header: {
        envelope_id: `${stamp.id.slice(0, 200)}_${sortableId()}`,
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
    const { id, kind, text, digest } = trusted(canonical(envelope), envelope);
    const revision = ++record.revision;
    const logged = {
      id,
      author: HOST,
      direction: 'outbound',
      transport: 'local',
      time: timestamp(unit.now),
    } as const;
    const log = appendLog(unit, record, logged, text);
    const held: Held = {
      transaction: record.key,
      author: HOST,
      kind,
      digest,
      revision,
      seen: revision,
      log,
    };
    for (const holder of holdersOf(record)) unit.put(keys.envelope(holder, id), held);
  }
  if (record.disputed.length > 0) record.restated = record.revision;
  save(unit, Object.assign(record, { disputed: [], untold: undefined }, tells && { told }));
  return true;
}
