import type { IncomingHttpHeaders } from 'node:http';
import { unescape as percentDecode } from 'node:querystring';
import { FORMATS } from '../formats.js';
import {
  checkFunction,
  checkInteger,
  checkName,
  checkSecret,
  demand,
  namedEntries,
} from '../options.js';
import { type ContextResponse, sign as defaultSign, ENDPOINT, type Sign } from '../protocol.js';
import { type App, createAuthenticator } from './authenticate.js';
import { type ContextTypeOptions, createContextType } from './context-type.js';
import { parseQuery } from './query.js';
import { Refusal, refusalBody } from './refusal.js';
import { createReplayMemory, type ReplayMemory } from './replay-memory.js';

export interface ProviderOptions {
  name: string;
  /** Who may read what. Any one of an app's secrets is accepted, so that they can be rotated. */
  apps: Record<string, { secrets: readonly string[]; types: readonly string[] }>;
  contexts: Record<string, ContextTypeOptions>;
  /** By default each app has one of its own, in this process. */
  replayMemory?: ReplayMemory;
  /** How far a request's timestamp may be off, either way. Default 300. */
  clockSkewSeconds?: number;
  sign?: Sign;
  /** Hears why a request was refused. By default the provider's own faults go to the console. */
  onRefusal?(refusal: Refusal): void;
}

interface Answer {
  status: number;
  headers: Record<string, string>;
  body: string;
}

export interface Provider {
  /** Answers a request for context, and gives undefined for any other path. It never rejects. */
  handle(request: {
    method: string;
    /** The path and query as sent, less any prefix that the provider is mounted under. */
    url: string;
    headers: IncomingHttpHeaders;
  }): Promise<Answer | undefined>;
}

const ROUTE = new RegExp(`^${ENDPOINT}([^/?]+)/?(?:\\?(.*))?$`);

export function createProvider(options: ProviderOptions): Provider {
  const { name, clockSkewSeconds = 300, sign = defaultSign, onRefusal = logOwnFault } = options;
  checkName(name, 'name');
  checkInteger(clockSkewSeconds, 'clockSkewSeconds', 1);
  checkFunction(sign, 'sign');
  checkFunction(onRefusal, 'onRefusal');
  const contexts = new Map(
    namedEntries(options.contexts, 'contexts').map(([type, context]) => [
      type,
      createContextType(type, context),
    ]),
  );
  const apps = readApps(options);
  const authenticate = createAuthenticator({ provider: name, apps, clockSkewSeconds, sign });

  async function provide(type: string, query: string, headers: IncomingHttpHeaders) {
    const app = await authenticate(type, query, headers);
    // A type that does not exist looks like one that is forbidden.
    const context = app.types.has(type) && contexts.get(type);
    if (!context) throw new Refusal('type', `${app.id} asked for a type that is not listed for it`);

    const { scope, fields, format } = parseQuery(query);
    const response: ContextResponse = {
      protocol_version: '1',
      provider: name,
      context_type: type,
      timestamp: new Date().toISOString(),
      ...(await context(app.id, scope, fields)),
    };
    return answer(200, FORMATS[format].mediaType, FORMATS[format].write(response));
  }

  function refuse(refusal: Refusal): Answer {
    // A logger that throws or rejects must not change the answer.
    (async () => onRefusal(refusal))().catch(console.error);
    const refused = answer(refusal.status, FORMATS.json.mediaType, refusalBody(refusal));
    if (refusal.status === 401) refused.headers['www-authenticate'] = 'ACP-HMAC-SHA256';
    if (refusal.status === 405) refused.headers.allow = 'GET';
    return refused;
  }

  return {
    async handle({ method, url, headers }) {
      const [, type, query = ''] = ROUTE.exec(url) ?? [];
      if (type === undefined) return undefined;
      if (method !== 'GET') return refuse(new Refusal('method', 'The method is not GET'));
      try {
        return await provide(percentDecode(type), query, headers);
      } catch (cause) {
        if (cause instanceof Refusal) return refuse(cause);
        return refuse(new Refusal('resolve', `${name} failed to provide ${type}`, { cause }));
      }
    },
  };
}

function readApps({ apps, contexts, replayMemory }: ProviderOptions): Map<string, App> {
  if (replayMemory) checkFunction(replayMemory.remember, 'replayMemory.remember');
  const read = new Map<string, App>();
  for (const [id, { secrets, types }] of namedEntries(apps, 'apps')) {
    demand(Array.isArray(secrets) && secrets.length > 0, `apps.${id}.secrets must list a secret`);
    for (const secret of secrets) checkSecret(secret, `each of apps.${id}.secrets`);
    demand(Array.isArray(types), `apps.${id}.types must list the types that the app may read`);
    for (const type of types) {
      demand(Object.hasOwn(contexts, type), `apps.${id}.types names ${type}: add it to contexts`);
    }
    read.set(id, {
      id,
      secrets: [...secrets],
      types: new Set(types),
      // One each, so that a busy app cannot lock the others out.
      replayMemory: replayMemory ?? createReplayMemory(),
    });
  }
  return read;
}

function answer(status: number, mediaType: string, body: string): Answer {
  const headers = {
    'content-type': `${mediaType}; charset=utf-8`,
    // An HTTP cache does not know these headers for credentials, and would serve anyone.
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  };
  return { status, headers, body };
}

function logOwnFault(refusal: Refusal): void {
  if (refusal.status < 500) return;
  console.error(`@acp-gate/context: ${refusal.message}`, ...(refusal.cause ? [refusal.cause] : []));
}
