import { foundIn, type JsonObject, toPointer } from '../json.js';
import { type Refusal, refuse } from '../result.js';

interface Fault {
  path: string[];
  reason: string;
}

/**
 * Refuses what cannot survive a hop between transports, and nesting deeper than `maxDepth`.
 * It never descends further than that, so it is safe on any input.
 */
export function checkValues(value: unknown, maxDepth: number): Refusal | undefined {
  const fault = faultIn(value, maxDepth);
  if (!fault) return undefined;
  const details = [{ path: safePointer(fault.path), reason: fault.reason }];
  return fault.reason === 'maxDepth'
    ? refuse('ACP_LIMIT_EXCEEDED', `the document is nested more than ${maxDepth} levels`, details)
    : refuse('ACP_SCHEMA_INVALID', 'a value would not survive every transport unchanged', details);
}

function faultIn(value: unknown, levels: number): Fault | undefined {
  if (typeof value !== 'object' || value === null) {
    const reason = scalarFault(value);
    return reason === undefined ? undefined : { path: [], reason };
  }
  if (levels === 0) return { path: [], reason: 'maxDepth' };
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) {
      const fault = faultIn(value[at], levels - 1);
      if (fault) return foundIn(at, fault);
    }
    return undefined;
  }
  for (const name in value) {
    if (!Object.hasOwn(value, name)) continue;
    const reason = name === '__proto__' ? 'forbiddenName' : scalarFault(name);
    const fault = reason ? { path: [], reason } : faultIn((value as JsonObject)[name], levels - 1);
    if (fault) return foundIn(name, fault);
  }
  return undefined;
}

function scalarFault(value: unknown): string | undefined {
  switch (typeof value) {
    case 'string':
      return value.isWellFormed() ? undefined : 'loneSurrogate';
    case 'number':
      if (!Number.isFinite(value)) return 'nonFinite';
      return Math.abs(value) > Number.MAX_SAFE_INTEGER ? 'unsafeInteger' : undefined;
    case 'bigint':
    case 'function':
    case 'symbol':
      return 'type';
    default:
      return undefined;
  }
}

/** Stops before a name that looks more like data than like a member's name, since errors get logged. */
export function safePointer(path: readonly string[]): string {
  const end = path.findIndex((name) => !/^([a-z_$][a-zA-Z_$-]{0,63}\d{0,2}|\d{1,6})$/.test(name));
  return toPointer(end < 0 ? path : path.slice(0, end));
}
