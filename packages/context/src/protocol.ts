// What both ends of the wire agree on.
import { createHmac } from 'node:crypto';
import { demand } from './options.js';

export const ENDPOINT = '/acp/v1/context/';
export const HEADER = {
  signature: 'x-acp-signature',
  timestamp: 'x-acp-timestamp',
  appId: 'x-acp-app-id',
  requestId: 'x-acp-request-id',
} as const;

export type Format = 'json' | 'yaml';

export interface ContextResponse {
  protocol_version: string;
  provider: string;
  context_type: string;
  timestamp: string;
  schema_version: string;
  data: Record<string, unknown>;
  ttl_seconds: number;
}

/** What a signature covers, each exactly as it is sent. */
export interface SignedParts {
  provider: string;
  type: string;
  /** The query string without its `?`. */
  query: string;
  timestamp: string;
  appId: string;
  requestId: string;
}

/** Gives the value that follows `hmac-sha256=`. */
export type Sign = (parts: SignedParts, secret: string) => string;

export const sign: Sign = ({ provider, type, query, timestamp, appId, requestId }, secret) =>
  createHmac('sha256', secret)
    .update([provider, type, query, timestamp, appId, requestId].join('\n'))
    .digest('hex');

/** The value of `X-ACP-Signature`. */
export function signatureOf(recipe: Sign, parts: SignedParts, secret: string): string {
  const signature = recipe(parts, secret);
  // As text, a promise or undefined is the same for every secret, and would let anyone in.
  demand(typeof signature === 'string' && signature, 'sign must return a string, synchronously');
  return `hmac-sha256=${signature}`;
}

export function pickFields(
  data: Record<string, unknown>,
  fields: readonly string[] | undefined,
): Record<string, unknown> {
  if (!fields) return data;
  const present = fields.filter((field) => Object.hasOwn(data, field));
  return Object.fromEntries(present.map((field) => [field, data[field]]));
}
