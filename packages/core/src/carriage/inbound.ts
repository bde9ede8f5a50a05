// The binding's carriage rule: one envelope or one state request, whole, in one DataPart.
import { isObject, type JsonObject, toPointer } from '../json.js';
import { accept, type Refusal, type Result, refuse } from '../result.js';
import { claimsEnvelope, claimsStateRequest, EXTENSION_URI } from '../schema/documents.js';
import type { Dialect } from './dialect.js';
import { findStray, holdsBlocks } from './stray.js';

/** An envelope or a state request, not yet validated. */
export interface Carried {
  document: JsonObject;
  /** Its place among the message's parts. */
  index?: number;
}

const claimsDocument = (value: unknown): value is JsonObject =>
  claimsEnvelope(value) || claimsStateRequest(value);

export const invalidCarriage = (message: string, path: string, reason: string): Refusal =>
  refuse('ACP_MESSAGE_INVALID', message, [{ path, reason }]);

/** What a body carries outside A2A: itself, or nothing. */
export function carriedByBody(body: unknown): Result<Carried | undefined> {
  return alone(body, claimsDocument(body) ? { document: body } : undefined);
}

/**
 * What an A2A message carries. `request` is all that came with the message, and `extended` says
 * that a header named the extension.
 */
export function carriedByMessage(
  request: unknown,
  message: unknown,
  dialect: Dialect,
  extended: boolean,
): Result<Carried | undefined> {
  const parts = isObject(message) && message[dialect.parts];
  if (!Array.isArray(parts)) return alone(request, undefined);

  const data = parts.map((part) => (isObject(part) ? dialect.dataOf(part) : undefined));
  const pathOf = (index: number) => `/${dialect.parts}/${index}`;
  const index = data.findIndex(claimsDocument);
  const last = data.findLastIndex(claimsDocument);
  if (last !== index) {
    const why = 'A message carries one envelope or one state request. Send each in its own.';
    return invalidCarriage(why, pathOf(last), 'maxContains');
  }

  const { extensions } = message as JsonObject;
  const named = extended || (Array.isArray(extensions) && extensions.includes(EXTENSION_URI));
  const split = data.findIndex((value, at) => at !== index && holdsBlocks(value));
  if (split >= 0 && (index >= 0 || named)) {
    const why = 'An envelope must be complete, with its acp block, in a single DataPart.';
    return invalidCarriage(why, pathOf(split), 'split');
  }

  return alone(request, index < 0 ? undefined : { document: data[index] as JsonObject, index });
}

function alone(body: unknown, carried: Carried | undefined): Result<Carried | undefined> {
  const stray = findStray(body, carried?.document);
  if (!stray) return accept(carried);
  if (stray.reason === 'maxDepth') {
    return refuse('ACP_LIMIT_EXCEEDED', 'The body is nested too deeply.', [
      { path: '', reason: 'maxDepth' },
    ]);
  }
  const why =
    'An envelope must be the whole value of one DataPart, or the whole body of a POST: ' +
    'not wrapped, flattened or written as text.';
  return invalidCarriage(why, toPointer(stray.path), 'misplaced');
}
