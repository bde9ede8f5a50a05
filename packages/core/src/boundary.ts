// What the gate offers to adapters and to the client. Hosts use the types in api.ts.
import type { Delivery, Gate, Limits, Logger, Transaction, Transport } from './api.js';
import type { Refusal, Result } from './result.js';
import type { Kind, Receipt } from './schema/documents.js';
import type { Envelope } from './schema/generated.js';

/** The other side of an exchange. No party means an anonymous caller. */
export interface Peer {
  party: string | undefined;
  transport: Transport;
}

/** A committed envelope that the host has yet to handle. Its lease is held until `finish`. */
export interface Admission {
  readonly delivery: Delivery;
  readonly receipt: Receipt;
  /** The host must be handed `delivery.envelope` in place of what was sent. */
  readonly overridden: boolean;
  /** `Boundary.emit` to the caller, remembered as the reply that a duplicate gets. */
  emit(envelope: unknown): Promise<Result<Envelope>>;
  /**
   * Ends the delivery. Only the first call counts, and it never rejects. A success is recorded
   * with the next commit and need not be awaited; await a failure, so that a retry finds it.
   */
  finish(outcome: 'handled' | 'failed'): Promise<void>;
}

export type Decision =
  | ({ type: 'refused' } & Refusal)
  /** Nobody is identified and the gate is not `anonymous`. The gate has logged the fix. */
  | { type: 'unidentified' }
  /** The gate has the answer: to a state request, to a duplicate, or from `onEnvelope`. */
  | {
      type: 'answered';
      answer: Envelope | Receipt;
      transaction: Transaction;
      duplicate: boolean;
      delivery?: Delivery;
    }
  | { type: 'admitted'; admission: Admission };

export interface Boundary {
  readonly settings: {
    readonly acpVersion: string;
    readonly accepts: readonly Kind[];
    readonly emits: readonly Kind[];
    /** The JSON Schema to serve. */
    readonly schema: object;
    readonly schemaUrl: string | undefined;
    readonly anonymous: boolean;
    readonly limits: Limits;
    readonly logger: Logger;
    /** When set, `admit` runs it and never decides `admitted`. */
    readonly onEnvelope: ((delivery: Delivery) => unknown) | undefined;
  };

  /**
   * Decides on an envelope or a state request, as parsed from the wire. It never rejects.
   * The document becomes `delivery.envelope`, uncopied.
   */
  admit(document: unknown, from: Peer): Promise<Decision>;

  /**
   * Checks and records an outbound envelope, and gives what to send in its place: the same
   * envelope, or the gate's own where consent demands. A refusal is logged, and means withhold it.
   * Emitting an envelope again changes nothing, but checks consent afresh. It never rejects.
   */
  emit(envelope: unknown, to: Peer): Promise<Result<Envelope>>;

  /** An envelope that was emitted, if `party` is party to it and consent still allows it out. */
  recall(envelopeId: string, party: string | undefined): Promise<Envelope | undefined>;

  /**
   * The next envelopes that a peer lacks, to be sent in order and acknowledged one by one. Ask
   * again until there are none. `recover` asks for the one snapshot that follows
   * `ACP_PARENT_UNKNOWN`. A transaction without a party becomes this peer's.
   */
  owed(
    transactionKey: string,
    to: Peer & { party: string; accepts: readonly Kind[]; recover?: boolean },
  ): Promise<Result<Envelope[]>>;

  /** Records that a party holds an envelope that `emit` or `owed` gave out. */
  acknowledge(envelopeId: string, party: string): Promise<Result<void>>;

  /** The transaction that an envelope id belongs to, among those of a party. */
  locate(envelopeId: string, party: string): Promise<Transaction | undefined>;
}

// A registered symbol, so that the ESM and CJS builds recognise each other's gates.
export const BOUNDARY = Symbol.for('acp-gate.boundary');

export function boundaryOf(gate: Gate): Boundary {
  const boundary = (gate as { [BOUNDARY]?: Boundary } | undefined)?.[BOUNDARY];
  if (!boundary) throw new TypeError('acp-gate: expected a gate. Make one with createGate().');
  return boundary;
}
