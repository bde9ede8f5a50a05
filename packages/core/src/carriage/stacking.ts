// How the mountings of one gate learn of each other, so that nothing is admitted twice.
import type { Admission, Boundary } from '../boundary.js';
import type { Recipient } from './outbound.js';

/** A request that an HTTP adapter has let through. */
export interface Exchange {
  readonly boundary: Boundary;
  readonly admission: Admission | undefined;
  recipient(): Promise<Recipient>;
  /** Set by `withAcp`, which from then on gates the response and ends the delivery. */
  delegated: boolean;
  /** Forgets the exchange's ticket. */
  close(): void;
}

interface Mountings {
  /** An HTTP adapter serves the schema. */
  http: boolean;
  /** `withAcp` wraps an agent. */
  agent: boolean;
  /** Admissions on their way to `withAcp`, by a random ticket in the request's metadata. */
  tickets: Map<string, Exchange>;
}

// Registered symbols, so that the ESM and CJS builds share them.
const MOUNTINGS = Symbol.for('acp-gate.mountings');
const EXCHANGE = Symbol.for('acp-gate.exchange');

export function mountingsOf(boundary: Boundary): Mountings {
  const holder = boundary as { [MOUNTINGS]?: Mountings };
  holder[MOUNTINGS] ??= { http: false, agent: false, tickets: new Map() };
  return holder[MOUNTINGS];
}

/** An exchange rides on the request's headers: the one object that the SDK hands on uncopied. */
export function attach(headers: object, exchange: Exchange): void {
  Object.defineProperty(headers, EXCHANGE, { value: exchange, configurable: true });
}

/** The exchange of this gate's, or without `boundary`, of any gate's. */
export function exchangeOn(headers: unknown, boundary?: Boundary): Exchange | undefined {
  const exchange = (headers as { [EXCHANGE]?: Exchange } | undefined)?.[EXCHANGE];
  return !boundary || exchange?.boundary === boundary ? exchange : undefined;
}
