// What one call on a peer works with.
import type { Gate, Kind, Transaction } from '@acp-gate/core';
import type { Boundary } from '@acp-gate/core/internal';
import { failure, type PeerError } from './errors.js';
import { inLane, type Lane } from './lanes.js';
import type { Attempt, Link } from './link.js';
import { type Patience, retrying } from './retry.js';
import type { Wire } from './wire.js';

export interface Connection {
  readonly gate: Gate;
  readonly boundary: Boundary;
  readonly peer: { party: string; transport: Wire['transport'] };
  readonly link: Link;
  readonly wire: Wire;
  accepts: readonly Kind[];
  /** Transactions of which the peer refused a delta, and has had no snapshot since. */
  readonly lost: Set<string>;
  /** By transaction, the ids of replies that came in a call that then failed. No host has seen them. */
  readonly unread: Map<string, string[]>;
}

export const erased = () => failure('ACP_TRANSACTION_UNKNOWN', 'the transaction has been erased');

export class Call {
  readonly to: Connection;
  readonly patience: Patience;

  constructor(to: Connection, patience: Patience) {
    this.to = to;
    this.patience = patience;
  }

  try<T>(work: (attempt: Attempt) => Promise<T>): Promise<T> {
    return retrying(this.patience, () => this.to.link.attempt(this.patience.signal, work));
  }

  /** The lane is held through the waits between tries, so that nothing overtakes a retry. */
  tryInTurn<T>(lane: Lane, work: (attempt: Attempt) => Promise<T>): Promise<T> {
    return lane.turn(this.patience.signal, () => this.try(work));
  }

  inLane<T>(key: string, work: (lane: Lane) => Promise<T>): Promise<T> {
    return inLane(this.to.boundary, this.to.peer.party, key, work);
  }

  async transaction(key: string): Promise<Transaction> {
    const transaction = await this.to.gate.transaction(key);
    if (!transaction) throw erased();
    return transaction;
  }

  async isWithdrawn(key: string): Promise<boolean> {
    return (await this.to.gate.consent.restrictions(key)).includes('status');
  }

  /** A peer's own words stay out of the log, since they may quote a person. */
  warn(what: string, { answered, code, message }: PeerError): void {
    const why = answered ? 'the peer refused' : `${code}: ${message}`;
    this.to.boundary.settings.logger.warn(`acp-gate: ${what}: ${why}`);
  }
}
