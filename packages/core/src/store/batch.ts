// Runs many calls in one store transaction, with the outcome of running them one after another.
import type { Change } from '../api.js';
import { timestamp } from '../time.js';
import { type Attempt, attempt, type Rehearsal, type Work } from './attempt.js';
import type { Guess, Read, Reader, Write } from './contract.js';
import { keys, type Meta, readMeta, STORE_FORMAT } from './format.js';
import { Gathering } from './gathering.js';
import { Unit, type Writes } from './unit.js';

export interface Step {
  work: Work<unknown>;
  rehearsal: Rehearsal | undefined;
}

export class Batch {
  readonly outcomes: Attempt['outcome'][] = [];
  readonly meta: Meta;
  /** The store's `meta` row, once this batch is committed. */
  metaRow: string | null;
  readonly #writes: Writes;
  readonly #changes: Change[] = [];
  readonly #time = timestamp(Date.now());

  /** `hashKey` is for a store that has none yet. */
  constructor(metaRow: string | null, hashKey: string, writes: Writes = new Map()) {
    this.meta = readMeta(metaRow) ?? { format: STORE_FORMAT, hashKey, cursor: 0 };
    this.metaRow = metaRow;
    this.#writes = writes;
  }

  /** Whether an attempt would have gone the same way after those that the batch has taken. */
  fits({ unit }: Attempt): boolean {
    return unit.hashKey === this.meta.hashKey && !unit.hasRead(this.#writes);
  }

  take({ unit, outcome }: Attempt): void {
    this.outcomes.push(outcome);
    if (outcome.status === 'rejected') return;
    for (const [key, value] of unit.writes) this.#writes.set(key, value);
    for (const change of unit.changes) {
      this.#changes.push({ cursor: ++this.meta.cursor, time: this.#time, ...change });
    }
  }

  /** Cursors follow from the `meta` row that is replaced, so their order is that of the commits. */
  seal(): Write[] {
    const writes = this.#writes;
    const announces = this.#changes.length > 0;
    if (announces) writes.set(keys.changes(this.meta.cursor), JSON.stringify(this.#changes));
    if (announces || (this.metaRow === null && writes.size > 0)) {
      this.metaRow = JSON.stringify(this.meta);
      writes.set(keys.meta, this.metaRow);
    }
    return [...writes];
  }
}

/** Puts rehearsals together, unless one is missing or depends on another. */
export function guessBatch(batch: Batch, steps: Step[]): Guess | undefined {
  const reads: Read[] = [[keys.meta, batch.metaRow]];
  for (const { rehearsal } of steps) {
    if (!rehearsal || !batch.fits(rehearsal)) return undefined;
    reads.push(...rehearsal.reads);
    batch.take(rehearsal);
  }
  return { reads, writes: batch.seal() };
}

/**
 * All calls first run side by side, so that their reads share round trips. Then, in order, each
 * one that does not fit runs again. `hashKey` is a guess, without which they would have to wait.
 */
export async function runBatch(reader: Reader, steps: Step[], hashKey: string) {
  const source = new Gathering(reader);
  const writes: Writes = new Map();

  const first = async ({ work, rehearsal }: Step): Promise<Attempt> => {
    if (rehearsal && (await holds(rehearsal))) return rehearsal;
    return attempt(work, new Unit(source, writes, hashKey));
  };
  const holds = async ({ reads }: Rehearsal) => {
    await source.fetch([...reads.keys()]);
    return [...reads].every(([key, value]) => source.value(key) === value);
  };

  const [attempts] = await Promise.all([Promise.all(steps.map(first)), source.fetch([keys.meta])]);
  const metaRow = source.value(keys.meta);
  const batch = new Batch(metaRow, hashKey, writes);
  let foreseen = true;
  for (const [index, { work, rehearsal }] of steps.entries()) {
    let made = attempts[index] as Attempt;
    if (!batch.fits(made)) made = await attempt(work, new Unit(source, writes, batch.meta.hashKey));
    batch.take(made);
    foreseen &&= made === rehearsal;
  }
  if (source.failures.length > 0) throw source.failures[0];
  return { batch, metaRow, foreseen };
}
