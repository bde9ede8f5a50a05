// Takes one batch at a time to the store: in one round trip where it can guess what the store holds.
import { randomBytes } from 'node:crypto';
import { type Likely, type Rehearsal, rehearse, type Work } from './attempt.js';
import { type Batch, guessBatch, runBatch, type Step } from './batch.js';
import type { Store } from './contract.js';

export class Committer {
  readonly #store: Store;
  /** These are as of the last commit. Until the first, they are guesses too. */
  #hashKey = randomBytes(32).toString('base64url');
  #metaRow: string | null = null;
  /** A wrong guess costs a round trip, so one is made only if the last would have been right. */
  #foreseen = false;
  #purges = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  rehearse(work: Work<unknown>, likely: Likely): Promise<Rehearsal | undefined> {
    return rehearse(work, likely, this.#hashKey);
  }

  /** `sending` is called whenever writes are about to go to the store. */
  async commit(steps: Step[], sending: () => void): Promise<Batch> {
    // A guess that waits behind a purge would be written with a clock that is long past.
    const guessing = this.#foreseen && this.#purges === 0;
    const guessed = guessing ? guessBatch(steps, this.#metaRow, this.#hashKey) : undefined;
    let batch = guessed?.batch as Batch;
    if (guessed) sending();

    await this.#store.transact(async (reader) => {
      batch = await runBatch(reader, steps, this.#hashKey);
      this.#foreseen = batch.rehearsed && batch.metaBefore === this.#metaRow;
      sending();
      return batch.writes;
    }, guessed?.guess);

    this.#hashKey = batch.hashKey;
    this.#metaRow = batch.metaAfter;
    return batch;
  }

  async purge(): Promise<void> {
    this.#purges++;
    await this.#store.purge().finally(() => this.#purges--);
  }

  close(): Promise<void> {
    return this.#store.close();
  }
}
