// Takes a peer's envelopes in through our own gate: its replies, and its answers to state requests.
import type { AcpError, Envelope, Snapshot, Transaction } from '@acp-gate/core';
import { isObject, kindOf, STATE_REQUEST_TYPE } from '@acp-gate/core/internal';
import type { Answer } from './answer.js';
import type { State, StateQuery } from './api.js';
import type { Call } from './call.js';
import { asPeerError, failure, PeerError, unwrap } from './errors.js';
import type { Attempt } from './link.js';
import { retrying } from './retry.js';

interface Heard {
  transaction: Transaction;
  /** Undefined for an envelope that we already had. */
  envelope: Envelope | undefined;
}

const withdrawn = () => failure('ACP_CONSENT_REQUIRED', "this person's consent no longer holds");

/**
 * Work that begins in a lane's turn and is awaited after it. Our host handles a reply outside the
 * turn, so that it may itself call the peer.
 */
export function begun<T>(work: Promise<T>): { ended: Promise<T> } {
  work.catch(() => {});
  return { ended: work };
}

export class Inbox {
  readonly replies: Envelope[] = [];
  readonly refused: AcpError[] = [];
  /** Our `onEnvelope` answered one of them. The gate has recorded that answer, and owes it. */
  answered = false;
  readonly #call: Call;

  constructor(call: Call) {
    this.#call = call;
  }

  /** A reply that our gate refuses does not undo the delivery that it answers. */
  async takeReplies({ envelopes }: Answer, key: string): Promise<void> {
    for (const carried of envelopes) {
      try {
        const { envelope } = await this.#admit(unwrap(carried)).catch(async (thrown) => {
          if (asPeerError(thrown).code !== 'ACP_PARENT_UNKNOWN') throw thrown;
          return this.ask({ transaction_ref: (await this.#call.transaction(key)).ref }, key);
        });
        if (envelope) this.replies.push(envelope);
      } catch (thrown) {
        const error = asPeerError(thrown);
        this.refused.push(error.error);
        this.#call.warn("a peer's reply was not taken in", error);
      }
    }
  }

  /** `key` is the transaction's, if we hold it. */
  async ask(query: StateQuery, key: string | undefined): Promise<Heard & State> {
    const call = this.#call;
    const { boundary, peer, wire } = call.to;
    const request = async (attempt: Attempt) => {
      if (key && (await call.isWithdrawn(key))) throw withdrawn();
      const last = (await wire.post(attempt, { type: STATE_REQUEST_TYPE, ...query })).envelopes.at(
        -1,
      );
      const document = last && (unwrap(last) as Envelope);
      if (!isObject(document?.acp) || kindOf(document) !== 'snapshot') {
        throw failure('ACP_PEER_INVALID', 'the peer answered a state request without a snapshot');
      }
      return { id: document.acp.envelope_id, ...begun(this.#admit(document)) };
    };
    const { id, ended } = await (key
      ? call.inLane(key, (lane) => call.tryInTurn(lane, request))
      : call.try(request));

    const heard = await ended;
    const snapshot = heard.envelope ?? (await boundary.recall(id, peer.party));
    if (!snapshot) throw withdrawn();
    return { ...heard, snapshot: snapshot as Snapshot };
  }

  /** The peer will not repeat a reply unasked, so a host that fails is tried again from here. */
  #admit(document: unknown): Promise<Heard> {
    const { to, patience } = this.#call;
    return retrying(patience, async () => {
      const decision = await to.boundary.admit(document, to.peer);
      switch (decision.type) {
        case 'refused':
          throw new PeerError(decision.error);
        case 'unidentified':
          throw new TypeError('acp-gate: a peer needs a party name.');
        case 'answered':
          this.answered ||= 'acp' in decision.answer;
          return { transaction: decision.transaction, envelope: decision.delivery?.envelope };
        case 'admitted': {
          // Without onEnvelope the caller is the host, and finds the envelope in its result.
          const { delivery, finish } = decision.admission;
          void finish('handled');
          return { transaction: delivery.transaction, envelope: delivery.envelope };
        }
      }
    });
  }
}
