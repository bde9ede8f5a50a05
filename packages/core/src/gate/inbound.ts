// Decides whether the host gets an inbound envelope: for the first time, again, or not at all.

import type { Statement } from '../consent/statement.js';
import { canonical } from '../json.js';
import { accept, type Result, refuse } from '../result.js';
import type { Valid } from '../schema/validator.js';
import type { Settings } from '../settings.js';
import { pathsWrittenBy } from '../state/restate.js';
import type { Unit } from '../store/unit.js';
import { sortableId } from '../time.js';
import { commit } from './commit.js';
import { dispute } from './disputes.js';
import { amendDelivery, type DeliveryState, type Held } from './held.js';
import type { Lease } from './leases.js';
import { checkKind, heldKeyOf, isDuplicate, type Offer, trace } from './lineage.js';
import { loggedEnvelope } from './log.js';
import { type Emitted, issueSnapshot, overstates } from './outbound.js';
import { type Outline, outlineOf, save, type TransactionRecord } from './records.js';
import { snapshotOf, type View, viewOf } from './view.js';

export interface Admitted {
  record: Outline;
  prevailing: Statement;
  redelivery: boolean;
  /** This node now holds it. */
  lease: Lease;
  /** The gate's snapshot, which the host gets in place of an envelope whose consent was overridden. */
  substitute: Valid | undefined;
}

export interface Duplicate {
  record: TransactionRecord;
  reply: Valid | undefined;
}

export async function admit(
  unit: Unit,
  settings: Settings,
  offer: Offer,
): Promise<Result<Admitted | Duplicate>> {
  const lineage = await trace(unit, settings, offer);
  if (isDuplicate(offer, lineage))
    return again(unit, settings, offer, lineage.record, lineage.held);

  const committed = await commit(unit, settings, offer, lineage, checkKind(offer, settings));
  if (!committed.ok) return committed;
  const { record, held, prevailing } = committed.value;
  return accept({
    record: outlineOf(record),
    prevailing,
    redelivery: false,
    lease: lease(unit, settings, offer, held),
    substitute: held.overridden ? await substitute(unit, settings, offer, record) : undefined,
  });
}

async function again(
  unit: Unit,
  settings: Settings,
  offer: Offer,
  record: TransactionRecord,
  held: Held,
): Promise<Result<Admitted | Duplicate>> {
  const { delivery } = held;
  // With no delivery it is one of ours that has come back.
  if (!delivery || (delivery.handled && !delivery.reply))
    return accept({ record, reply: undefined });
  const view = await viewOf(unit, settings, record);

  if (delivery.handled) return accept({ record, reply: await repeatReply(unit, view, delivery) });
  if (delivery.lease && delivery.lease.until > unit.now) {
    return refuse(
      'ACP_UNAVAILABLE',
      'a copy of this envelope is being handled: send it again later',
    );
  }
  if (view.refusal && !held.withdrawal) return view.refusal;

  const overridden = held.overridden || overstates(offer, view, settings);
  return accept({
    record: outlineOf(record),
    prevailing: view.prevailing,
    redelivery: true,
    lease: lease(unit, settings, offer, held),
    substitute: overridden ? await substitute(unit, settings, offer, record) : undefined,
  });
}

/** Keeps the host's reply for a duplicate of the envelope under `heldKey`. */
export function rememberReply(unit: Unit, heldKey: string, { log, view }: Emitted): Promise<void> {
  const reply = { log, revision: view.record.revision, consent: canonical(view.prevailing) };
  return amendDelivery(unit, heldKey, (delivery) => ({ ...delivery, reply }));
}

async function repeatReply(
  unit: Unit,
  { record, prevailing, refusal }: View,
  { reply }: DeliveryState,
) {
  if (!reply || refusal || reply.consent !== canonical(prevailing)) return undefined;
  const valid = await loggedEnvelope(unit, reply.log);
  // Arriving only now, it may undo what has gone out since.
  if (valid?.kind === 'delta' && reply.revision < record.revision) {
    dispute(record, pathsWrittenBy(valid.envelope));
    save(unit, record);
  }
  return valid;
}

function lease(unit: Unit, { limits }: Settings, offer: Offer, held: Held): Lease {
  const key = heldKeyOf(offer);
  const token = sortableId();
  held.delivery = { lease: { token, until: unit.now + limits.leaseMs } };
  return { key, token, row: unit.put(key, held) };
}

async function substitute(unit: Unit, settings: Settings, offer: Offer, record: TransactionRecord) {
  const view = await viewOf(unit, settings, record);
  if (offer.holder === null) return snapshotOf(unit, settings, view);
  return (await issueSnapshot(unit, settings, view, offer.holder)).valid;
}
