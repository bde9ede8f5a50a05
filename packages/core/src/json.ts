import { hash } from 'node:crypto';

export type JsonObject = Record<string, unknown>;

/** The member names that lead to a value. */
export type Path = readonly string[];

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Most objects have few members, and `sort` sets up a kilobyte of state however few they are. */
function sortedNames(object: object): string[] {
  const names = Object.keys(object);
  if (names.length > 16) return names.sort();
  for (let next = 1; next < names.length; next++) {
    const name = names[next] as string;
    let at = next;
    for (; at > 0 && (names[at - 1] as string) > name; at--) names[at] = names[at - 1] as string;
    names[at] = name;
  }
  return names;
}

/** A copy that is plain JSON, with its members in one order however they came. */
export function ordered<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => ordered(item ?? null)) as T;
  if ('toJSON' in value && typeof value.toJSON === 'function') return ordered(value.toJSON());
  const copy: JsonObject = {};
  for (const name of sortedNames(value)) {
    const item = (value as JsonObject)[name];
    if (item !== undefined) copy[name] = ordered(item);
  }
  return copy as T;
}

/**
 * Two values have the same text here exactly when they have under RFC 8785. The texts differ from
 * that one's only in that JavaScript puts members with numbers for names first.
 */
export const canonical = (value: unknown): string => JSON.stringify(ordered(value)) ?? '';

/** Whether two JSON values have the same canonical text. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, at) => equal(item, b[at]));
  }
  if (!isObject(a) || !isObject(b)) return false;
  return (
    Object.keys(a).every((name) => equal(a[name], member(b, name))) &&
    Object.keys(b).every((name) => b[name] === undefined || Object.hasOwn(a, name))
  );
}

/** 128 bits of SHA-256, in hex. */
export const digest = (text: string): string => hash('sha256', text).slice(0, 32);

/** An own member only: senders choose the names, and `constructor` is a valid one. */
export const member = <T>(object: Record<string, T> | undefined, name: string): T | undefined =>
  object && Object.hasOwn(object, name) ? object[name] : undefined;

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const name of path) value = isObject(value) ? member(value, name) : undefined;
  return value;
}

/** A copy of `root` with `value` at `path`, or without that member when `value` is undefined. */
export function withValueAt(root: unknown, [name, ...rest]: Path, value: unknown): JsonObject {
  if (name === undefined) return value as JsonObject;
  const copy = isObject(root) ? { ...root } : {};
  const next = withValueAt(member(copy, name), rest, value);
  if (next === undefined) delete copy[name];
  else copy[name] = next;
  return copy;
}

/** Puts a member's name before the path of something that was found within it. */
export function foundIn<T extends { path: string[] }>(name: string | number, found: T): T {
  found.path.unshift(String(name));
  return found;
}

export const toPointer = (path: Path): string =>
  path.map((name) => `/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

export const fromPointer = (pointer: string): Path =>
  pointer
    .split('/')
    .slice(1)
    .map((name) => name.replaceAll('~1', '/').replaceAll('~0', '~'));

const MAX_PATHS = 100;
const MAX_PATH_LENGTH = 256;

/** Distinct paths that cover the given ones, cut back to their ancestors until they are few and short. */
export function fewPaths(paths: Path[]): Path[] {
  const short = paths.map((path) => {
    let length = 0;
    return path.filter((name) => {
      length += name.length + 1;
      return length <= MAX_PATH_LENGTH;
    });
  });
  for (let depth = MAX_PATH_LENGTH; ; depth--) {
    const cut = new Map(
      short.map((path) => [toPointer(path.slice(0, depth)), path.slice(0, depth)]),
    );
    if (cut.size <= MAX_PATHS) return [...cut.values()];
    depth = [...cut.values()].reduce((deepest, path) => Math.max(deepest, path.length), 0);
  }
}
