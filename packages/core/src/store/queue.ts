import { EventEmitter } from 'node:events';
import type { Logger } from '../api.js';
import { GateError } from '../result.js';
import { type Batch, newHashKey, runBatch, type Work } from './batch.js';
import type { Store } from './contract.js';

interface Call {
  work: Work<unknown>;
  resolve(value: never): void;
  reject(reason: unknown): void;
}

// Small enough that the store commits one batch while the host handles the one before.
const MAX_BATCH = 48;
// How long a call that can wait does so, in the hope of sharing the next commit.
const RIDE_MS = 2;

/** Lets the calls that are waiting share one commit, and so one flush. */
export class CommitQueue {
  /** Emits `commit` when the feed of changes has grown, as far as this node can tell. */
  readonly events = new EventEmitter().setMaxListeners(0);
  readonly #store: Store;
  readonly #maxWaiting: number;
  readonly #logger: Logger;
  readonly #tasks = new Set<Promise<unknown>>();
  #waiting: Call[] = [];
  #running: Promise<void> | undefined;
  #ride: NodeJS.Timeout | undefined;
  #urgent = false;
  #closed = false;
  #hashKey = newHashKey();
  #cursor = 0;
  #lastFailure: string | undefined;

  constructor(store: Store, maxWaiting: number, logger: Logger) {
    this.#store = store;
    this.#maxWaiting = maxWaiting;
    this.#logger = logger;
  }

  /** Resolves once the work's writes are on disk. */
  run<T>(work: Work<T>, { canWait = false } = {}): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      if (this.#closed) throw new GateError('ACP_UNAVAILABLE', 'the gate is closed');
      if (this.#waiting.length >= this.#maxWaiting) {
        throw this.#failure(new Error(`${this.#maxWaiting} calls are waiting for it`));
      }
      this.#waiting.push({ work, resolve, reject });
      if (canWait) this.#ride ??= setTimeout(() => this.#start(), RIDE_MS);
      else this.#start();
    });
  }

  /** Makes `close` wait for a task of several commits. */
  holdOpen<T>(task: Promise<T>): Promise<T> {
    this.#tasks.add(task);
    return task.finally(() => this.#tasks.delete(task));
  }

  async purge(): Promise<void> {
    await this.#store.purge().catch((cause) => Promise.reject(this.#failure(cause)));
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#tasks);
    this.#closed = true;
    this.#start();
    await this.#running;
    await this.#store.close();
  }

  #start(): void {
    this.#urgent = true;
    this.#running ??= this.#drain();
  }

  async #drain(): Promise<void> {
    await undefined;
    while (this.#urgent) {
      const calls = this.#waiting.splice(0, MAX_BATCH);
      this.#urgent = this.#waiting.length > 0;
      clearTimeout(this.#ride);
      this.#ride = undefined;
      if (calls.length > 0) await this.#commit(calls);
    }
    this.#running = undefined;
  }

  async #commit(calls: Call[]): Promise<void> {
    let batch!: Batch;
    try {
      await this.#store.transact(async (reader) => {
        batch = await runBatch(
          reader,
          calls.map((call) => call.work),
          this.#hashKey,
        );
        return batch.writes;
      });
    } catch (cause) {
      // Those behind would each wait out the same time-out.
      const error = this.#failure(cause);
      for (const call of [...calls, ...this.#waiting.splice(0)]) call.reject(error);
      return;
    }
    if (batch.writes.length > 0) this.#lastFailure = undefined;
    this.#hashKey = batch.meta.hashKey;
    batch.outcomes.forEach((outcome, index) => {
      if (outcome.status === 'fulfilled') calls[index]?.resolve(outcome.value as never);
      else calls[index]?.reject(outcome.reason);
    });
    if (batch.meta.cursor !== this.#cursor) this.events.emit('commit');
    this.#cursor = batch.meta.cursor;
  }

  /** Logs an outage once, not once for each request that meets it. */
  #failure(cause: unknown): GateError {
    const reason = cause instanceof Error ? cause.message || cause.name : String(cause);
    const message = `the store is unavailable: ${reason}`;
    if (message !== this.#lastFailure) this.#logger.error(`acp-gate: ${message}`);
    this.#lastFailure = message;
    return new GateError('ACP_UNAVAILABLE', message, { cause });
  }
}
