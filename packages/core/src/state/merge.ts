// RFC 7396, extended so that crossing writes give the same state in either order.
import { canonical, digest, equal, isObject, type JsonObject, member, type Path } from '../json.js';
import type { Kind } from '../schema/documents.js';
import { instant } from '../time.js';
import { eachMark, type Marks, type Stamp } from './marks.js';

export interface Write {
  stamp: Stamp;
  kind: Kind;
  /** The last revision that the author is known to have seen. Later writes by others cross it. */
  seen: number;
}

export interface Conflict {
  path: Path;
  held: Stamp;
  heldWins: boolean;
}

interface Node {
  value: unknown;
  marks: Marks | undefined;
}

export const fingerprint = (value: unknown): string => digest(canonical(value)).slice(0, 16);

export const crosses = (held: Stamp, { stamp, seen }: Write): boolean =>
  held.author !== stamp.author && held.revision > seen;

const lead = (a: Stamp, b: Stamp): number => instant(a.generatedAt) - instant(b.generatedAt);

/** Orders writes by `(generated_at, envelope_id)`. */
const byStamp = (a: Stamp, b: Stamp): number =>
  lead(a, b) || Number(a.id > b.id) - Number(a.id < b.id);

function prevails(held: Stamp | undefined, write: Write): held is Stamp {
  if (!held || held.author === write.stamp.author) return false;
  if (crosses(held, write)) return byStamp(held, write.stamp) > 0;
  // A snapshot names no parent, so only its date can show that it is behind.
  return write.kind === 'snapshot' && lead(held, write.stamp) > 0;
}

/**
 * Applies a patch, and changes neither `body` nor `marks`. In a delta's patch null removes; in the
 * patch that stands for a snapshot null is a value, and undefined removes.
 */
export function merge(body: JsonObject, marks: Marks, patch: JsonObject, write: Write) {
  const conflicts: Conflict[] = [];

  function meet(held: Stamp | undefined, path: Path): void {
    const heldWins = prevails(held, write);
    if (held && (heldWins || crosses(held, write))) conflicts.push({ path, held, heldWins });
  }

  function into(node: Node, change: JsonObject, above: Stamp | undefined, path: Path): Node {
    const value = isObject(node.value) ? { ...node.value } : {};
    const members = { ...node.marks?.members };
    const changes = Object.entries(change);
    for (const [name, item] of changes) {
      const held = { value: member(value, name), marks: member(members, name) };
      const next = apply(held, item, node.marks?.set ?? above, [...path, name]);
      if (next.value === undefined) delete value[name];
      else value[name] = next.value;
      if (next.marks) members[name] = next.marks;
    }
    const made = changes.length === 0 && !prevails(node.marks?.made, write);
    return { value, marks: { ...node.marks, members, ...(made && { made: write.stamp }) } };
  }

  function apply(node: Node, change: unknown, above: Stamp | undefined, path: Path): Node {
    const own = node.marks?.set;
    if (!isObject(change)) {
      const removes = change === null && write.kind === 'delta';
      return replace(node, removes ? undefined : change, own ?? above, path);
    }
    if (!isObject(node.value) || prevails(own, write)) meet(own, path);
    return prevails(own, write) ? node : into(node, change, above, path);
  }

  function replace(node: Node, value: unknown, last: Stamp | undefined, path: Path): Node {
    if (equal(node.value, value)) {
      // A snapshot that shows a value has not written it, but its sender has plainly seen it.
      if (write.kind === 'snapshot') return { value, marks: { ...node.marks, was: undefined } };
      const rival = value === undefined ? node.marks?.set : last;
      const later = !rival || lead(write.stamp, rival) > 0;
      return later ? { value, marks: { ...node.marks, set: write.stamp } } : node;
    }
    if (!isObject(node.value) || prevails(last, write)) meet(last, path);
    if (prevails(last, write)) return node;

    for (const [below, { set, made }] of eachMark(node.marks, path)) {
      if (below !== path) meet(set, below);
      meet(made, below);
    }
    const kept = survivors(node);
    const first =
      node.marks?.set?.author === write.stamp.author ? node.marks.was?.slice(0, 1) : undefined;
    const was = node.value === undefined ? first : [...(first ?? []), fingerprint(node.value)];
    return { value: kept ? kept.value : value, marks: { ...kept?.marks, set: write.stamp, was } };
  }

  /** What prevailing writes have put into an object that is being replaced. */
  function survivors({ value, marks }: Node): Node | undefined {
    if (!isObject(value)) return undefined;
    const kept: JsonObject = {};
    const members: Record<string, Marks> = {};
    for (const [name, below] of Object.entries(marks?.members ?? {})) {
      const child = { value: member(value, name), marks: below };
      const survivor = prevails(below.set, write) ? child : survivors(child);
      if (survivor?.marks) members[name] = survivor.marks;
      if (survivor?.value !== undefined) kept[name] = survivor.value;
    }
    const made = prevails(marks?.made, write) && { made: marks.made };
    const any = made || Object.keys(members).length > 0;
    return any ? { value: kept, marks: { ...made, members } } : undefined;
  }

  if (Object.keys(patch).length === 0) return { body, marks, conflicts };
  const next = into({ value: body, marks }, patch, undefined, []);
  return { body: next.value as JsonObject, marks: next.marks as Marks, conflicts };
}
