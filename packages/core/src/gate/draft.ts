// Works out the state that an envelope would produce. It writes nothing.
import { type JsonObject, toPointer, valueAt } from '../json.js';
import { accept, type Refusal, type Result, refuse } from '../result.js';
import type { Envelope } from '../schema/generated.js';
import type { Settings } from '../settings.js';
import { difference } from '../state/difference.js';
import { concat, join, split } from '../state/entries.js';
import { type Marks, pack, type Stamp } from '../state/marks.js';
import { type Conflict, merge, type Write } from '../state/merge.js';
import { isRestatement } from '../state/restate.js';
import type { Unit } from '../store/unit.js';
import { instant } from '../time.js';
import { type Lineage, type Offer, refIn, seenThrough } from './lineage.js';
import { standingOf, type TransactionRecord } from './records.js';
import { type Addition, additionOfDelta, additionOfSnapshot, bytesOf } from './stream.js';

export interface Draft extends Write {
  body: JsonObject;
  marks: Marks;
  conflicts: Conflict[];
  addition: Addition;
  /** A snapshot older than its sender's last envelope. Only its entries and restrictions count. */
  stale?: boolean;
}

/** `envelope` is the offer's, without any restriction that the host has lifted. */
export async function draftOf(
  unit: Unit,
  settings: Settings,
  offer: Offer,
  { record, parent }: Lineage,
  envelope: Envelope,
): Promise<Result<Draft>> {
  const { author, id, kind } = offer;
  const generatedAt = envelope.acp.generated_at;
  const stamp: Stamp = { author, id, generatedAt, revision: (record?.revision ?? 0) + 1 };
  const { body, entries } = split(envelope);
  if (!record) {
    const addition = { entries, whole: true };
    return accept({ stamp, kind, seen: 1, body, marks: { set: stamp }, conflicts: [], addition });
  }

  let draft: Draft;
  if (parent) {
    // A restatement stands for an old write, which had seen nothing of what its parent has.
    const write = { stamp, kind, seen: isRestatement(id) ? 1 : seenThrough(parent, author) };
    const addition = await additionOfDelta(unit, record, entries, offer, parent);
    draft = { addition, ...write, ...merge(record.body, record.marks, body, write) };
  } else {
    const standing = standingOf(record, author);
    const write = { stamp, kind, seen: standing?.seen ?? offer.seen ?? record.revision };
    const stale = instant(generatedAt) < instant(standing?.latest ?? generatedAt);
    const patch = stale ? {} : difference(record.body, record.marks, body, write);
    const addition = await additionOfSnapshot(unit, record, entries, stale);
    draft = { addition, stale, ...write, ...merge(record.body, record.marks, patch, write) };
  }
  return checkState(settings, record, draft) ?? accept(draft);
}

function checkState(settings: Settings, record: TransactionRecord, draft: Draft) {
  const ref = refIn(draft.body, settings) ?? record.ref;
  if (ref !== record.ref) {
    const path = settings.paths.ref.find((at) => valueAt(draft.body, at) === ref) ?? [];
    return refuse('ACP_SCHEMA_INVALID', "a transaction's ref never changes", [
      { path: toPointer(path), reason: 'const' },
    ]);
  }
  // Held entries have passed already, and checking them again would cost more as they grow.
  const sample = concat([record.first, draft.addition.entries]);
  const details = settings.check({ ...record.header, ...join(draft.body, sample) });
  if (details.length === 0) return undefined;
  return refuse(
    'ACP_SCHEMA_INVALID',
    'the state that this envelope would produce is invalid',
    details,
  );
}

// Room for what a built snapshot has beyond the stored parts: its id, and the names of its lists.
const FRAME_BYTES = 64;

export function checkSize(
  { limits }: Settings,
  record: TransactionRecord,
  draft: Draft,
): Refusal | undefined {
  const rest = Buffer.byteLength(JSON.stringify({ ...record.header, ...draft.body }));
  const entries = record.entryBytes + bytesOf(JSON.stringify(draft.addition.entries));
  // Removed values leave marks, which no snapshot shows.
  const marks = JSON.stringify(pack(draft.marks)).length;
  if (Math.max(rest + entries + FRAME_BYTES, marks / 2) <= limits.maxBytes) return undefined;
  return refuse('ACP_LIMIT_EXCEEDED', `the transaction would be over ${limits.maxBytes} bytes`, [
    { path: '', reason: 'maxBytes' },
  ]);
}
