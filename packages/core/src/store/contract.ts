/** A key and its value. Both are well-formed text without NUL, and a key is under 1,000 bytes. */
export type Row = [key: string, value: string];

/** Sets a key, or deletes it when the value is null. */
export type Write = [key: string, value: string | null];

/** A key, and the value that it has or null. */
export type Read = [key: string, value: string | null];

/** What a transaction's work would write, if these keys had these values. */
export interface Guess {
  reads: Read[];
  writes: Write[];
}

/** The keys from `from` up to but excluding `to`, in the order of their UTF-8 bytes. */
export interface Range {
  from: string;
  to: string;
  limit?: number;
}

/** Reads within a transaction. Calls may overlap, and reject once it has ended. */
export interface Reader {
  /** The value of each key, in the order asked, or null. */
  get(keys: string[]): Promise<(string | null)[]>;
  scan(range: Range): Promise<Row[]>;
}

/**
 * An ordered map of text with serial transactions. A store knows nothing of ACP: the records,
 * their format version and every rule belong to the gate.
 */
export interface Store {
  /**
   * Runs `work` once, and commits the writes that it returns: all or none, each key at most once,
   * and on disk before the promise resolves. From its first read to its commit, no other
   * transaction on the same data commits, in any process. When it cannot, it rejects within a
   * bounded time, and a later call tries afresh. If the commit's own answer was lost, the
   * writes may stand all the same.
   *
   * If every read of `guess` holds within the transaction, the store may commit its writes and
   * not run `work`, which saves a round trip.
   */
  transact(work: (reader: Reader) => Promise<Write[]>, guess?: Guess): Promise<void>;

  /** Removes what is left on disk of deleted and replaced values. */
  purge(): Promise<void>;

  /** Finishes the transactions that have begun, and lets go of the data. */
  close(): Promise<void>;
}
