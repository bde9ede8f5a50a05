// The steps that audits are made of. A step that cannot be taken ends its audit as unobserved.

import type { PeerError } from '@acp-gate/client';
import { type Answer, asPeerError, type Wire } from '@acp-gate/client/internal';
import type { Consent, Envelope, Kind } from '@acp-gate/core';
import { isObject, kindOf, majorOf, STATE_REQUEST_TYPE } from '@acp-gate/core/internal';
import type { Agent } from './agent.js';
import { type Exchange, unobserved } from './audit.js';
import { Deal, SAMPLES } from './deal.js';

export type Reaction =
  { refusal: PeerError; answer?: undefined } | { refusal?: undefined; answer: Answer };

export const told = ({ code, message }: PeerError): string => `${code}: ${message}`;

export const envelopesIn = ({ envelopes }: Pick<Answer, 'envelopes'>): Envelope[] =>
  envelopes.flatMap((one) => (one.ok && isObject(one.value.acp) ? [one.value as Envelope] : []));

export class Trial {
  readonly agent: Agent;
  /** The evidence, should the audit fail. */
  exchanges: Exchange[] = [];

  constructor(agent: Agent) {
    this.agent = agent;
  }

  /** The kind that updates are sent in. */
  get kind(): Kind {
    return this.agent.declares('accepts', 'delta') === false ? 'snapshot' : 'delta';
  }

  /** Sends one message, with a DataPart for each document. */
  async post(documents: unknown[], other?: Wire): Promise<Reaction> {
    const { agent, exchanges } = this;
    if (agent.obstacle) unobserved(agent.obstacle);
    const [document, ...beside] = documents;
    const before = exchanges.length;
    try {
      const wire = other ?? agent.wire;
      const answer = await agent.try(exchanges, documents, (it) =>
        wire.post(it, document, ...beside),
      );
      const exchange = exchanges.at(-1) as Exchange;
      if (!other) agent.overheard.push({ exchange, envelopes: answer.envelopes });
      return { answer };
    } catch (thrown) {
      const refusal = asPeerError(thrown);
      if (!agent.engaged) agent.declined = told(refusal);
      const status = exchanges.slice(before).at(-1)?.received?.status;
      const unheard = status === undefined || refusal.code === 'ACP_UNAUTHENTICATED';
      // Each later audit would wait out the same time-out, or knock with the same wrong key.
      if (unheard && !other && !agent.engaged) agent.obstacle = refusal.message;
      if (unheard || (refusal.retryable && (refusal.answered || status >= 300))) {
        unobserved(refusal.message);
      }
      return { refusal };
    }
  }

  /** A transaction that is valid by the agent's own schema, and has not been sent. */
  draft(): Deal {
    const { card, faultsIn, options } = this.agent;
    const declared = card?.params?.acp_version;
    const version = majorOf(declared) ? `${declared}` : '1.0.0';
    const deals = (options.sample ? [options.sample] : SAMPLES).map((it) => new Deal(it, version));
    const deal = deals.find(({ state }) => !faultsIn?.(state).length);
    if (deal) return deal;
    const [fault] = faultsIn?.(deals[0]?.state) ?? [];
    this.agent.obstacle =
      `the test lead does not fit the agent's schema (${fault?.path}: ${fault?.reason}). ` +
      'Give a sample that does';
    return unobserved(this.agent.obstacle);
  }

  /** A transaction that the agent has taken. */
  async open(deal = this.draft()): Promise<Deal> {
    const { refusal } = await this.offer(deal);
    return refusal ? unobserved(`the agent refused the test lead with ${told(refusal)}`) : deal;
  }

  async offer(deal: Deal): Promise<Reaction> {
    const reaction = await this.post([this.#valid(deal.state)]);
    this.agent.engaged ||= !reaction.refusal;
    return reaction;
  }

  /** Sends the deal's next envelope. */
  async update(deal: Deal, consent?: Consent, kind = this.kind) {
    const { envelope, state } = deal.next(kind, consent);
    const reaction = await this.post([this.#valid(envelope)]);
    if (!reaction.refusal) deal.state = state;
    return reaction;
  }

  requestState({ ref }: Deal, wire?: Wire): Promise<Reaction> {
    return this.post([{ type: STATE_REQUEST_TYPE, transaction_ref: ref }], wire);
  }

  /** The agent's snapshot, if it gives one. */
  async stateIfAny(deal: Deal, wire?: Wire): Promise<Envelope | undefined> {
    const { answer } = await this.requestState(deal, wire);
    return answer && envelopesIn(answer).findLast((one) => kindOf(one) === 'snapshot');
  }

  async state(deal: Deal): Promise<Envelope> {
    return (
      (await this.stateIfAny(deal)) ?? unobserved('the agent gives no snapshot of the test lead')
    );
  }

  /** Ends the audit unless the agent's schema allows an envelope that the audit means as valid. */
  #valid<T>(envelope: T): T {
    const [fault] = this.agent.faultsIn?.(envelope) ?? [];
    if (fault)
      unobserved(`the agent's schema rules this test out (${fault.path}: ${fault.reason})`);
    return envelope;
  }
}
