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

const MIN_BATCH = 16;
const MAX_BATCH = 256;
const HOLD_MS = 5;
// How long a call that can wait does so, in the hope of sharing the next commit.
const RIDE_MS = 2;

/** The outcomes of a batch that is on disk. */
class Answers {
  readonly count: number;
  readonly give: () => void;

  constructor(calls: Call[] = [], outcomes: Batch['outcomes'] = []) {
    this.count = calls.length;
    this.give = () => {
      for (const [index, outcome] of outcomes.splice(0).entries()) {
        if (outcome.status === 'fulfilled') calls[index]?.resolve(outcome.value as never);
        else calls[index]?.reject(outcome.reason);
      }
    };
  }
}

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

  /**
   * The store and the host should work side by side. So a batch takes only half of a steady load,
   * and its answers wait until the store has been given the next batch's writes.
   */
  async #drain(): Promise<void> {
    let answers = new Answers();
    await undefined;
    while (this.#urgent) {
      const half = Math.ceil((this.#waiting.length + answers.count) / 2);
      const calls = this.#waiting.splice(0, Math.min(Math.max(half, MIN_BATCH), MAX_BATCH));
      this.#urgent = this.#waiting.length > 0;
      clearTimeout(this.#ride);
      this.#ride = undefined;
      if (calls.length > 0) answers = await this.#commit(calls, answers);
    }
    this.#running = undefined;
    answers.give();
  }

  async #commit(calls: Call[], earlier: Answers): Promise<Answers> {
    const works = calls.map((call) => call.work);
    // A store that stalls must not hold back what is already on disk.
    const impatience = earlier.count > 0 ? setTimeout(earlier.give, HOLD_MS) : undefined;
    let batch!: Batch;
    try {
      await this.#store.transact(async (reader) => {
        batch = await runBatch(reader, works, this.#hashKey);
        process.nextTick(earlier.give);
        return batch.writes;
      });
    } catch (cause) {
      // Those behind would each wait out the same time-out.
      const error = this.#failure(cause);
      for (const call of [...calls, ...this.#waiting.splice(0)]) call.reject(error);
      return new Answers();
    } finally {
      clearTimeout(impatience);
      earlier.give();
    }
    const { writes, meta, outcomes } = batch;
    if (writes.length > 0) this.#lastFailure = undefined;
    if (meta.cursor !== this.#cursor) this.events.emit('commit');
    this.#hashKey = meta.hashKey;
    this.#cursor = meta.cursor;
    return new Answers(calls, outcomes);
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
