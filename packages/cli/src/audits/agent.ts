// The agent under audit: what it declares, and the ways to reach it.
import {
  type Answer,
  type Attempt,
  asPeerError,
  type Card,
  findCard,
  httpsWire,
  isTransient,
  jsonOf,
  Link,
  type Reply,
  retrying,
  routeOf,
  shown,
  succeeded,
  type Wire,
} from '@acp-gate/client/internal';
import type { Kind } from '@acp-gate/core';
import { type Check, checkOf, isObject, type JsonObject } from '@acp-gate/core/internal';
import { type Exchange, Verdict } from './audit.js';
import type { CheckOptions } from './check.js';

/** Enough to ride out a hiccup, and few enough that an agent that is down is reported soon. */
const PATIENCE = { retries: 1, retryDelayMs: 250 };

const SCHEMA_KEYWORDS = ['$schema', '$ref', 'type', 'properties', 'allOf', 'anyOf', 'oneOf'];

/** An answer that the agent gave, kept for the audits that judge all that it sends. */
export interface Overheard {
  exchange: Exchange;
  envelopes: Answer['envelopes'];
}

export class Agent {
  readonly link: Link;
  readonly options: CheckOptions;
  card: Card | undefined;
  /** How the card and the schema were read. */
  readonly discovery: Exchange[] = [];
  /** The declared schema, or why there is none. */
  schema: JsonObject | Verdict = new Verdict('unobserved', 'the agent declares no schema_url');
  /** Undefined if the declared schema is missing or cannot be compiled here. */
  faultsIn: Check | undefined;
  readonly overheard: Overheard[] = [];
  /** The agent has taken a test envelope. */
  engaged = false;
  /** Why no envelope can be sent, once that is known. */
  obstacle: string | undefined;
  /** The last refusal before the agent took any test envelope. */
  declined: string | undefined;

  private constructor(url: string | URL, options: CheckOptions) {
    this.link = new Link(url, { ...options, readsInTheClear: true });
    this.options = options;
  }

  /** Throws a `PeerError` if nothing answers. */
  static async at(url: string | URL, options: CheckOptions): Promise<Agent> {
    const agent = new Agent(url, options);
    agent.card = await agent.try(agent.discovery, [], (it) => findCard(agent.link.url, it));
    const address = agent.card?.params?.schema_url;
    if (typeof address === 'string') agent.schema = await agent.#readSchema(address);
    if (!(agent.schema instanceof Verdict)) agent.faultsIn = compiled(agent.schema);
    return agent;
  }

  /** Throws a `PeerError` if the card lists nothing that can be used. */
  get wire(): Wire {
    return routeOf(this.link, this.card).wire;
  }

  /** The binding does not say where the HTTPS path is. Unless told, the A2A address is tried. */
  get https(): Wire {
    return httpsWire(this.options.https ? new URL(this.options.https) : this.wire.url);
  }

  /** Undefined if the card does not say. */
  declares(list: 'accepts' | 'emits', kind: Kind): boolean | undefined {
    const kinds = this.card?.params?.[list];
    return Array.isArray(kinds) ? kinds.includes(kind) : undefined;
  }

  /** Whether the declared schema knows a word of this project's reading of ACP. */
  knows(word: string): boolean {
    return !(this.schema instanceof Verdict) && JSON.stringify(this.schema).includes(`"${word}"`);
  }

  /** Runs `work` with retries, and adds each of its requests to `log`. */
  try<T>(log: Exchange[], sent: unknown[], work: (it: Attempt) => Promise<T>) {
    const { signal } = this.options;
    return retrying({ ...PATIENCE, signal }, () =>
      this.link.attempt(signal, (attempt) =>
        work({
          signal: attempt.signal,
          async request(url, request) {
            const exchange: Exchange = { url: shown(new URL(url)), sent };
            log.push(exchange);
            const reply = await attempt.request(url, request);
            exchange.received = { status: reply.status, body: jsonOf(reply) ?? reply.text };
            return reply;
          },
        }),
      ),
    );
  }

  async #readSchema(address: string): Promise<JsonObject | Verdict> {
    if (!/^https?:/i.test(address) || !URL.canParse(address)) {
      return new Verdict('fail', 'schema_url is not an absolute HTTP address');
    }
    let reply: Reply;
    try {
      reply = await this.try(this.discovery, [], (it) => it.request(address));
    } catch (thrown) {
      const { code, message } = asPeerError(thrown);
      return new Verdict(code === 'ACP_TLS_REQUIRED' ? 'unobserved' : 'fail', message);
    }
    if (!succeeded(reply)) {
      const excused = isTransient(reply) || [401, 403].includes(reply.status);
      return new Verdict(
        excused ? 'unobserved' : 'fail',
        `schema_url answers HTTP ${reply.status}`,
      );
    }
    const schema = jsonOf(reply);
    return isObject(schema) && SCHEMA_KEYWORDS.some((keyword) => keyword in schema)
      ? schema
      : new Verdict('fail', 'schema_url does not give a JSON Schema');
  }
}

/** A schema that refers to other documents, or is of an old draft, is no fault of the agent's. */
function compiled(schema: object): Check | undefined {
  try {
    const check = checkOf(schema);
    check({});
    return check;
  } catch {
    return undefined;
  }
}
