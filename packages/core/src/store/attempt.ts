// One run of a call's work. Nothing comes of it until a batch takes it.
import { type Source, Unit, type Writes } from './unit.js';

/** It may run more than once, so it has no effect except through its unit. */
export type Work<T> = (unit: Unit) => Promise<T>;

export interface Attempt {
  unit: Unit;
  outcome: PromiseSettledResult<unknown>;
}

export async function runOnce(work: Work<unknown>, unit: Unit): Promise<Attempt> {
  try {
    return { unit, outcome: { status: 'fulfilled', value: await work(unit) } };
  } catch (reason) {
    return { unit, outcome: { status: 'rejected', reason } };
  }
}

/** The rows that some work is likely to find. It is likely to find no others. */
export type Likely = ReadonlyMap<string, string>;

export const NO_ROWS: Likely = new Map();

const NO_WRITES: Writes = new Map();

/** Stands in for the store, and notes what it has claimed to hold. */
class Guesser implements Source {
  readonly reads: Writes = new Map();
  readonly #likely: Likely;

  constructor(likely: Likely) {
    this.#likely = likely;
  }

  fetch(): undefined {}

  value(key: string): string | null {
    const value = this.#likely.get(key) ?? null;
    this.reads.set(key, value);
    return value;
  }

  scan(): never {
    throw new Error('a range cannot be guessed');
  }
}

/** An attempt that stands only if the store turns out to hold what it `reads`. */
export interface Rehearsal extends Attempt {
  reads: Writes;
}

export const isRehearsal = (attempt: Attempt): attempt is Rehearsal => 'reads' in attempt;

export async function rehearse(
  work: Work<unknown>,
  likely: Likely,
  hashKey: string,
): Promise<Rehearsal | undefined> {
  const guesser = new Guesser(likely);
  const { unit, outcome } = await runOnce(work, new Unit(guesser, NO_WRITES, hashKey));
  return outcome.status === 'fulfilled' ? { unit, outcome, reads: guesser.reads } : undefined;
}

/** Work reads the clock too: a lease that was worked out long ago may be over when it is written. */
export const isRecent = ({ unit }: Rehearsal): boolean => Date.now() - unit.now < 1000;
