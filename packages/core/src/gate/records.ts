// A transaction's own row. What grows with its history is kept apart, in the log and the stream.

import type { Said } from '../consent/repeats.js';
import type { JsonObject, Path } from '../json.js';
import type { Envelope } from '../schema/generated.js';
import { type Entries, firstOf, split } from '../state/entries.js';
import { type Author, HOST, type Marks, type PackedMarks, pack, unpack } from '../state/marks.js';
import { keys } from '../store/format.js';
import type { Unit } from '../store/unit.js';
import { type LogRow, readLogRow } from './log.js';

export interface TransactionRecord {
  key: string;
  ref: string;
  revision: number;
  parties: Standing[];
  opener: Author;
  /** From the opener's last snapshot. A built snapshot goes by it. */
  header: Pick<Envelope, 'acp' | 'source'>;
  /** The state, without its events and messages. */
  body: JsonObject;
  marks: Marks;
  /** The first event and message, to stand for the rest when the state is validated. */
  first: Entries;
  entryBytes: number;
  /** The greatest `generated_at` so far. */
  changedAt: string;
  /** The envelope that the host's next update names as its parent. */
  last: string;
  logged: number;
  /** Where the log has a snapshot that is the whole state, while there is one. */
  verbatim?: string | undefined;
  /** That snapshot is cheap to read. */
  short?: boolean;
  /** Where the log has the first snapshot, if that is short. Its entries are not stored twice. */
  opening?: string;
  /** The last snapshot that brought entries to a held transaction. */
  brought?: { revision: number; generatedAt: string };

  person: boolean;
  /** The subject keys of its emails and phones: at present, and ever. */
  subjects: string[];
  knownSubjects: string[];
  withdrawal?: { author: Author; id: string } | undefined;

  /** The last revision at which state went out under another date than its own writes'. */
  restated: number;
  /** Paths that a party may have resolved otherwise, to be stated again on the next sync. */
  disputed: Path[];
  /** The first revision with gate events that no envelope has carried yet. */
  untold?: number | undefined;
  /** The prevailing consent that an envelope last carried for the ledger's sake. */
  told?: string;
}

/** A record without its state, for what lives as long as a request does. */
export type Outline = Omit<TransactionRecord, 'body' | 'marks'>;

export const outlineOf = ({ body, marks, ...outline }: TransactionRecord): Outline => outline;

/** Where one party stands in a transaction. */
export interface Standing {
  party: string;
  /** It has a snapshot, so it can take deltas. */
  holds: boolean;
  /** The last revision of which it has seen something. */
  seen: number;
  /** The revision up to which it lacks nothing. */
  synced: number;
  /** The greatest `generated_at` of its own envelopes. */
  latest?: string;
  /** It made the withdrawal, or has been told of it. */
  withdrawn?: boolean;
  said: Said;
}

export const isTransactionKey = (key: unknown): key is string =>
  typeof key === 'string' && /^[0-9a-f]{25}$/.test(key);

type Stored = Omit<TransactionRecord, 'marks' | 'body' | 'first'> &
  Partial<Pick<TransactionRecord, 'body' | 'first'>> & { marks: PackedMarks };

export async function load(
  unit: Unit,
  key: string | undefined,
): Promise<TransactionRecord | undefined> {
  if (!isTransactionKey(key)) return undefined;
  // Its consent is wanted next, so the accounts share these round trips.
  await unit.fetch([keys.transaction(key), keys.account(key)]);
  const stored = unit.fetched<Stored>(keys.transaction(key));
  if (!stored) return undefined;
  const marks = unpack(stored.marks);
  if (stored.body || !stored.verbatim) return { ...stored, marks } as TransactionRecord;

  await unit.fetch([stored.verbatim, ...stored.knownSubjects.map(keys.account)]);
  const { text } = (await readLogRow(unit, stored.verbatim)) as LogRow;
  const { body, entries } = split(JSON.parse(text));
  return { body, first: firstOf(entries), ...stored, marks };
}

/** Most leads never change, so a state that the log has in one short snapshot is not stored twice. */
export function save(unit: Unit, record: TransactionRecord): void {
  const stored: Stored = { ...record, marks: pack(record.marks) };
  if (record.verbatim && record.short) stored.body = stored.first = undefined;
  unit.put(keys.transaction(record.key), stored);
}

export const standingOf = (record: TransactionRecord | undefined, party: Author | undefined) =>
  record?.parties.find((standing) => standing.party === party);

export const newStanding = (party: string): Standing => ({
  party,
  holds: false,
  seen: 1,
  synced: 0,
  said: {},
});

/** Those who may name the transaction's envelopes: its parties, or else the host. */
export const holdersOf = (record: TransactionRecord): string[] =>
  record.parties.length > 0 ? record.parties.map((standing) => standing.party) : [HOST];

export const refKeysOf = ({ key, ref, parties }: TransactionRecord): string[] =>
  parties.length > 0 ? parties.map(({ party }) => keys.ref(ref, party)) : [keys.refs(ref) + key];
