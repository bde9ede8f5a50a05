// One call on a peer, from its first envelope to its last reply. The gate says what may go.
import type { Envelope } from '@acp-gate/core';
import { kindOf } from '@acp-gate/core/internal';
import type { Answer } from './answer.js';
import type { Outcome, State, StateQuery } from './api.js';
import { type Call, erased } from './call.js';
import { asPeerError, failure, type PeerError, unwrap } from './errors.js';
import { begun, Inbox } from './inbox.js';
import type { Lane } from './lanes.js';
import type { Attempt } from './link.js';

/** Two hosts that answer every envelope would never stop. */
const MAX_ROUNDS = 16;

const NEEDS_SNAPSHOT = ['ACP_PARENT_UNKNOWN', 'ACP_KIND_UNSUPPORTED'];
const FAULTY = ['ACP_SCHEMA_INVALID', 'ACP_LIMIT_EXCEEDED', 'ACP_ENVELOPE_CONFLICT'];

const recordsWithdrawal = ({ error: { details = [] } }: PeerError): boolean =>
  details.some(({ path, reason }) => reason === 'recorded' && path.endsWith('/status'));

export class Conversation {
  readonly #call: Call;
  readonly #inbox: Inbox;
  readonly #sent: Envelope[] = [];
  #pending = false;
  #rounds = 0;

  constructor(call: Call) {
    this.#call = call;
    this.#inbox = new Inbox(call);
  }

  async send(given: Envelope): Promise<Outcome> {
    const { to, patience } = this.#call;
    const { boundary, peer, lost } = to;
    patience.signal?.throwIfAborted();
    const emit = async (envelope: Envelope) => unwrap(await boundary.emit(envelope, peer));
    const envelope = await emit(given);
    const key = (await boundary.locate(envelope.acp.envelope_id, peer.party))?.key;
    if (!key) throw erased();

    const next = async () => {
      const takesDelta = to.accepts.includes('delta') && !lost.has(key);
      if (kindOf(envelope) === 'delta' && !takesDelta) return undefined;
      return (await this.#stillAllowed(envelope)) ? envelope : emit(envelope);
    };
    return this.#outcome(key, async (lane) => {
      await this.#deliver(lane, key, next);
      // A delta that the peer cannot take is still owed, and now goes as a snapshot.
      if (this.#sent.length === 0) await this.#drain(lane, key);
    });
  }

  async sync(key: string): Promise<Outcome> {
    if (typeof key !== 'string') throw new TypeError("acp-gate: sync takes a transaction's key.");
    return this.#outcome(key, (lane) => this.#drain(lane, key));
  }

  async state(query: StateQuery): Promise<State> {
    const { gate, boundary, peer } = this.#call.to;
    const { party } = peer;
    const { envelope_id: id, transaction_ref: ref } = Object(query);
    const name = id ?? ref;
    if (typeof name !== 'string' || name === '' || (id && ref)) {
      throw new TypeError('acp-gate: state takes { transaction_ref } or { envelope_id }.');
    }
    const held = id ? await boundary.locate(id, party) : (await gate.find({ party, ref }))[0];
    const named = id ? { envelope_id: id } : { transaction_ref: ref };
    const { transaction, snapshot } = await this.#inbox.ask(named, held?.key);
    await this.#followUp();
    return { transaction, snapshot };
  }

  /** Sends what our host answered to a reply. The call itself has succeeded whatever comes of it. */
  async #followUp(): Promise<void> {
    for (const key of this.#inbox.answered) {
      if (this.#pending) return;
      await this.#call
        .inLane(key, (lane) => this.#drain(lane, key))
        .catch((thrown) => this.#postpone(asPeerError(thrown)));
    }
  }

  /** Sends what the gate says is owed, until it says that nothing is. */
  async #drain(lane: Lane, key: string): Promise<void> {
    const { to } = this.#call;
    const next = async () => {
      const [first] = lane.owed;
      if (first && (await this.#stillAllowed(first))) return first;

      lane.owed = [];
      const request = { ...to.peer, accepts: to.accepts, recover: to.lost.has(key) };
      lane.owed = unwrap(await to.boundary.owed(key, request));
      if (lane.owed.length === 0 || ++this.#rounds <= MAX_ROUNDS) return lane.owed[0];
      this.#postpone(failure('ACP_LIMIT_EXCEEDED', `there was no end after ${MAX_ROUNDS} rounds`));
      return undefined;
    };
    while (await this.#deliver(lane, key, next));
    this.#inbox.answered.delete(key);
  }

  /**
   * Delivers the envelope that `next` gives, and returns whether there was one. `next` is asked at
   * the last moment before each try, since consent may have changed during a wait.
   */
  async #deliver(lane: Lane, key: string, next: () => Promise<Envelope | undefined>) {
    const { boundary, peer, lost } = this.#call.to;
    const replies = await this.#call.tryInTurn(lane, async (attempt) => {
      const envelope = await next();
      if (!envelope) return undefined;
      const answer = await this.#post(attempt, lane, key, envelope);
      if (answer === 'needs a snapshot') {
        lost.add(key);
        lane.owed = [];
        return begun(Promise.resolve());
      }
      if (kindOf(envelope) === 'snapshot') lost.delete(key);

      // Begun together, these share a commit, so a crash does not keep the one and lose the other.
      const acknowledged = boundary.acknowledge(envelope.acp.envelope_id, peer.party);
      const replies = begun(this.#inbox.takeReplies(answer, key));
      unwrap(await acknowledged);
      lane.owed = lane.owed[0] === envelope ? lane.owed.slice(1) : [];
      this.#sent.push(envelope);
      return replies;
    });
    await replies?.ended;
    return replies !== undefined;
  }

  async #post(
    attempt: Attempt,
    lane: Lane,
    key: string,
    envelope: Envelope,
  ): Promise<Answer | 'needs a snapshot'> {
    const { to } = this.#call;
    const kind = kindOf(envelope);
    if (!to.accepts.includes(kind)) {
      throw failure('ACP_KIND_UNSUPPORTED', `the peer does not accept a ${kind}`);
    }
    try {
      return await to.wire.post(attempt, envelope);
    } catch (thrown) {
      const error = asPeerError(thrown);
      if (error.retryable) throw error;
      // An endpoint without a card has no other way to say what it accepts.
      if (kind === 'delta' && error.code === 'ACP_KIND_UNSUPPORTED') to.accepts = ['snapshot'];
      if (kind === 'delta' && NEEDS_SNAPSHOT.includes(error.code)) return 'needs a snapshot';
      if (recordsWithdrawal(error) && (await this.#call.isWithdrawn(key))) {
        return { envelopes: [], said: [] };
      }
      // A later update may have mended the fault, and would else wait behind it for ever.
      const blocksOthers = lane.owed[0] === envelope && lane.owed.length > 1;
      if (blocksOthers && FAULTY.includes(error.code)) return 'needs a snapshot';
      throw error;
    }
  }

  async #stillAllowed({ acp: { envelope_id } }: Envelope): Promise<boolean> {
    const { boundary, peer } = this.#call.to;
    return (await boundary.recall(envelope_id, peer.party))?.acp.envelope_id === envelope_id;
  }

  #postpone(error: PeerError): void {
    this.#pending = true;
    this.#call.warn('what a peer is still owed waits for the next sync', error);
  }

  async #outcome(key: string, work: (lane: Lane) => Promise<void>): Promise<Outcome> {
    const inbox = this.#inbox;
    try {
      await this.#call.inLane(key, work);
      await this.#followUp();
      const transaction = await this.#call.transaction(key);
      await inbox.takeUnread(key);
      const { replies, refused } = inbox;
      return { transaction, sent: this.#sent, replies, refused, pending: this.#pending };
    } catch (thrown) {
      inbox.keepUnread(key);
      throw thrown;
    }
  }
}
