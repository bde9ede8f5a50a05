// Rebuilds, from the marks, the patches that gave some paths their present values.
import { isObject, type JsonObject, type Path, valueAt, withValueAt } from '../json.js';
import type { Envelope } from '../schema/generated.js';
import { sortableId } from '../time.js';
import { split } from './entries.js';
import { eachMark, type Marks, marksAt, type Stamp } from './marks.js';

const AGAIN = '_again_';

/** It sorts just after the original's id, and tells another gate what it is. */
export const restatementId = (original: Stamp): string =>
  `${original.id.slice(0, 200)}${AGAIN}${sortableId()}`;

export const isRestatement = (id: string): boolean => id.includes(AGAIN);

/** Whether the `set` mark on a value stands for a removal. An object there was built up afterwards. */
export const isRemoval = (value: unknown): boolean => value === undefined || isObject(value);

/**
 * Patches for the writes that still stand at or below the paths. Sent under its write's own date,
 * a patch wins and loses exactly where that write did, so it is always safe to send.
 */
export function standingWrites(body: JsonObject, marks: Marks, paths: Path[]) {
  const writes = new Map<string, { stamp: Stamp; patch: JsonObject; turn: number }>();
  const add = (stamp: Stamp, path: Path, value: unknown) => {
    // Removals go first, from the top down, since what stands below one came after it.
    const turn = value === null ? path.length : Number.MAX_SAFE_INTEGER;
    const key = `${turn} ${stamp.id}`;
    writes.set(key, { stamp, turn, patch: withValueAt(writes.get(key)?.patch, path, value) });
  };

  for (const disputed of paths) {
    // A value that went with its parent has no mark of its own.
    const marked = disputed.filter((_, index) => marksAt(marks, disputed.slice(0, index + 1)));
    for (const [path, { set, made }] of eachMark(marksAt(marks, marked), marked)) {
      const value = valueAt(body, path);
      // The root's mark is the first snapshot, which every party has.
      if (set && path.length > 0) add(set, path, isRemoval(value) ? null : value);
      if (made) add(made, path, {});
    }
  }
  return [...writes.values()].sort((a, b) => a.turn - b.turn);
}

const pathsIn = (patch: unknown, path: Path): Path[] =>
  isObject(patch) && Object.keys(patch).length > 0
    ? Object.entries(patch).flatMap(([name, value]) => pathsIn(value, [...path, name]))
    : [path];

export const pathsWrittenBy = (delta: Envelope): Path[] =>
  pathsIn(split(delta).body, []).filter((path) => path.length > 0);
