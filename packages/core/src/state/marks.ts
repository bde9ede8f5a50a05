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
export interface Marks {
  /** The write that last replaced or removed this value. What lies below has it unless marked. */
  set?: Stamp;
  /** The last write of `{}`, which makes an object and replaces nothing. */
  made?: Stamp;
  /** Digests of earlier values that someone who has not seen `set` may still repeat. */
  was?: string[];
  members?: Record<string, Marks>;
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
