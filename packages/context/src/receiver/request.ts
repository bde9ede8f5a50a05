// The HTTP exchange: signing, retries, the time-out and the size limit.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ContextError, type ContextErrorCode } from '../errors.js';
import { FORMATS } from '../formats.js';
import { HEADER, signatureOf } from '../protocol.js';
import { type Instant, now } from './instant.js';
import type { Target } from './target.js';
import type { Limits } from './types.js';
import { abortable } from './waiting.js';

export interface Exchange {
  requestId: string;
  startedAt: Instant;
  body: Uint8Array;
}

interface Settings {
  appId: string;
  fetch: typeof fetch;
  limits: Limits;
}

interface Setback {
  error: ContextError;
  retryAfterMs: number;
}

const FIRST_BACKOFF_MS = 100;

export async function request(
  target: Target,
  settings: Settings,
  cancelled: AbortSignal,
): Promise<Exchange> {
  const { timeoutMs, retries } = settings.limits;
  const deadline = performance.now() + timeoutMs;
  const controller = new AbortController();
  const { signal } = controller;
  cancelled.throwIfAborted();
  cancelled.addEventListener('abort', () => controller.abort());
  const timer = setTimeout(() => {
    controller.abort(new ContextError('TIMEOUT', target.source, `no answer in ${timeoutMs} ms`));
  }, timeoutMs);

  try {
    for (let retry = 0; ; retry++) {
      const outcome = await abortable(attempt(target, settings, signal), signal);
      if (!('error' in outcome)) return outcome;
      const backoffMs = FIRST_BACKOFF_MS * 2 ** retry * (0.5 + Math.random() / 2);
      const waitMs = Math.max(backoffMs, outcome.retryAfterMs);
      if (!outcome.error.retryable || retry >= retries || performance.now() + waitMs >= deadline) {
        throw outcome.error;
      }
      await abortable(sleep(waitMs, undefined, { signal }), signal);
    }
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearTimeout(timer);
  }
}

/** Each attempt has its own id and timestamp: the provider would refuse a copy as a replay. */
async function attempt(
  { source, query, endpoint }: Target,
  { appId, fetch, limits }: Settings,
  signal: AbortSignal,
): Promise<Exchange | Setback> {
  const setback = (code: ContextErrorCode, reason: string, options?: ErrorOptions): Setback => ({
    error: new ContextError(code, source, reason, options),
    retryAfterMs: 0,
  });
  const requestId = randomUUID();
  const startedAt = now();
  const timestamp = new Date(startedAt.wall).toISOString();
  const parts = {
    provider: source.provider,
    type: source.type,
    query,
    timestamp,
    appId,
    requestId,
  };
  const headers = {
    accept: FORMATS[endpoint.format].mediaType,
    // The TTL counts from now, so no cache on the way may answer.
    'cache-control': 'no-cache, no-store',
    [HEADER.signature]: signatureOf(endpoint.sign, parts, endpoint.secret),
    [HEADER.timestamp]: timestamp,
    [HEADER.appId]: appId,
    [HEADER.requestId]: requestId,
  };

  try {
    const url = `${endpoint.url}?${query}`;
    const response = await fetch(url, { headers, redirect: 'manual', signal });
    if (response.status !== 200 || response.redirected) {
      response.body?.cancel().catch(() => {});
      return { ...setback(...explain(response)), retryAfterMs: retryAfterMs(response) };
    }
    const body = await readUpTo(limits.responseBytes, response);
    if (body) return { requestId, startedAt, body };
    return setback('RESPONSE_INVALID', `the response is over ${limits.responseBytes} bytes`);
  } catch (cause) {
    const code = (cause as { cause?: { code?: string } } | undefined)?.cause?.code;
    const reason = `the connection failed${code ? ` (${code})` : ''}`;
    return setback('UNAVAILABLE', reason, { cause });
  }
}

async function readUpTo(limit: number, response: Response): Promise<Uint8Array | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > limit) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

// The body of a refusal is not quoted: it is another party's text, and may hold personal data.
function explain({ status, redirected }: Response): [ContextErrorCode, string] {
  if (redirected || (status >= 300 && status < 400)) {
    return ['RESPONSE_INVALID', 'the provider redirects, which is not followed: correct its url'];
  }
  if (status === 400) return ['BAD_REQUEST', 'the scope or the fields were refused (400)'];
  if (status === 401) {
    return ['UNAUTHORIZED', "refused (401): check the app id, secret, provider's name and clock"];
  }
  if (status === 403) return ['FORBIDDEN', 'this app may not read the type (403)'];
  if (status === 404) return ['NOT_FOUND', 'no data for the scope, or a wrong url (404)'];
  if (status === 408 || status === 429 || status >= 500) {
    return ['UNAVAILABLE', `the provider could not answer (${status})`];
  }
  return ['RESPONSE_INVALID', `the provider answered ${status}`];
}

function retryAfterMs({ headers }: Response): number {
  const value = headers.get('retry-after') ?? '0';
  return (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}
