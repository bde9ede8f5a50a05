// Runs many calls in one store transaction, with the outcome of running them one after another.
import type { Change } from '../api.js';
import { timestamp } from '../time.js';
import {
  type Attempt,
  isRecent,
  isRehearsal,
  type Rehearsal,
  runOnce,
  type Work,
} from './attempt.js';
import type { Guess, Read, Reader, Write } from './contract.js';
import { keys, type Meta, readMeta, STORE_FORMAT } from './format.js';
import { Gathering } from './gathering.js';
import { Unit, type Writes } from './unit.js';

export interface Step {
  work: Work<unknown>;
  rehearsal: Rehearsal | undefined;
}

export interface Batch {
  outcomes: Attempt['outcome'][];
  writes: Write[];
  hashKey: string;
  /** The store's `meta` row. */
  metaBefore: string | null;
  metaAfter: string | null;
  /** Every call went as it had been rehearsed. */
  rehearsed: boolean;
}

/** The attempts that a batch has taken so far, in their order. */
class Sequence {
  readonly meta: Meta;
  readonly #metaRow: string | null;
  readonly #writes: Writes;
  readonly #attempts: Attempt[] = [];
  readonly #changes: Change[] = [];
  readonly #time = timestamp(Date.now());

  /** `hashKey` is for a store that has none yet. */
  constructor(metaRow: string | null, hashKey: string, writes: Writes) {
    this.meta = readMeta(metaRow) ?? { format: STORE_FORMAT, hashKey, cursor: 0 };
    this.#metaRow = metaRow;
    this.#writes = writes;
  }

  /** Whether an attempt would have gone the same way after those that are taken. */
  fits({ unit }: Attempt): boolean {
    return unit.hashKey === this.meta.hashKey && !unit.hasRead(this.#writes);
  }

  take(made: Attempt): void {
    this.#attempts.push(made);
    if (made.outcome.status === 'rejected') return;
    for (const [key, value] of made.unit.writes) this.#writes.set(key, value);
    for (const change of made.unit.changes) {
      this.#changes.push({ cursor: ++this.meta.cursor, time: this.#time, ...change });
    }
  }

  /** Cursors follow from the `meta` row that is replaced, so their order is that of the commits. */
  close(): Batch {
    const writes = this.#writes;
    const announces = this.#changes.length > 0;
    if (announces) writes.set(keys.changes(this.meta.cursor), JSON.stringify(this.#changes));
    if (announces || (this.#metaRow === null && writes.size > 0)) {
      writes.set(keys.meta, JSON.stringify(this.meta));
    }
    return {
      outcomes: this.#attempts.map(({ outcome }) => outcome),
      writes: [...writes],
      hashKey: this.meta.hashKey,
      metaBefore: this.#metaRow,
      metaAfter: writes.get(keys.meta) ?? this.#metaRow,
      rehearsed: this.#attempts.every(isRehearsal),
    };
  }
}

/** Puts the rehearsals together, unless one is missing or depends on another. */
export function guessBatch(
  steps: Step[],
  metaRow: string | null,
  hashKey: string,
): { batch: Batch; guess: Guess } | undefined {
  const sequence = new Sequence(metaRow, hashKey, new Map());
  const reads: Read[] = [[keys.meta, metaRow]];
  for (const { rehearsal } of steps) {
    if (!rehearsal || !isRecent(rehearsal) || !sequence.fits(rehearsal)) return undefined;
    reads.push(...rehearsal.reads);
    sequence.take(rehearsal);
  }
  const batch = sequence.close();
  return { batch, guess: { reads, writes: batch.writes } };
}

/**
 * All calls first run side by side, so that their reads share round trips. Then, in order, each
 * one that does not fit runs again. `hashKey` is a guess, without which they would have to wait.
 */
export async function runBatch(reader: Reader, steps: Step[], hashKey: string): Promise<Batch> {
  const source = new Gathering(reader);
  const writes: Writes = new Map();

  const stands = async (rehearsal: Rehearsal) => {
    await source.fetch([...rehearsal.reads.keys()]);
    const right = [...rehearsal.reads].every(([key, value]) => source.value(key) === value);
    return right && isRecent(rehearsal);
  };
  const first = async ({ work, rehearsal }: Step) =>
    rehearsal && (await stands(rehearsal))
      ? rehearsal
      : runOnce(work, new Unit(source, writes, hashKey));

  const [attempts] = await Promise.all([Promise.all(steps.map(first)), source.fetch([keys.meta])]);
  const sequence = new Sequence(source.value(keys.meta), hashKey, writes);
  for (const [index, made] of attempts.entries()) {
    const { work } = steps[index] as Step;
    const again = () => runOnce(work, new Unit(source, writes, sequence.meta.hashKey));
    sequence.take(sequence.fits(made) ? made : await again());
  }
  if (source.failures.length > 0) throw source.failures[0];
  return sequence.close();
}
