// Holds the leases of the deliveries in progress on this node, and records how each one ends.
import { EventEmitter, once } from 'node:events';
import type { CommitQueue } from '../store/queue.js';
import type { Unit } from '../store/unit.js';
import { amendDelivery } from './held.js';

export type Outcome = 'handled' | 'failed';

export interface Lease {
  /** The envelope's key, and its row as the lease left it. */
  key: string;
  row: string;
  token: string;
  outcome?: Outcome;
}

export class Leases {
  readonly #queue: CommitQueue;
  readonly #leaseMs: number;
  readonly #held = new Set<Lease>();
  readonly #events = new EventEmitter();
  #timer: NodeJS.Timeout | undefined;

  constructor(queue: CommitQueue, leaseMs: number) {
    this.#queue = queue;
    this.#leaseMs = leaseMs;
  }

  /** Renews a lease until the function returned is called. Only its first call counts. */
  hold(lease: Lease): (outcome: Outcome) => Promise<void> {
    this.#held.add(lease);
    this.#timer ??= setInterval(() => this.#renew(), Math.min(this.#leaseMs / 3, 2000)).unref();
    return async (outcome) => {
      if (lease.outcome) return;
      lease.outcome = outcome;
      await this.#record(lease);
    };
  }

  /** Waits for the deliveries in progress, for at most the length of a lease. */
  async close(): Promise<void> {
    const running = () => [...this.#held].some((lease) => !lease.outcome);
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), this.#leaseMs);
    while (running() && !deadline.signal.aborted) {
      await once(this.#events, 'ended', deadline).catch(() => {});
    }
    clearTimeout(timer);
    await Promise.all([...this.#held].map((lease) => lease.outcome && this.#record(lease)));
    clearInterval(this.#timer);
  }

  #renew(): void {
    for (const lease of this.#held) void this.#record(lease);
  }

  /** Writes the lease's outcome, or renews it. If the store is down, the next renewal tries again. */
  async #record(lease: Lease): Promise<void> {
    const { key, row, token, outcome } = lease;
    if (outcome) this.#events.emit('ended');
    const amend = (unit: Unit) =>
      amendDelivery(unit, key, (delivery) => {
        if (outcome === 'handled') return { handled: true, reply: delivery.reply };
        if (delivery.lease?.token !== token) return delivery;
        return {
          ...delivery,
          lease: outcome ? undefined : { token, until: unit.now + this.#leaseMs },
        };
      });
    try {
      await this.#queue.run(amend, {
        canWait: outcome !== 'failed',
        likely: new Map().set(key, row),
      });
      if (outcome) this.#held.delete(lease);
    } catch {
      // The queue has logged the cause.
    }
  }
}
