// Recognises envelopes where none belongs. Such a one is never read: only refused, or withheld.
import { foundIn, isObject, type JsonObject } from '../json.js';
import { MAX_BODY_DEPTH, parseJson, TOO_DEEP } from './parse.js';

const BLOCKS = [
  'source',
  'dealership',
  'lead',
  'transaction',
  'conversation',
  'events',
  'ai_analysis',
  'fleet',
  'service_request',
  'inventory',
];

export const holdsBlocks = (value: unknown): boolean =>
  isObject(value) && BLOCKS.some((name) => typeof value[name] === 'object' && value[name] !== null);

/** Stricter than `claimsEnvelope`: away from a DataPart, `acp` may be someone else's word. */
const isWhole = (value: JsonObject): boolean =>
  isObject(value.acp) && ('envelope_id' in value.acp || holdsBlocks(value));

const isFlattened = (value: JsonObject): boolean =>
  (value.protocol === 'acp' && 'envelope_id' in value) || 'acp.envelope_id' in value;

/** An envelope, whole, flattened or written out as JSON. */
export function resemblesEnvelope(value: unknown): boolean {
  if (typeof value !== 'string') return isObject(value) && (isWhole(value) || isFlattened(value));
  if (!/^\s*\{/.test(value) || !/acp|\\u/.test(value)) return false;
  const parsed = parseJson(value.trim());
  return parsed === TOO_DEEP || resemblesEnvelope(parsed);
}

export interface Stray {
  path: string[];
  reason: 'envelope' | 'maxDepth';
}

/**
 * The first envelope in `value` other than `carried`. Within `carried`, only a whole envelope
 * counts: its own `acp` block looks flattened, and its strings are what people said.
 */
export function findStray(value: unknown, carried?: unknown): Stray | undefined {
  return search(value, carried, false, 0);
}

function search(
  value: unknown,
  carried: unknown,
  within: boolean,
  depth: number,
): Stray | undefined {
  if (
    value !== carried &&
    (within ? isObject(value) && isWhole(value) : resemblesEnvelope(value))
  ) {
    return { path: [], reason: 'envelope' };
  }
  if (value === TOO_DEEP) return { path: [], reason: 'maxDepth' };
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return undefined;
  if (depth > MAX_BODY_DEPTH) return { path: [], reason: 'maxDepth' };

  const inside = within || value === carried;
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) {
      const stray = search(value[at], carried, inside, depth + 1);
      if (stray) return foundIn(at, stray);
    }
    return undefined;
  }
  for (const name in value) {
    if (!Object.hasOwn(value, name)) continue;
    const stray = search((value as JsonObject)[name], carried, inside, depth + 1);
    if (stray) return foundIn(name, stray);
  }
  return undefined;
}
