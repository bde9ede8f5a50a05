// The stored events and messages of a transaction. Nothing here ever removes or reorders one.
import type { AcpEvent } from '../schema/generated.js';
import type { Valid } from '../schema/validator.js';
import {
  concat,
  count,
  divergence,
  type Entries,
  firstOf,
  isGateEvent,
  match,
  split,
  type Tally,
  tally,
} from '../state/entries.js';
import { fingerprint } from '../state/merge.js';
import { keys, ordinal } from '../store/format.js';
import { below, type Unit } from '../store/unit.js';
import { instant } from '../time.js';
import type { Parent } from './lineage.js';
import { loggedEnvelope } from './log.js';
import type { TransactionRecord } from './records.js';

// Ends the key of the entries that the gate added, which follow the envelope's own.
const BY_GATE = '+';

/** What an envelope adds to the stream. */
export interface Addition {
  entries: Entries;
  /** With them, the stream is exactly the snapshot's. */
  whole?: boolean;
  /** What a late delta must not add again. */
  brought?: Tally;
  late?: number | undefined;
  /** What is left of the snapshots' tallies that a late delta has drawn on. */
  unclaimed?: [key: string, tally: Tally][];
}

export async function readEntries(
  unit: Unit,
  { key, opening }: TransactionRecord,
): Promise<Entries> {
  const [first, later] = await Promise.all([
    opening && loggedEnvelope(unit, opening),
    unit.values<Entries>(below(keys.entries(key))),
  ]);
  return concat(first ? [split(first.envelope).entries, ...later] : later);
}

export async function additionOfSnapshot(
  unit: Unit,
  record: TransactionRecord,
  stated: Entries,
  stale: boolean,
): Promise<Addition> {
  const [held, later] = divergence(await readEntries(unit, record), stated);
  const { fresh, unmatched } = match(later, tally(held));
  // The deltas that follow a stale snapshot are late for all that is held and that it lacks.
  if (stale) return { entries: fresh, brought: unmatched, late: record.revision };
  return { entries: fresh, brought: tally(fresh), whole: count(held) === 0 };
}

/** An ordinary delta reads nothing of the stream, so its cost does not grow with it. */
export async function additionOfDelta(
  unit: Unit,
  record: TransactionRecord,
  stated: Entries,
  { envelope }: Valid,
  parent: Parent,
): Promise<Addition> {
  const since = parent.late ?? parent.revision;
  const addition: Addition & Pick<Required<Addition>, 'unclaimed'> = {
    entries: stated,
    late: undefined,
    unclaimed: [],
  };
  if (record.brought && record.brought.revision > since) {
    for (const [key, text] of await unit.scan(
      below(keys.brought(record.key), ordinal(since + 1)),
    )) {
      const { fresh, unmatched } = match(addition.entries, JSON.parse(text));
      if (count(fresh) < count(addition.entries)) addition.unclaimed.push([key, unmatched]);
      addition.entries = fresh;
    }
    const older = instant(envelope.acp.generated_at) <= instant(record.brought.generatedAt);
    if (older || addition.unclaimed.length > 0) addition.late = since;
  }
  const events = await withoutNoted(unit, record, addition.entries.events);
  return { ...addition, entries: { ...addition.entries, events } };
}

async function withoutNoted(unit: Unit, record: TransactionRecord, events: AcpEvent[]) {
  const noted = new Set<AcpEvent>();
  await Promise.all(
    events.filter(isGateEvent).map(async (event) => {
      if ((await unit.text(keys.noted(record.key, fingerprint(event)))) !== null) noted.add(event);
    }),
  );
  return events.filter((event) => !noted.has(event));
}

function append(unit: Unit, record: TransactionRecord, entries: Entries, suffix = ''): void {
  if (count(entries) === 0) return;
  const text = JSON.stringify(entries);
  const inLog = record.opening && record.revision === 1 && suffix !== BY_GATE;
  if (!inLog) unit.writes.set(keys.entries(record.key) + ordinal(record.revision) + suffix, text);
  record.entryBytes += bytesOf(text);
  record.first = firstOf(concat([record.first, firstOf(entries)]));
  for (const event of entries.events.filter(isGateEvent)) {
    unit.put(keys.noted(record.key, fingerprint(event)), 1);
  }
}

const EMPTY_BYTES = JSON.stringify(concat([])).length;

/** The bytes that some entries, as JSON, add to a snapshot. */
export const bytesOf = (text: string): number => Buffer.byteLength(text) - EMPTY_BYTES + 1;

export function add(unit: Unit, record: TransactionRecord, addition: Addition): void {
  const { entries, brought, unclaimed = [] } = addition;
  append(unit, record, entries);
  for (const [key, left] of unclaimed) unit.put(key, left);
  if (brought && count(brought) > 0) {
    unit.put(keys.brought(record.key) + ordinal(record.revision), brought);
    record.brought = { revision: record.revision, generatedAt: record.changedAt };
  }
}

/** Adds the gate's own events, those it has not recorded before, to the current revision or the next. */
export async function note(
  unit: Unit,
  record: TransactionRecord,
  events: AcpEvent[],
  revision: number,
): Promise<void> {
  const fresh = await withoutNoted(unit, record, events);
  if (fresh.length === 0) return;
  record.revision = revision;
  record.untold ??= revision;
  record.verbatim = undefined;
  append(unit, record, { events: fresh, messages: [] }, BY_GATE);
}

/** The gate's own events that no envelope has carried yet. */
export async function untoldEvents(unit: Unit, record: TransactionRecord): Promise<AcpEvent[]> {
  if (record.untold === undefined) return [];
  const rows = await unit.scan(below(keys.entries(record.key), ordinal(record.untold)));
  return rows.flatMap(([key, text]) => (key.endsWith(BY_GATE) ? JSON.parse(text).events : []));
}
