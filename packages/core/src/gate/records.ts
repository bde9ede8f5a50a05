// What the store holds of a transaction. Only the log and the entries grow with its history.
import type { Direction, Transport } from '../api.js';
import type { Said } from '../consent/repeats.js';
import type { JsonObject, Path } from '../json.js';
import type { Kind } from '../schema/documents.js';
import type { Envelope } from '../schema/generated.js';
import { trusted, type Valid } from '../schema/validator.js';
import { type Entries, firstOf, split } from '../state/entries.js';
import { type Author, HOST, type Marks, type PackedMarks, pack, unpack } from '../state/marks.js';
import { keys, ordinal } from '../store/format.js';
import { below, type Unit } from '../store/unit.js';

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

/** An envelope as one party knows it. */
export interface Held {
  transaction: string;
  author: Author;
  kind: Kind;
  digest: string;
  revision: number;
  /** The last revision that its author had seen. */
  seen: number;
  /** Its key in the log. */
  log: string;
  /** The revision whose whole state it is. */
  covers?: number | undefined;
  /** A snapshot had overtaken it: the revision since which its children must look for that too. */
  late?: number | undefined;
  withdrawal?: boolean | undefined;
  /** The gate overrode the consent that it states. */
  overridden?: boolean | undefined;
  /** Given out `ahead` of what may still be owed, or `inOrder` by a sync. */
  sent?: 'ahead' | 'inOrder' | undefined;
  acknowledged?: boolean | undefined;
  delivery?: DeliveryState | undefined;
}

export interface DeliveryState {
  lease?: { token: string; until: number } | undefined;
  handled?: boolean;
  /** The host's reply, and the consent that prevailed when it went out. */
  reply?: { log: string; revision: number; consent: string };
}

export interface Logged {
  id: string;
  author: Author;
  party?: string | undefined;
  direction: Direction;
  transport: Transport;
  time: string;
  /** It shows state and changes none, so it is owed to no one. Its text is kept once it is sent. */
  view?: boolean | undefined;
}

export interface LogRow extends Logged {
  key: string;
  text: string;
}

export const isTransactionKey = (key: unknown): key is string =>
  typeof key === 'string' && /^[0-9a-f]{25}$/.test(key);

type Stored = Omit<TransactionRecord, 'marks' | 'body' | 'first'> &
  Partial<Pick<TransactionRecord, 'body' | 'first'>> & { marks: PackedMarks };

export async function load(
  unit: Unit,
  key: string | undefined,
): Promise<TransactionRecord | undefined> {
  const stored = isTransactionKey(key) && (await unit.get<Stored>(keys.transaction(key)));
  if (!stored) return undefined;
  const record = { ...stored, marks: unpack(stored.marks) } as TransactionRecord;
  const snapshot = !stored.body && stored.verbatim && (await loggedEnvelope(unit, stored.verbatim));
  if (!snapshot) return record;
  const { body, entries } = split(snapshot.envelope);
  return { ...record, body, first: firstOf(entries) };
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

export const heldBy = (unit: Unit, holder: Author, id: string) =>
  unit.get<Held>(keys.envelope(holder, id));

/** The envelope's text follows on a line of its own, so that it is never escaped or parsed twice. */
export function writeLog(unit: Unit, key: string, logged: Logged, text: string): void {
  unit.writes.set(key, `${JSON.stringify(logged)}\n${text}`);
}

export function appendLog(unit: Unit, record: TransactionRecord, logged: Logged, text: string) {
  const key = `${keys.log(record.key)}${ordinal(record.revision)}/${ordinal(record.logged++)}`;
  writeLog(unit, key, logged, text);
  return key;
}

function logRow(key: string, value: string): LogRow {
  const end = value.indexOf('\n');
  return { ...JSON.parse(value.slice(0, end)), key, text: value.slice(end + 1) };
}

export async function readLogRow(unit: Unit, key: string): Promise<LogRow | undefined> {
  const value = await unit.text(key);
  return value === null ? undefined : logRow(key, value);
}

export async function loggedEnvelope(unit: Unit, key: string): Promise<Valid | undefined> {
  const row = await readLogRow(unit, key);
  return row?.text ? trusted(row.text) : undefined;
}

export async function readLog(unit: Unit, key: string, afterRevision = 0): Promise<LogRow[]> {
  const rows = await unit.scan(below(keys.log(key), ordinal(afterRevision + 1)));
  return rows.map((row) => logRow(...row));
}
