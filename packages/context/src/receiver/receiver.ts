import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { stringify as canonicalJson } from 'safe-stable-stringify';
import { ContextError } from '../errors.js';
import { checkFunction, checkInteger, checkName, demand } from '../options.js';
import { type Instant, isAfter, later, now } from './instant.js';
import { fileRecorder, type Recorder, recordOf } from './record.js';
import { request } from './request.js';
import { validateResponse } from './response.js';
import { createTargets, type Target } from './target.js';
import type { AnySource, Context, Limits, Providers, Receiver } from './types.js';
import { abortable, createFlights, within } from './waiting.js';

export interface ReceiverOptions<P extends Providers = Providers> {
  appId: string;
  providers: P;
  /** A JSON Lines file, or a function that stores each RECORD. */
  record?: string | Recorder;
  fetch?: typeof fetch;
  limits?: Partial<Limits>;
}

interface Entry {
  context: Context;
  expires: Instant;
}

export function createReceiver<P extends Providers>(options: ReceiverOptions<P>): Receiver<P> {
  const { appId, record = '.acp/context-records.jsonl' } = options;
  const { fetch = (url, init) => globalThis.fetch(url, init) } = options;
  checkName(appId, 'appId');
  checkFunction(fetch, 'fetch');
  demand(
    typeof record === 'function' || (typeof record === 'string' && record !== ''),
    'record must be the path of a file, or a function: every consumption is recorded',
  );
  const limits = readLimits(options.limits ?? {});
  const targetOf = createTargets(options.providers);
  const recorder = typeof record === 'string' ? fileRecorder(record) : record;
  const share = createFlights<Entry>();
  const cache = new LRUCache<string, Entry>({
    max: limits.cacheEntries,
    maxSize: limits.cacheBytes,
    // Expired data leaves the memory even if no one asks for it again.
    ttlAutopurge: true,
  });

  async function load(target: Target, signal: AbortSignal): Promise<Entry> {
    const { requestId, startedAt, body } = await request(target, { appId, fetch, limits }, signal);
    const response = validateResponse(body, target, limits.responseBytes);
    const { data, schema_version, timestamp, ttl_seconds } = response;
    const expires = later(startedAt, Math.min(ttl_seconds, limits.ttlSeconds) * 1000);
    const context: Context = Object.freeze({
      ...target.source,
      data,
      schemaVersion: schema_version,
      timestamp,
      requestId,
      digest: `sha256:${createHash('sha256').update(canonicalJson(data)).digest('hex')}`,
      expiresAt: new Date(expires.wall).toISOString(),
      cached: false,
    });
    const ttl = Math.floor(expires.steady - performance.now());
    if (ttl > 0) {
      const hit = { context: Object.freeze({ ...context, cached: true }), expires };
      cache.set(target.key, hit, { ttl, size: body.length });
    }
    return { context, expires };
  }

  async function fetchShared(target: Target, signal: AbortSignal | undefined): Promise<Context> {
    const askedAt = now();
    const join = () => share(target.key, (cancelled) => load(target, cancelled), signal);
    const { context, expires } = await join();
    // Joining a request that had outlived its TTL by then would be caching: a consent withdrawn
    // a moment ago would go unseen.
    return isAfter(askedAt, expires) ? (await join()).context : context;
  }

  async function consume(context: Context, signal: AbortSignal | undefined): Promise<Context> {
    const write = async () => recorder(recordOf(appId, context));
    const late = () => new Error(`It took over ${limits.timeoutMs} ms`);
    const written = within(limits.timeoutMs, write(), late).catch((cause) => {
      const reason = 'the RECORD could not be written, so the data is withheld';
      throw new ContextError('RECORD_FAILED', context, reason, { cause });
    });
    await abortable(written, signal);
    return context;
  }

  async function get(source: AnySource & { signal?: AbortSignal | undefined }): Promise<Context> {
    const { signal } = source;
    signal?.throwIfAborted();
    const target = targetOf(source);
    const hit = cache.get(target.key);
    if (hit && !isAfter(now(), hit.expires)) {
      await consume(hit.context, signal);
      // It may have expired while its RECORD was written.
      if (!isAfter(now(), hit.expires)) return hit.context;
    }
    return consume(await fetchShared(target, signal), signal);
  }

  return { get } as Receiver<P>;
}

function readLimits(given: Partial<Limits>): Limits {
  const {
    timeoutMs = 5000,
    retries = 2,
    responseBytes = 8 * 2 ** 20,
    cacheEntries = 10_000,
    cacheBytes = 64 * 2 ** 20,
    ttlSeconds = 86_400,
    ...unknown
  } = given;
  const sizes = { timeoutMs, responseBytes, cacheEntries, cacheBytes };
  for (const [name, value] of Object.entries(sizes)) checkInteger(value, `limits.${name}`, 1);
  checkInteger(retries, 'limits.retries', 0);
  // The longest that a timer can wait.
  checkInteger(ttlSeconds, 'limits.ttlSeconds', 0, 2_147_483);

  const limits = { ...sizes, retries, ttlSeconds };
  const [slip] = Object.keys(unknown);
  demand(!slip, `limits.${slip} is not one of ${Object.keys(limits).join(', ')}`);
  return limits;
}
