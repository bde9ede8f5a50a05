// Reads a snapshot of a held transaction as a patch.
import { equal, isObject, type JsonObject, member } from '../json.js';
import { eachMark, type Marks, type Stamp } from './marks.js';
import { crosses, fingerprint, type Write } from './merge.js';

const UNCHANGED = Symbol('unchanged');

/** What the snapshot's sender has changed. It removes only what that sender wrote last. */
export function difference(body: JsonObject, marks: Marks, stated: JsonObject, write: Write) {
  const isMine = (stamp: Stamp | undefined) => stamp?.author === write.stamp.author;

  function compare(held: unknown, at: Marks | undefined, value: unknown, above?: Stamp): unknown {
    const last = at?.set ?? above;
    const mine = isMine(last);
    const unseen = at?.set && crosses(at.set, write) && at.was?.length;

    if (equal(held, value) && !isObject(value)) return unseen && value != null ? value : UNCHANGED;
    // A sender that has not seen a write still repeats the old value, and means nothing by it.
    if (unseen && value != null && at.was?.includes(fingerprint(value))) return UNCHANGED;
    if (isObject(value)) {
      const patch = members(held, at, value, last);
      return isObject(held) && Object.keys(patch).length === 0 ? UNCHANGED : patch;
    }
    if (value != null) return value;
    if (held === undefined) return at?.set && !mine ? UNCHANGED : value;
    if (!isObject(held)) return mine ? value : UNCHANGED;

    const patch = members(held, at, {}, last);
    const emptied = Object.keys(held).every((name) => Object.hasOwn(patch, name) && !patch[name]);
    const writers = [...eachMark(at, [])].flatMap(([, { set, made }]) =>
      [set ?? [], made ?? []].flat(),
    );
    const allMine = writers.length > 0 ? writers.every(isMine) : mine;
    if (emptied && allMine) return value;
    return Object.keys(patch).length === 0 ? UNCHANGED : patch;
  }

  function members(held: unknown, at: Marks | undefined, value: JsonObject, last?: Stamp) {
    const before = isObject(held) ? held : {};
    const patch: JsonObject = {};
    for (const name of new Set([...Object.keys(before), ...Object.keys(value)])) {
      const below = member(at?.members, name);
      const change = compare(member(before, name), below, member(value, name), last);
      if (change !== UNCHANGED) patch[name] = change;
    }
    return patch;
  }

  return members(body, marks, stated, marks.set);
}
