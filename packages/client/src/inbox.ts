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
  /** The transactions in which our `onEnvelope` answered. The gate has recorded that, and owes it. */
  readonly answered = new Set<string>();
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

  /** Without `onEnvelope` only an outcome brings replies to the host, and a failed call has none. */
  keepUnread(key: string): void {
    const { boundary, unread } = this.#call.to;
    if (boundary.settings.onEnvelope || this.replies.length === 0) return;
    const ids = this.replies.map(({ acp }) => acp.envelope_id);
    unread.set(key, [...(unread.get(key) ?? []), ...ids]);
  }

  /** They are read from the gate, since consent may have changed. */
  async takeUnread(key: string): Promise<void> {
    const { boundary, peer, unread } = this.#call.to;
    const ids = unread.get(key) ?? [];
    unread.delete(key);
    const envelopes = await Promise.all(ids.map((id) => boundary.recall(id, peer.party)));
    this.replies.unshift(...envelopes.filter((envelope) => envelope !== undefined));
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
    const { ref } = heard.transaction;
    const wanted = key ? (await call.transaction(key)).ref : Object(query).transaction_ref;
    // A snapshot that states no ref goes by its own id, and may be the one that was asked for.
    if (wanted && ref !== wanted && ref !== id) {
      throw failure(
        'ACP_PEER_INVALID',
        'the peer answered with the snapshot of another transaction',
      );
    }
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
          if ('acp' in decision.answer) this.answered.add(decision.transaction.key);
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
