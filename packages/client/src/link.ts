// Every request to a peer: TLS, who gets the credentials, redirects, and limits of time and size.
import { isInTheClear } from '@acp-gate/core/http';
import type { ConnectOptions, HeaderValues } from './api.js';
import { failure } from './errors.js';
import { abortable } from './retry.js';

export interface LinkOptions
  extends Pick<ConnectOptions, 'headers' | 'origins' | 'fetch' | 'timeoutMs'> {
  maxBytes?: number;
  /** Lets a GET go without TLS, and without the credentials: an audit must see such a card. */
  readsInTheClear?: boolean;
}

export interface Request {
  method?: string | undefined;
  headers?: RequestInit['headers'];
  body?: RequestInit['body'];
}

export interface Reply {
  /** Where it came from, after redirects. */
  url: URL;
  status: number;
  headers: Headers;
  text: string;
  /** There were credentials, but not for this origin. */
  withheld: boolean;
}

/** One try at something: its requests share credentials and a deadline. */
export interface Attempt {
  request(url: string | URL, request?: Request): Promise<Reply>;
  readonly signal: AbortSignal;
}

const REDIRECTS = [301, 302, 303, 307, 308];
const MAX_REDIRECTS = 5;

/** An address for a message. Its query may hold a key. */
export const shown = ({ origin, pathname }: URL): string => origin + pathname;

export class Link {
  readonly url: URL;
  readonly #options: LinkOptions;
  readonly #origins: string[];

  constructor(url: string | URL, options: LinkOptions) {
    this.url = httpUrl(url, 'the URL');
    this.#options = options;
    const others = (options.origins ?? []).map((origin) => httpUrl(origin, 'each origin'));
    this.#origins = [this.url, ...others].map(({ origin }) => origin);
  }

  /** Loopback is exempt only for a caller who named it, not when a remote peer points there. */
  lacksTls(url: URL): boolean {
    const remote = isInTheClear(`http://${this.url.host}`);
    return (
      url.protocol !== 'https:' && (url.protocol !== 'http:' || remote || isInTheClear(url.href))
    );
  }

  trusts(url: URL): boolean {
    return this.#origins.includes(url.origin);
  }

  async attempt<T>(outer: AbortSignal | undefined, work: (attempt: Attempt) => Promise<T>) {
    const { headers, timeoutMs = 30_000 } = this.#options;
    const controller = new AbortController();
    const { signal } = controller;
    const abort = () => controller.abort(outer?.reason);
    const timer = setTimeout(() => {
      const why = `no answer from ${shown(this.url)} within ${timeoutMs} ms`;
      controller.abort(failure('ACP_UNAVAILABLE', why));
    }, timeoutMs);
    outer?.addEventListener('abort', abort);
    try {
      outer?.throwIfAborted();
      const credentials = headersOf(
        typeof headers === 'function'
          ? await abortable(Promise.resolve(headers()), signal)
          : headers,
      );
      const request = (url: string | URL, request: Request = {}) =>
        abortable(this.#follow(new URL(url), request, credentials, signal), signal);
      return await work({ request, signal });
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    } finally {
      clearTimeout(timer);
      outer?.removeEventListener('abort', abort);
    }
  }

  async #follow(first: URL, request: Request, credentials: Headers, signal: AbortSignal) {
    let url = first;
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      const reply = await this.#fetch(url, request, credentials, signal);
      const location = REDIRECTS.includes(reply.status) && reply.headers.get('location');
      if (!location || !URL.canParse(location, url.href)) return reply;

      url = new URL(location, url);
      // The other redirects turn a POST into a GET, whose success would pass for an acknowledgement.
      const repeatable = reply.status >= 307 && (url.origin === first.origin || this.trusts(url));
      if (request.body && !repeatable && !this.lacksTls(url)) {
        const why = `${shown(first)} redirects (${reply.status}) to ${shown(url)}`;
        throw failure('ACP_PEER_INVALID', `${why}. If that is the agent, connect to it`);
      }
    }
    throw failure('ACP_PEER_INVALID', `${shown(first)} redirects too often`);
  }

  async #fetch(url: URL, request: Request, credentials: Headers, signal: AbortSignal) {
    const { fetch = globalThis.fetch, maxBytes = 32 * 2 ** 20, readsInTheClear } = this.#options;
    const clear = this.lacksTls(url);
    if (clear && !(readsInTheClear && !request.body && url.protocol === 'http:')) {
      throw failure('ACP_TLS_REQUIRED', `ACP travels over TLS only, and ${shown(url)} lacks it`);
    }
    const trusted = !clear && this.trusts(url);
    const headers = new Headers(trusted ? credentials : undefined);
    for (const [name, value] of new Headers(request.headers)) headers.set(name, value);

    const chunks: Uint8Array[] = [];
    let bytes = 0;
    let response: Response;
    try {
      response = await fetch(url, { ...request, headers, signal, redirect: 'manual' });
      for await (const chunk of response.body ?? []) {
        bytes += chunk.length;
        if (bytes > maxBytes) break;
        chunks.push(chunk);
      }
    } catch (cause) {
      throw failure('ACP_UNAVAILABLE', `cannot reach ${shown(url)}: ${reasonOf(cause)}`, { cause });
    }
    if (bytes > maxBytes) {
      throw failure(
        'ACP_LIMIT_EXCEEDED',
        `the answer from ${shown(url)} is over ${maxBytes} bytes`,
      );
    }
    const text = new TextDecoder().decode(Buffer.concat(chunks));
    const withheld = !trusted && !credentials.keys().next().done;
    return { url, status: response.status, headers: response.headers, text, withheld };
  }
}

function httpUrl(given: string | URL, name: string): URL {
  const url = URL.canParse(`${given}`) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new TypeError(`acp-gate: ${name} must be an address that starts with https://.`);
  }
  if (url.username || url.password) {
    throw new TypeError(`acp-gate: give credentials as headers, not in ${name}.`);
  }
  url.hash = '';
  return url;
}

function headersOf(values: HeaderValues | undefined): Headers {
  try {
    return new Headers(values);
  } catch {
    // The original message quotes the value, which is a secret.
    throw new TypeError('acp-gate: a header has a name or a value that HTTP does not allow.');
  }
}

/** fetch says only "fetch failed", and keeps the reason in its cause. */
function reasonOf(error: unknown): string {
  const { code, message } = Object(Object(error).cause ?? error);
  return typeof code === 'string' ? code : `${message}`;
}
