// Who wrote each part of a transaction's state last.
import { member, type Path } from '../json.js';

/** The host, as an author or as the holder of a transaction that has no party yet. */
export const HOST = '';

/** A party, `HOST`, or null for an anonymous caller. */
export type Author = string | null;

/** The envelope behind a write. */
export interface Stamp {
  author: Author;
  id: string;
  generatedAt: string;
  /** The transaction's revision that it made, at this gate. */
  revision: number;
}

/** Mirrors the state, as far as it has been written since the first snapshot. */
export interface Marks<S = Stamp> {
  /** The write that last replaced or removed this value. What lies below has it unless marked. */
  set?: S | undefined;
  /** The last write of `{}`, which makes an object and replaces nothing. */
  made?: S | undefined;
  /** Digests of earlier values that someone who has not seen `set` may still repeat. */
  was?: string[] | undefined;
  members?: Record<string, Marks<S>> | undefined;
}

export const marksAt = (marks: Marks | undefined, path: Path): Marks | undefined =>
  path.reduce((node, name) => member(node?.members, name), marks);

/** Every marked value at or below `path`, parents first. */
export function* eachMark(marks: Marks | undefined, path: Path): Generator<[Path, Marks]> {
  if (!marks) return;
  yield [path, marks];
  for (const [name, below] of Object.entries(marks.members ?? {})) {
    yield* eachMark(below, [...path, name]);
  }
}

/** Marks as they are stored: each stamp once, under its revision, however many values it wrote. */
export interface PackedMarks {
  stamps: Record<number, Stamp>;
  root: Marks<number>;
}

function mapStamps<A, B>({ set, made, was, members }: Marks<A>, map: (stamp: A) => B): Marks<B> {
  const below = members && Object.entries(members).map(([name, m]) => [name, mapStamps(m, map)]);
  return {
    set: set === undefined ? undefined : map(set),
    made: made === undefined ? undefined : map(made),
    was,
    members: below && Object.fromEntries(below),
  };
}

export function pack(marks: Marks): PackedMarks {
  const stamps: PackedMarks['stamps'] = {};
  const root = mapStamps(marks, (stamp) => {
    stamps[stamp.revision] = stamp;
    return stamp.revision;
  });
  return { stamps, root };
}

export const unpack = ({ stamps, root }: PackedMarks): Marks =>
  mapStamps(root, (revision) => stamps[revision] as Stamp);
