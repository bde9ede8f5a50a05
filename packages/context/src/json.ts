// Context is JSON data, whichever format carries it.
const MAX_DEPTH = 64;

export type Frozen<T> = T extends object ? { readonly [K in keyof T]: Frozen<T[K]> } : T;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `Object`, `Array`, `Map`, `Promise` and so on. */
export const kindOf = (value: unknown): string =>
  Object.prototype.toString.call(value).slice(8, -1);

function checkNumber(value: number): void {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return;
  throw new RangeError('holds a number that is not finite, or beyond 2^53: send it as a string');
}

/** Refuses a value that would arrive as another one: NaN as null, a Map as {}, a long id rounded. */
function refuseLoss(this: Record<string, unknown>, key: string, value: unknown): unknown {
  if (typeof value === 'number') checkNumber(value);
  if (typeof value === 'bigint') throw new RangeError('holds a BigInt: send it as a string');
  if (value === null && this[key] instanceof Date) throw new RangeError('holds an invalid Date');
  if (value === undefined && Array.isArray(this)) throw new RangeError('holds undefined in a list');
  if (isObject(value) && kindOf(value) !== 'Object') {
    throw new RangeError(`holds a value that JSON cannot carry (${kindOf(value)})`);
  }
  return value;
}

/** A copy of `value` as a receiver will see it: dates as strings, undefined members gone. */
export const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value, refuseLoss));

/** Freezes parsed data in place. The limits also stop YAML aliases that loop or multiply. */
export function freezeJson(data: unknown, maxSize: number): void {
  let size = 0;
  const visit = (value: unknown, depth: number): void => {
    size += typeof value === 'string' ? 1 + value.length : 1;
    if (size > maxSize) throw new RangeError(`expands to over ${maxSize} bytes`);
    if (typeof value === 'number') checkNumber(value);
    if (typeof value !== 'object' || value === null) return;
    if (depth >= MAX_DEPTH) throw new RangeError(`is nested deeper than ${MAX_DEPTH} levels`);

    if (isObject(value)) {
      for (const key of Object.keys(value)) {
        size += key.length;
        visit(value[key], depth + 1);
      }
    } else {
      for (const item of value as unknown[]) visit(item, depth + 1);
    }
    Object.freeze(value);
  };
  visit(data, 0);
}
