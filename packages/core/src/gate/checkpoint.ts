// The gate as adapters meet it: each call validates, then runs one step against the store.

import type { Admission, Boundary, Decision, Peer } from '../boundary.js';
import { accept, type Result, refuse } from '../result.js';
import { claimsStateRequest } from '../schema/documents.js';
import type { Envelope } from '../schema/generated.js';
import { validateEnvelope, validateStateRequest } from '../schema/validator.js';
import type { Settings } from '../settings.js';
import { NO_ROWS } from '../store/attempt.js';
import { deliveryOf } from './delivery.js';
import { attempt, type Engine, refused, unavailable } from './engine.js';
import { locate } from './held.js';
import { type Admitted, admit, rememberReply } from './inbound.js';
import { Leases } from './leases.js';
import type { Offer } from './lineage.js';
import { runOnEnvelope } from './on-envelope.js';
import { answerStateRequest, emit, recall, withheldWarning } from './outbound.js';
import { owed } from './outbox.js';
import type { Outline } from './records.js';
import { acknowledge } from './standing.js';
import { telemetry } from './telemetry.js';
import { TransactionHandle } from './transaction.js';

const HOW_TO_IDENTIFY =
  'acp-gate: refused an envelope because its caller is not identified. Authenticate before the ' +
  'gate, or pass { identify }. In development use { identify: localCaller }; for public lead ' +
  'intake use createGate({ anonymous: true }).';

function outcomeOf(decision: Decision): string {
  if (decision.type === 'refused') return decision.error.code;
  if (decision.type !== 'answered') return decision.type;
  return decision.duplicate ? 'duplicate' : decision.delivery ? 'admitted' : 'state';
}

export class Checkpoint implements Boundary {
  readonly settings: Settings;
  readonly #engine: Engine;
  readonly #leases: Leases;
  readonly #telemetry = telemetry();
  #closing = false;
  #warned = false;

  constructor(engine: Engine) {
    this.settings = engine.settings;
    this.#engine = engine;
    this.#leases = new Leases(engine.queue, engine.settings.limits.leaseMs);
  }

  admit(document: unknown, from: Peer): Promise<Decision> {
    return this.#telemetry.observe(
      'inbound',
      from.transport,
      () => this.#decide(document, from),
      outcomeOf,
    );
  }

  emit(envelope: unknown, to: Peer): Promise<Result<Envelope>> {
    return this.#emit(envelope, to);
  }

  async recall(envelopeId: string, party: string | undefined): Promise<Envelope | undefined> {
    if (!party) return undefined;
    return (await this.#engine.queue.run((unit) => recall(unit, this.settings, envelopeId, party)))
      ?.envelope;
  }

  async owed(...[key, to]: Parameters<Boundary['owed']>): Promise<Result<Envelope[]>> {
    const result = await attempt(this.#engine, (unit) => owed(unit, this.settings, key, to));
    return result.ok ? accept(result.value.map(({ envelope }) => envelope)) : result;
  }

  acknowledge(envelopeId: string, party: string): Promise<Result<void>> {
    return attempt(this.#engine, async (unit) => {
      await acknowledge(unit, party, envelopeId);
      return accept(undefined);
    });
  }

  async locate(envelopeId: string, party: string) {
    const record = await this.#engine.queue.run((unit) => locate(unit, party, envelopeId));
    return record && new TransactionHandle(this.#engine, record);
  }

  /** Admits nothing more, and waits for what it has admitted. */
  async close(): Promise<void> {
    this.#closing = true;
    // Whatever was waiting for the store has its lease once this has had its turn.
    await this.#engine.queue.run(async () => {}).catch(() => {});
    await new Promise(setImmediate);
    await this.#leases.close();
  }

  async #decide(document: unknown, { party, transport }: Peer): Promise<Decision> {
    const { settings } = this;
    if (!party && !settings.anonymous) {
      if (!this.#warned) settings.logger.warn(HOW_TO_IDENTIFY);
      this.#warned = true;
      return { type: 'unidentified' };
    }
    if (this.#closing) return refused(unavailable());
    if (claimsStateRequest(document)) return this.#state(document, party);

    const valid = validateEnvelope(document, settings);
    if (!valid.ok) return refused(valid);
    const author = party || null;
    const offer: Offer = {
      author,
      holder: author,
      direction: 'inbound',
      transport,
      ...valid.value,
    };
    // Most snapshots open a transaction, for a person who is new.
    const likely = offer.kind === 'snapshot' ? NO_ROWS : undefined;
    const result = await attempt(this.#engine, (unit) => admit(unit, settings, offer), { likely });
    if (!result.ok) return refused(result);

    if (!('lease' in result.value)) {
      const { record, reply } = result.value;
      const transaction = new TransactionHandle(this.#engine, record);
      return {
        type: 'answered',
        answer: reply?.envelope ?? receiptOf(offer, record, true),
        transaction,
        duplicate: true,
      };
    }
    const admission = this.#admission(offer, document as Envelope, result.value);
    return settings.onEnvelope
      ? runOnEnvelope(admission, settings)
      : { type: 'admitted', admission };
  }

  async #state(document: unknown, party: string | undefined): Promise<Decision> {
    const request = validateStateRequest(document);
    const result = request.ok
      ? await attempt(this.#engine, (unit) =>
          answerStateRequest(unit, this.settings, request.value, party),
        )
      : request;
    if (!result.ok) return refused(result);
    const transaction = new TransactionHandle(this.#engine, result.value.view.record);
    return { type: 'answered', answer: result.value.valid.envelope, transaction, duplicate: false };
  }

  #admission(offer: Offer, document: Envelope, admitted: Admitted): Admission {
    const { key } = admitted.lease;
    const finish = this.#leases.hold(admitted.lease);
    const caller = { party: offer.author ?? undefined, transport: offer.transport };
    let finished = false;
    return {
      delivery: deliveryOf(this.#engine, offer, document, admitted),
      receipt: receiptOf(offer, admitted.record, false),
      overridden: admitted.substitute !== undefined,
      emit: (envelope) => this.#emit(envelope, caller, { key, record: admitted.record }),
      finish: (outcome) => {
        if (!finished) this.#telemetry.delivered(outcome, admitted.redelivery);
        finished = true;
        return finish(outcome);
      },
    };
  }

  #emit(document: unknown, { party, transport }: Peer, replyTo?: { key: string; record: Outline }) {
    const { settings } = this;
    const decide = async (): Promise<Result<Envelope>> => {
      if (!party)
        return refuse('ACP_TRANSACTION_UNKNOWN', 'an anonymous caller is sent no envelope');
      const valid = validateEnvelope(document, settings);
      if (!valid.ok) return valid;
      return attempt(this.#engine, async (unit) => {
        const sent = await emit(unit, settings, valid.value, { party, transport }, replyTo?.record);
        if (!sent.ok) return sent;
        if (replyTo?.record.key === sent.value.view.record.key) {
          await rememberReply(unit, replyTo.key, sent.value);
        }
        return accept(sent.value.valid.envelope);
      });
    };
    return this.#telemetry.observe('outbound', transport, decide, (result) => {
      if (result.ok) return 'emitted';
      settings.logger.warn(withheldWarning(result.error));
      return result.error.code;
    });
  }
}

const receiptOf = (offer: Offer, record: Outline, duplicate: boolean) => ({
  envelope_id: offer.id,
  transaction_ref: record.ref,
  duplicate,
});
