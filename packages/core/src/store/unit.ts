import type { ChangeBody } from '../api.js';
import { timestamp } from '../time.js';
import type { Range, Row } from './contract.js';

export interface Source {
  /** Makes `value` know some keys. */
  fetch(keys: string[]): Promise<void> | undefined;
  value(key: string): string | null;
  scan(range: Range): Promise<Row[]>;
}

export type Writes = Map<string, string | null>;

/** Every key that starts with `prefix`, which ends in a slash; or those from `prefix + from` on. */
export const below = (prefix: string, from = ''): Range => ({
  from: prefix + from,
  to: `${prefix.slice(0, -1)}0`,
});

const within = (key: string, { from, to }: Range): boolean => key >= from && key < to;

/** One call's view of the store. Its writes take effect together, or not at all. */
export class Unit {
  readonly now = Date.now();
  readonly time = timestamp(this.now);
  readonly writes: Writes = new Map();
  readonly changes: ChangeBody[] = [];
  readonly hashKey: string;
  readonly #source: Source;
  readonly #earlier: Writes;
  readonly #keys: string[] = [];
  readonly #ranges: Range[] = [];

  /** `earlier` holds the writes of the units that come before this one in its batch. */
  constructor(source: Source, earlier: Writes, hashKey: string) {
    this.#source = source;
    this.#earlier = earlier;
    this.hashKey = hashKey;
  }

  /** Reads some keys in one round trip, so that no later read of them waits for the store. */
  fetch(keys: string[]): Promise<void> | undefined {
    return this.#source.fetch(keys.filter((key) => this.#written(key) === undefined));
  }

  async text(key: string): Promise<string | null> {
    await this.fetch([key]);
    return this.#text(key);
  }

  async get<T>(key: string): Promise<T | undefined> {
    await this.fetch([key]);
    return this.fetched(key);
  }

  /** The value of a key that `fetch` has read. */
  fetched<T>(key: string): T | undefined {
    const text = this.#text(key);
    return text === null ? undefined : JSON.parse(text);
  }

  async scan(range: Range): Promise<Row[]> {
    this.#ranges.push(range);
    const rows: Writes = new Map(await this.#source.scan(range));
    for (const writes of [this.#earlier, this.writes]) {
      for (const [key, value] of writes) if (within(key, range)) rows.set(key, value);
    }
    return [...rows]
      .filter((row): row is Row => row[1] !== null)
      .sort(([a], [b]) => (a < b ? -1 : 1));
  }

  async values<T>(range: Range): Promise<T[]> {
    return (await this.scan(range)).map(([, text]) => JSON.parse(text));
  }

  /** Gives the text that is written. */
  put(key: string, value: object | string | number): string {
    const text = JSON.stringify(value);
    this.writes.set(key, text);
    return text;
  }

  delete(key: string): void {
    this.writes.set(key, null);
  }

  /** Adds an entry to the feed of changes. */
  announce(change: ChangeBody): void {
    this.changes.push(change);
  }

  /** Whether anything that this unit read is among `writes`. */
  hasRead(writes: Writes): boolean {
    return (
      this.#keys.some((key) => writes.has(key)) ||
      this.#ranges.some((range) => [...writes.keys()].some((key) => within(key, range)))
    );
  }

  #written(key: string): string | null | undefined {
    return (this.writes.has(key) ? this.writes : this.#earlier).get(key);
  }

  #text(key: string): string | null {
    this.#keys.push(key);
    const written = this.#written(key);
    return written === undefined ? this.#source.value(key) : written;
  }
}
