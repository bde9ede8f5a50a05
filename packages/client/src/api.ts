import type { AcpError, Envelope, Gate, Kind, Result, Snapshot, Transaction } from '@acp-gate/core';

export type HeaderValues = Headers | Record<string, string>;

export interface CallOptions {
  /** Aborting rejects the call with the signal's reason. What was not acknowledged stays owed. */
  signal?: AbortSignal | undefined;
}

/** `signal` covers only the reading of the card. */
export interface ConnectOptions extends CallOptions {
  gate: Gate;
  /** The name that `identify` gives this peer when it calls back. By default, its URL. */
  party?: string | undefined;
  /** Credentials. A function is called before each try. */
  headers?: HeaderValues | (() => HeaderValues | Promise<HeaderValues>) | undefined;
  /** Origins that may be given `headers`, besides the URL's own. */
  origins?: readonly string[] | undefined;
  fetch?: typeof fetch | undefined;
  /** The time for one try. */
  timeoutMs?: number | undefined;
  /** Further tries after a failure that may pass. */
  retries?: number | undefined;
  /** The first wait between tries. It doubles each time. */
  retryDelayMs?: number | undefined;
}

export interface Outcome {
  transaction: Transaction;
  /** What the peer acknowledged, in order. */
  sent: Envelope[];
  /** The peer's envelopes, as our gate admitted them. */
  replies: Envelope[];
  /** Why our gate refused each of the others. */
  refused: AcpError[];
  /** An answer of ours is still owed, and the next `sync` sends it. */
  pending: boolean;
}

export type StateQuery = { transaction_ref: string } | { envelope_id: string };

export interface State {
  transaction: Transaction;
  /** The peer's snapshot, or our gate's where it overrode the consent. */
  snapshot: Snapshot;
}

export interface Peer {
  readonly party: string;
  /** Where envelopes go. */
  readonly endpoint: string;
  readonly transport: 'a2a' | 'https';
  readonly accepts: readonly Kind[];
  /** Records an envelope in our gate, and delivers it. */
  send(envelope: Envelope, options?: CallOptions): Promise<Result<Outcome>>;
  /** Delivers whatever the peer lacks of a transaction. */
  sync(transactionKey: string, options?: CallOptions): Promise<Result<Outcome>>;
  /** Asks for the peer's snapshot, and takes it in through our gate. */
  state(query: StateQuery, options?: CallOptions): Promise<Result<State>>;
}
