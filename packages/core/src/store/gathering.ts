import type { Range, Reader, Row } from './contract.js';
import type { Source } from './unit.js';

/** Reads each key once, and asks for all the keys that are wanted at one moment together. */
export class Gathering implements Source {
  /** A read that fails ends the transaction, whatever the call that made it does about it. */
  readonly failures: unknown[] = [];
  readonly #reader: Reader;
  readonly #known = new Map<string, string | null>();
  readonly #wanted = new Set<string>();
  #round: Promise<void> | undefined;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  fetch(keys: string[]): Promise<void> | undefined {
    const missing = keys.filter((key) => !this.#known.has(key));
    if (missing.length === 0) return undefined;
    for (const key of missing) this.#wanted.add(key);
    this.#round ??= this.#nextRound().catch(this.#fail);
    return this.#round;
  }

  value(key: string): string | null {
    const value = this.#known.get(key);
    if (value === undefined) throw new Error('a key was read before it was fetched');
    return value;
  }

  scan(range: Range): Promise<Row[]> {
    return this.#reader.scan(range).catch(this.#fail);
  }

  async #nextRound(): Promise<void> {
    // A tick queued from a promise job runs only when every other promise job has.
    await undefined;
    await new Promise(process.nextTick);
    const keys = [...this.#wanted];
    this.#wanted.clear();
    this.#round = undefined;
    const values = await this.#reader.get(keys);
    for (const [index, key] of keys.entries()) this.#known.set(key, values[index] ?? null);
  }

  readonly #fail = (error: unknown): never => {
    this.failures.push(error);
    throw error;
  };
}
