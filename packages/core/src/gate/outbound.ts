// What may leave the gate: the host's envelopes, and the answers to state requests.
import { isRestriction, weakerTerms } from '../consent/statement.js';
import { statementIn } from '../consent/verdict.js';
import { accept, type Refusal, type Result, refuse } from '../result.js';
import type { AcpError, StateRequest } from '../schema/generated.js';
import type { Valid } from '../schema/validator.js';
import type { Settings } from '../settings.js';
import { HOST } from '../state/marks.js';
import { pathsWrittenBy } from '../state/restate.js';
import { keys } from '../store/format.js';
import type { Unit } from '../store/unit.js';
import { commit } from './commit.js';
import { type Held, heldBy, locate } from './held.js';
import { checkKind, isDuplicate, type Offer, trace } from './lineage.js';
import { loggedEnvelope } from './log.js';
import { load, type Outline, standingOf } from './records.js';
import { share } from './share.js';
import { type Addressee, handOut, issue } from './standing.js';
import { snapshotOf, type View, viewOf, withdrawalOf } from './view.js';

export const unknownTransaction = (path = ''): Refusal =>
  refuse('ACP_TRANSACTION_UNKNOWN', 'no such transaction is held', [{ path, reason: 'unknown' }]);

export function withheldWarning({ code, message, details = [] }: AcpError): string {
  const where = details.map(({ path, reason }) => ` [${path} ${reason}]`).join('');
  return `acp-gate: withheld an outbound envelope: ${code}: ${message}${where}`;
}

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
async function allowedOut(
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

/** An envelope that may leave, with its key in the log. */
export interface Emitted {
  valid: Valid;
  log: string;
  view: View;
}

export async function emit(
  unit: Unit,
  settings: Settings,
  valid: Valid,
  to: Addressee,
  /** The transaction as it was when the host was handed the envelope that this one answers. */
  answering?: Outline,
): Promise<Result<Emitted>> {
  let offer: Offer = {
    author: HOST,
    holder: to.party,
    direction: 'outbound',
    transport: to.transport,
    seen: undefined,
    ...valid,
  };
  let lineage = await trace(unit, settings, offer);
  if (!lineage.record && !lineage.held) {
    // It may belong to a transaction that the host has opened and not yet sent to anyone.
    const own = { ...offer, holder: HOST };
    const unsent = await trace(unit, settings, own);
    if (unsent.record) [offer, lineage] = [own, unsent];
  }

  if (answering && answering.key === lineage.record?.key) offer.seen = answering.revision;

  const wrongKind = checkKind(offer, settings);
  const committed = isDuplicate(offer, lineage)
    ? (wrongKind ?? accept(lineage))
    : await commit(unit, settings, offer, lineage, wrongKind);
  const record = committed.ok ? committed.value.record : lineage.record;
  const mayWithdraw = committed.ok || committed.error.code === 'ACP_CONSENT_REQUIRED';
  if (!record || !mayWithdraw) return committed as Refusal;

  const view = await viewOf(unit, settings, record);
  if (!committed.ok && !(view.refusal && standingOf(record, to.party))) return committed;
  const unshared = await share(unit, view, to.party);
  if (unshared) return unshared;

  const held = committed.ok ? await heldBy(unit, to.party, valid.id) : undefined;
  const allowed = await allowedOut(unit, settings, view, to.party, { valid, held });
  if (!allowed.ok) return allowed;
  const out = allowed.value;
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
  const allowed = await allowedOut(unit, settings, view, party, {
    valid,
    held: held.digest === valid.digest ? held : undefined,
  });
  return allowed.ok ? allowed.value.valid : undefined;
}

export async function answerStateRequest(
  unit: Unit,
  settings: Settings,
  { envelope_id, transaction_ref = '' }: StateRequest,
  party: string | undefined,
): Promise<Result<{ valid: Valid; view: View }>> {
  const unknown = unknownTransaction(envelope_id ? '/envelope_id' : '/transaction_ref');
  if (!party) return unknown;
  const record = envelope_id
    ? await locate(unit, party, envelope_id)
    : await load(unit, await unit.get<string>(keys.ref(transaction_ref, party)));
  if (!record) return unknown;
  const view = await viewOf(unit, settings, record);
  return view.refusal ?? accept({ ...(await issueSnapshot(unit, settings, view, party)), view });
}
