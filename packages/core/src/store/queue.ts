import { EventEmitter } from 'node:events';
import type { Logger } from '../api.js';
import { GateError } from '../result.js';
import type { Likely, Rehearsal, Work } from './attempt.js';
import type { Batch, Step } from './batch.js';
import { Committer } from './committer.js';
import type { Store } from './contract.js';

interface Call {
  work: Work<unknown>;
  rehearsal: Promise<Rehearsal | undefined> | undefined;
  resolve(value: never): void;
  reject(reason: unknown): void;
}

export interface RunOptions {
  /** It may wait a little for a commit to share. */
  canWait?: boolean;
  /** The work is done at once on these rows, and again only if the store has others. */
  likely?: Likely | undefined;
}

const MIN_BATCH = 8;
const MAX_BATCH = 256;
// How long a call that can wait does so, in the hope of sharing the next commit.
const RIDE_MS = 3;
// How long answers wait for the next batch, so that a store that stalls does not hold them back.
const HOLD_MS = 5;

/** Lets the calls that are waiting share one commit, and so one flush. */
export class CommitQueue {
  /** Emits `commit` when the feed of changes has grown, as far as this node can tell. */
  readonly events = new EventEmitter().setMaxListeners(0);
  readonly #committer: Committer;
  readonly #maxWaiting: number;
  readonly #logger: Logger;
  readonly #tasks = new Set<Promise<unknown>>();
  readonly #waiting: Call[] = [];
  /** Calls that can wait. They go at the front of the next batch. */
  readonly #riders: Call[] = [];
  /** The outcomes of the last batch, which is on disk. */
  readonly #answers: (() => void)[] = [];
  #running: Promise<void> | undefined;
  #ride: NodeJS.Timeout | undefined;
  #due = false;
  #closed = false;
  #metaRow: string | null = null;
  #lastFailure: string | undefined;

  constructor(store: Store, maxWaiting: number, logger: Logger) {
    this.#committer = new Committer(store);
    this.#maxWaiting = maxWaiting;
    this.#logger = logger;
  }

  /** Resolves once the work's writes are on disk. */
  run<T>(work: Work<T>, { canWait, likely }: RunOptions = {}): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const line = canWait ? this.#riders : this.#waiting;
      if (this.#closed) throw new GateError('ACP_UNAVAILABLE', 'the gate is closed');
      if (line.length >= this.#maxWaiting) {
        throw this.#failure(new Error(`${this.#maxWaiting} calls are waiting for it`));
      }
      const rehearsal = likely && this.#committer.rehearse(work, likely);
      line.push({ work, rehearsal, resolve, reject });
      // A timer fires before the sockets are read, and those may hold the calls to ride with.
      if (canWait) this.#ride ??= setTimeout(setImmediate, RIDE_MS, this.#startRiders);
      else this.#start();
    });
  }

  /** Makes `close` wait for a task of several commits. */
  holdOpen<T>(task: Promise<T>): Promise<T> {
    this.#tasks.add(task);
    return task.finally(() => this.#tasks.delete(task));
  }

  async purge(): Promise<void> {
    await this.#committer.purge().catch((cause) => Promise.reject(this.#failure(cause)));
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#tasks);
    this.#closed = true;
    this.#start();
    await this.#running;
    await this.#committer.close();
  }

  #start(): void {
    this.#due = true;
    this.#running ??= this.#drain();
  }

  readonly #startRiders = (): void => {
    if (this.#riders.length > 0) this.#start();
  };

  readonly #answer = (): void => {
    for (const answer of this.#answers.splice(0)) answer();
  };

  /**
   * The store and the host should work side by side. So a batch takes only half of a steady load,
   * and its answers wait until the store has been given the next batch's writes.
   */
  async #drain(): Promise<void> {
    let previous = 0;
    await undefined;
    while (this.#due) {
      const half = Math.ceil((this.#waiting.length + previous) / 2);
      const taken = this.#waiting.splice(0, Math.min(Math.max(half, MIN_BATCH), MAX_BATCH));
      const calls = [...this.#riders.splice(0), ...taken];
      previous = taken.length;
      this.#due = this.#waiting.length > 0;
      clearTimeout(this.#ride);
      this.#ride = undefined;
      if (calls.length > 0) await this.#commit(calls);
    }
    this.#running = undefined;
    this.#answer();
  }

  async #commit(calls: Call[]): Promise<void> {
    const steps: Step[] = [];
    for (const { work, rehearsal } of calls) steps.push({ work, rehearsal: await rehearsal });
    const hold = this.#answers.length > 0 ? setTimeout(this.#answer, HOLD_MS) : undefined;
    let batch: Batch;
    try {
      batch = await this.#committer.commit(steps, () => hold && process.nextTick(this.#answer));
    } catch (cause) {
      // Those behind would each wait out the same time-out.
      const error = this.#failure(cause);
      for (const call of [...calls, ...this.#waiting.splice(0)]) call.reject(error);
      return;
    } finally {
      clearTimeout(hold);
    }

    const { writes, metaAfter, outcomes } = batch;
    for (const [index, outcome] of outcomes.entries()) {
      const { resolve, reject } = calls[index] as Call;
      this.#answers.push(() =>
        outcome.status === 'fulfilled' ? resolve(outcome.value as never) : reject(outcome.reason),
      );
    }
    if (writes.length > 0) this.#lastFailure = undefined;
    if (metaAfter !== this.#metaRow) this.events.emit('commit');
    this.#metaRow = metaAfter;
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
