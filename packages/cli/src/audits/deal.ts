// A test transaction. Its person is invented, and can be reached only at example.com.
import { randomBytes } from 'node:crypto';
import type { AcpEvent, Consent, Envelope, Kind, Snapshot } from '@acp-gate/core';

const SYSTEM = 'acp-gate-check';
const MARK = new RegExp(`^${SYSTEM}:[0-9a-f]+$`);
const EMAIL = /[\p{L}\p{N}._%+'-]+@[\p{L}\p{N}.-]+/gu;

const unique = () => randomBytes(8).toString('hex');

/** One lead in the binding's spelling, and in that of ACP's maintainers. */
export const SAMPLES = (
  [
    ['system', 'event_type'],
    ['provider', 'type'],
  ] as const
).map(
  ([system, type]): Snapshot => ({
    acp: { version: '1.0.0', protocol: 'acp', envelope_id: '', generated_at: '' },
    source: { [system]: SYSTEM },
    dealership: { id: SYSTEM, name: 'Conformance check' },
    lead: { consent: { status: 'granted', channels: { email: 'granted', phone: 'denied' } } },
    transaction: { type: 'purchase', stage: 'inquiry' },
    events: [
      { [type]: 'INTENT_DETECTED', timestamp: '', data: { intent: 'FINANCING', confidence: 0.91 } },
    ],
  }),
);

export class Deal {
  readonly ref = `${SYSTEM}:txn:${unique()}`;
  /** The state that the agent has been sent. Its `acp` is that of the last envelope. */
  state: Snapshot;
  readonly #template: AcpEvent | undefined;
  #clock = 0;

  constructor(sample: Snapshot, version: string) {
    const email = `check-${unique()}@example.com`;
    const copy: Snapshot = JSON.parse(JSON.stringify(sample), (_, value) =>
      typeof value === 'string' ? value.replace(EMAIL, email) : value,
    );
    const contact = { first_name: 'Conformance', last_name: 'Check', email };
    this.#template = copy.events.at(-1);
    this.state = {
      ...copy,
      acp: { ...copy.acp, version, ...this.#stamp() },
      lead: { ...copy.lead, id: `lead_${unique()}`, contact },
      transaction: { ...copy.transaction, id: this.ref },
      events: [this.event(), this.event()],
    };
  }

  /** An event that can be recognised however the agent respells it. */
  event(): AcpEvent {
    const data = { ...this.#template?.data, source: `${SYSTEM}:${unique()}` };
    return { ...this.#template, timestamp: this.#now(), data };
  }

  /** The next envelope, which adds an event, and the state after it. */
  next(kind: Kind, consent?: Consent): { envelope: Envelope; event: AcpEvent; state: Snapshot } {
    const before = this.state;
    const event = this.event();
    const acp = { ...before.acp, ...this.#stamp() };
    const lead = { ...before.lead, ...(consent && { consent }) };
    const state = { ...before, acp, lead, events: [...before.events, event] };
    const delta = {
      acp: { ...acp, parent_envelope_id: before.acp.envelope_id },
      source: before.source,
      ...(consent && { lead: { consent } }),
      events: [event],
    };
    return { envelope: kind === 'delta' ? delta : state, event, state };
  }

  #stamp() {
    return { envelope_id: `acp_${unique()}`, generated_at: this.#now() };
  }

  #now(): string {
    this.#clock = Math.max(this.#clock + 1, Date.now());
    return new Date(this.#clock).toISOString();
  }
}

const eventsIn = ({ events }: Envelope): unknown[] => (Array.isArray(events) ? events : []);

/** Where a state holds one of a deal's events, or -1. */
export const placeOf = (event: AcpEvent, state: Envelope): number =>
  eventsIn(state).findIndex((held) => JSON.stringify(held).includes(`${event.data?.source}`));

const isOwn = (event: unknown): boolean =>
  Object.values(Object(event)).some((member) => MARK.test(`${Object(member).source}`));

/** How many of a state's events are not a deal's own. One of the agent's may quote a deal's. */
export const othersIn = (state: Envelope): number =>
  eventsIn(state).filter((event) => !isOwn(event)).length;
