import { setTimeout as sleep } from 'node:timers/promises';
import { PeerError } from './errors.js';

/** A peer that asks for a longer wait gets its retry from the caller, not from a hanging call. */
const MAX_WAIT_MS = 30_000;

export interface Patience {
  retries?: number | undefined;
  retryDelayMs?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** An abort ends the waiting. The first try is always made, so that a reply in hand is not dropped. */
export async function retrying<T>(
  { retries = 4, retryDelayMs = 500, signal }: Patience,
  attempt: () => Promise<T>,
): Promise<T> {
  for (let tried = 0; ; tried++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof PeerError) || !error.retryable || tried >= retries) throw error;
      const { retryAfterMs = 0 } = error;
      if (retryAfterMs > MAX_WAIT_MS) throw error;
      const backoff = Math.min(retryDelayMs * 2 ** tried, MAX_WAIT_MS) * (1 - Math.random() / 2);
      await sleep(Math.max(backoff, retryAfterMs), undefined, { signal }).catch(() => {});
      signal?.throwIfAborted();
    }
  }
}

/** Stops waiting for a promise that cannot itself be aborted. */
export function abortable<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
