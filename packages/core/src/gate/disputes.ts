// Finds the paths on which another gate may have ended differently. The next sync restates them.
import { equal, fewPaths, type Path, valueAt } from '../json.js';
import { eachMark, HOST } from '../state/marks.js';
import type { Conflict } from '../state/merge.js';
import { isRemoval, isRestatement, pathsWrittenBy } from '../state/restate.js';
import type { Unit } from '../store/unit.js';
import type { Draft } from './draft.js';
import type { Offer } from './lineage.js';
import { readLog } from './log.js';
import type { Standing, TransactionRecord } from './records.js';

export function dispute(record: TransactionRecord, paths: Path[]): void {
  if (paths.length > 0) record.disputed = fewPaths([...record.disputed, ...paths]);
}

/** Two gates decide alike between two plain deltas. Otherwise our outcome must be sent as well. */
export function doubtfulPaths(
  record: TransactionRecord,
  standing: Standing,
  { envelope, id, kind }: Offer,
  draft: Draft,
): Path[] {
  const plain = kind === 'delta' && !isRestatement(id);
  // It crossed a snapshot of ours, which has a later date than its writes and may have undone it.
  if (plain && draft.seen < record.restated) return pathsWrittenBy(envelope);
  // It changed a value of which an older restatement of ours may still be on its way.
  const underWay = standing.seen < record.restated;
  if (isRestatement(id) && underWay && !equal(draft.body, record.body))
    return pathsWrittenBy(envelope);
  // A third party gets both writes from us, and applies them as they arrive.
  const doubtful = ({ heldWins }: Conflict) => record.parties.length > 1 || (heldWins && !plain);
  return draft.conflicts.filter(doubtful).map(({ path }) => path);
}

/** A snapshot cannot remove what its recipient wrote, nor restate a write. Deltas must follow it. */
export async function unsaidBySnapshot(
  unit: Unit,
  record: TransactionRecord,
  { party, synced }: Standing,
) {
  const removed = [...eachMark(record.marks, [])]
    .filter(([, { set }]) => set && set.author !== party && set.revision > synced)
    .map(([path]) => path)
    .filter((path) => path.length > 0 && isRemoval(valueAt(record.body, path)));
  const skipped = (await readLog(unit, record.key, synced))
    .filter(({ id, author }) => author === HOST && isRestatement(id))
    .flatMap(({ text }) => pathsWrittenBy(JSON.parse(text)));
  return [...removed, ...skipped];
}
