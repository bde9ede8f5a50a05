// Rebuilds, from the marks, the patches that gave some paths their present values.
import { isObject, type JsonObject, type Path, valueAt, withValueAt } from '../json.js';
import { eachMark, type Marks, marksAt, type Stamp } from './marks.js';
import { byStamp } from './merge.js';

/**
 * One patch for each write that still stands at or below the paths, oldest first. Sent under that
 * write's own date, a patch wins and loses exactly where the write did, so it is always safe to send.
 */
export function standingWrites(body: JsonObject, marks: Marks, paths: Path[]) {
  const writes = new Map<string, { stamp: Stamp; patch: JsonObject }>();
  const add = (stamp: Stamp, path: Path, value: unknown) =>
    writes.set(stamp.id, { stamp, patch: withValueAt(writes.get(stamp.id)?.patch, path, value) });

  for (const disputed of paths) {
    // A value that went with its parent has no mark of its own.
    const marked = disputed.filter((_, index) => marksAt(marks, disputed.slice(0, index + 1)));
    if (marked.length === 0) continue;
    for (const [path, { set, made }] of eachMark(marksAt(marks, marked), marked)) {
      const value = valueAt(body, path);
      if (set) add(set, path, value === undefined || isObject(value) ? null : value);
      if (made) add(made, path, {});
    }
  }
  return [...writes.values()].sort((a, b) => byStamp(a.stamp, b.stamp));
}

/** The paths that a patch writes. */
export const pathsIn = (patch: unknown, path: Path = []): Path[] =>
  isObject(patch)
    ? Object.entries(patch).flatMap(([name, value]) => pathsIn(value, [...path, name]))
    : [path];
