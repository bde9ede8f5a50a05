// What may leave the gate: the host's envelopes, and the answers to state requests.
import { isRestriction, weakerTerms } from '../consent/statement.js';
import { statementIn } from '../consent/verdict.js';
import { accept, type Refusal, type Result, refuse } from '../result.js';
import type { StateRequest } from '../schema/generated.js';
import type { Valid } from '../schema/validator.js';
import type { Settings } from '../settings.js';
import { HOST } from '../state/marks.js';
import { pathsWrittenBy } from '../state/restate.js';
import { keys } from '../store/format.js';
import type { Unit } from '../store/unit.js';
import { commit } from './commit.js';
import { checkKind, isDuplicate, type Offer, trace } from './lineage.js';
import {
  type Held,
  heldBy,
  load,
  loggedEnvelope,
  standingOf,
  type TransactionRecord,
} from './records.js';
import { share } from './share.js';
import { handOut, issue, type Recipient } from './standing.js';
import { snapshotOf, type View, viewOf, withdrawalOf } from './view.js';

export const unknownTransaction = (path = ''): Refusal =>
  refuse('ACP_TRANSACTION_UNKNOWN', 'no such transaction is held', [{ path, reason: 'unknown' }]);

export interface Outgoing {
  valid: Valid;
  held: Held;
}

export const overstates = (valid: Valid, view: View, settings: Settings): boolean =>
  weakerTerms(statementIn(valid.envelope, settings), view.prevailing).length > 0;

export async function issueSnapshot(
  unit: Unit,
  settings: Settings,
  view: View,
  holder: string,
): Promise<Outgoing> {
  const valid = await snapshotOf(unit, settings, view);
  return {
    valid,
    held: await issue(unit, view.record, holder, valid, { covers: view.record.revision }),
  };
}

export async function issueWithdrawal(
  unit: Unit,
  settings: Settings,
  view: View,
  party: string,
): Promise<Outgoing> {
  const valid = withdrawalOf(settings, view);
  return { valid, held: await issue(unit, view.record, party, valid, { withdrawal: true }) };
}

/** What consent lets out in place of an envelope: itself, the gate's snapshot, or the withdrawal. */
async function release(
  unit: Unit,
  settings: Settings,
  view: View,
  party: string,
  { valid, held }: { valid: Valid; held: Held | undefined },
): Promise<Result<Outgoing>> {
  const asItIs = held && !overstates(valid, view, settings) ? accept({ valid, held }) : undefined;
  if (!view.refusal) return asItIs ?? accept(await issueSnapshot(unit, settings, view, party));

  const statuses = [view.prevailing.status, statementIn(valid.envelope, settings).status];
  if (!statuses.every(isRestriction)) return view.refusal;
  if (asItIs && held?.withdrawal && saysOnlyConsent(valid, settings)) return asItIs;
  return accept(await issueWithdrawal(unit, settings, view, party));
}

function saysOnlyConsent({ envelope }: Valid, { paths }: Settings): boolean {
  return pathsWrittenBy(envelope).every((path) =>
    paths.consent.every((name, at) => path[at] === name),
  );
}

export async function emit(
  unit: Unit,
  settings: Settings,
  valid: Valid,
  to: Recipient,
  /** The transaction as it was when the host was handed the envelope that this one answers. */
  answering?: TransactionRecord,
): Promise<Result<{ valid: Valid; log: string; view: View }>> {
  let offer: Offer = {
    ...valid,
    author: HOST,
    holder: to.party,
    direction: 'outbound',
    transport: to.transport,
  };
  let lineage = await trace(unit, settings, offer);
  if (!lineage.record && !lineage.held) {
    // It may belong to a transaction that the host has opened and not yet sent to anyone.
    const own = { ...offer, holder: HOST };
    const unsent = await trace(unit, settings, own);
    if (unsent.record) [offer, lineage] = [own, unsent];
  }

  if (answering && answering.key === lineage.record?.key) offer.seen = answering.revision;

  const unemitted = checkKind(offer, settings);
  const committed = isDuplicate(offer, lineage)
    ? (unemitted ?? accept(lineage))
    : await commit(unit, settings, offer, lineage, unemitted);
  const record = committed.ok ? committed.value.record : lineage.record;
  const mayWithdraw = committed.ok || committed.error.code === 'ACP_CONSENT_REQUIRED';
  if (!record || !mayWithdraw) return committed as Refusal;

  const view = await viewOf(unit, settings, record);
  if (!committed.ok && !(view.refusal && standingOf(record, to.party))) return committed;
  const unshared = await share(unit, view, to.party);
  if (unshared) return unshared;

  const held = committed.ok ? await heldBy(unit, to.party, valid.id) : undefined;
  const released = await release(unit, settings, view, to.party, { valid, held });
  if (!released.ok) return released;
  const out = released.value;
  return accept({
    valid: out.valid,
    log: await handOut(unit, record, to, out.valid, out.held, 'ahead'),
    view,
  });
}

/** An envelope that went out before, as far as consent still lets it. */
export async function recall(
  unit: Unit,
  settings: Settings,
  id: string,
  party: string,
): Promise<Valid | undefined> {
  const held = await heldBy(unit, party, id);
  const record = await load(unit, held?.transaction);
  if (!held || !record) return undefined;
  const view = await viewOf(unit, settings, record);
  const valid = (await loggedEnvelope(unit, held.log)) ?? (await snapshotOf(unit, settings, view));
  const released = await release(unit, settings, view, party, {
    valid,
    held: held.digest === valid.digest ? held : undefined,
  });
  return released.ok ? released.value.valid : undefined;
}

export async function answerStateRequest(
  unit: Unit,
  settings: Settings,
  { envelope_id, transaction_ref = '' }: StateRequest,
  party: string | undefined,
): Promise<Result<{ valid: Valid; view: View }>> {
  const unknown = unknownTransaction(envelope_id ? '/envelope_id' : '/transaction_ref');
  if (!party) return unknown;
  const key = envelope_id
    ? (await heldBy(unit, party, envelope_id))?.transaction
    : await unit.get<string>(keys.ref(transaction_ref, party));
  const record = await load(unit, key);
  if (!record) return unknown;
  const view = await viewOf(unit, settings, record);
  return view.refusal ?? accept({ ...(await issueSnapshot(unit, settings, view, party)), view });
}
