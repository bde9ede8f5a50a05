import { accept, boundaryOf, digest } from '@acp-gate/core/internal';
import type { CallOptions, ConnectOptions, Peer } from './api.js';
import { Call, type Connection } from './call.js';
import { findCard, routeOf } from './card.js';
import { Conversation } from './conversation.js';
import { refusalOf } from './errors.js';
import { Link, shown } from './link.js';
import { retrying } from './retry.js';

const MAX_TIMER_MS = 2 ** 31 - 1;

/** Reads a peer's card and picks a transport. Throws a `PeerError` if there is no way to it. */
export async function connect(url: string | URL, options: ConnectOptions): Promise<Peer> {
  const boundary = boundaryOf(options?.gate);
  checkOptions(options);
  const { gate, retries, retryDelayMs, signal } = options;
  const { acpVersion, limits } = boundary.settings;
  // A task may hold an envelope in an artifact and in its status, and JSON may be spelt at length.
  const link = new Link(url, { ...options, maxBytes: 4 * limits.maxBytes });

  const card = await retrying(options, () =>
    link.attempt(signal, (attempt) => findCard(link.url, attempt)),
  );
  const { wire, accepts } = routeOf(link, card, acpVersion);
  const party = options.party ?? partyAt(link.url);
  const peer = { party, transport: wire.transport };
  const connection: Connection = {
    gate,
    boundary,
    peer,
    link,
    wire,
    accepts,
    lost: new Set(),
    unread: new Map(),
  };

  function converse<T>(options: CallOptions | undefined, work: (it: Conversation) => Promise<T>) {
    const call = new Call(connection, { retries, retryDelayMs, signal: options?.signal });
    return work(new Conversation(call)).then(accept, refusalOf);
  }
  return {
    ...peer,
    endpoint: wire.url.href,
    get accepts() {
      return [...connection.accepts];
    },
    send: (envelope, call) => converse(call, (it) => it.send(envelope)),
    sync: (transactionKey, call) => converse(call, (it) => it.sync(transactionKey)),
    state: (query, call) => converse(call, (it) => it.state(query)),
  };
}

/** The whole URL, since one host may serve many dealers. A query may hold a key, so it is hashed. */
const partyAt = (url: URL): string =>
  shown(url).replace(/\/+$/, '') + (url.search && `?${digest(url.search)}`);

function checkOptions(options: ConnectOptions): void {
  const { party } = options;
  if (party !== undefined && (typeof party !== 'string' || party === '')) {
    throw new TypeError("acp-gate: party must be the peer's name.");
  }
  for (const [name, least] of [
    ['timeoutMs', 1],
    ['retries', 0],
    ['retryDelayMs', 0],
  ] as const) {
    const value = options[name] ?? least;
    if (!Number.isInteger(value) || value < least || value > MAX_TIMER_MS) {
      throw new TypeError(`acp-gate: ${name} must be a whole number, from ${least} to 2^31 - 1.`);
    }
  }
}
