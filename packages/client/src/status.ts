// What an HTTP reply means before any protocol reads it.
import { claimsError } from '@acp-gate/core/internal';
import { answered, failure, type PeerError } from './errors.js';
import { type Reply, shown } from './link.js';

export const succeeded = ({ status }: Reply): boolean => status >= 200 && status < 300;

export const isTransient = ({ status }: Reply): boolean =>
  [408, 425, 429].includes(status) || (status >= 500 && status !== 501);

/** Undefined if the body is not JSON. */
export function jsonOf({ text }: Reply): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The failure that an unsuccessful reply stands for. The body is not quoted: it may echo a person. */
export function failureOf(reply: Reply): PeerError {
  const { status, url, withheld } = reply;
  const circumstances = { retryable: isTransient(reply), retryAfterMs: retryAfterOf(reply) };
  const body = jsonOf(reply);
  if (claimsError(body)) return answered(body, circumstances);

  const what = `${shown(url)} answered HTTP ${status}`;
  if (circumstances.retryable) return failure('ACP_UNAVAILABLE', what, circumstances);
  if (status === 413) return failure('ACP_LIMIT_EXCEEDED', `${what}: the envelope is too large`);
  if (status !== 401 && status !== 403) return failure('ACP_PEER_INVALID', what);
  const fix = withheld
    ? `the headers were not sent, since ${url.origin} is not among the origins that were named`
    : 'it wants other credentials in the headers';
  return failure('ACP_UNAUTHENTICATED', `${what}: ${fix}`);
}

function retryAfterOf({ headers }: Reply): number | undefined {
  const value = headers.get('retry-after') ?? '';
  const ms = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return ms > 0 ? ms : undefined;
}
