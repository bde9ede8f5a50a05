// From the receiver's options and a source to the one request that it stands for.
import { ContextError } from '../errors.js';
import { isFormat } from '../formats.js';
import { checkFunction, checkSecret, demand, namedEntries } from '../options.js';
import { sign as defaultSign, ENDPOINT, type Format, type Sign } from '../protocol.js';
import { type Check, compileSchema } from '../schema.js';
import type { AnySource, ProviderAccess, Providers } from './types.js';

interface Endpoint {
  url: string;
  format: Format;
  secret: string;
  sign: Sign;
  check: Check;
}

export interface Target {
  /** Equal for equal reads. */
  key: string;
  source: { provider: string; type: string; scope?: string; fields?: readonly string[] };
  query: string;
  endpoint: Endpoint;
}

const MEMBERS = ['provider', 'type', 'scope', 'fields', 'signal', 'optional'];

export function createTargets(providers: Providers): (source: AnySource) => Target {
  const endpoints = new Map(
    namedEntries(providers, 'providers').map(([name, access]) => [name, endpointsOf(name, access)]),
  );

  return (given) => {
    const { provider, type, scope, fields: asked } = given;
    const invalid = (reason: string) =>
      new ContextError('REQUEST_INVALID', { provider, type }, reason);
    const types = endpoints.get(provider);
    if (!types) throw invalid(`the receiver's providers are ${[...endpoints.keys()].join(', ')}`);
    const endpoint = types.get(type);
    if (!endpoint) throw invalid(`the receiver has schemas for ${[...types.keys()].join(', ')}`);
    // A misspelt or empty scope or list is a slip, and would be read as a request for more.
    const slip = Object.keys(given).find((member) => !MEMBERS.includes(member));
    if (slip) throw invalid(`${slip} is not one of ${MEMBERS.join(', ')}`);
    if (scope !== undefined && !isText(scope)) throw invalid('scope must be a non-empty string');
    if (asked !== undefined && !(Array.isArray(asked) && asked.length && asked.every(isField))) {
      throw invalid('fields must be a list of at least one name, each without commas');
    }

    const fields = asked && Object.freeze([...new Set(asked.map((name) => name.trim()))].sort());
    const query = new URLSearchParams({
      ...(scope && { scope }),
      ...(fields && { fields: fields.join(',') }),
      format: endpoint.format,
    }).toString();
    const source = { provider, type, ...(scope && { scope }), ...(fields && { fields }) };
    return { key: `${provider}/${type}?${query}`, source, query, endpoint };
  };
}

const isText = (value: unknown): value is string =>
  typeof value === 'string' && value.trim() !== '' && value.isWellFormed();

const isField = (value: unknown): boolean => isText(value) && !value.includes(',');

function endpointsOf(name: string, access: ProviderAccess): Map<string, Endpoint> {
  const option = `providers.${name}`;
  const { secret, format = 'json', sign = defaultSign } = access;
  const base = baseUrl(access.url, `${option}.url`);
  checkSecret(secret, `${option}.secret`);
  demand(isFormat(format), `${option}.format must be 'json' or 'yaml'`);
  checkFunction(sign, `${option}.sign`);
  return new Map(
    namedEntries(access.schemas, `${option}.schemas`).map(([type, schema]) => {
      const check = compileSchema(schema, `${option}.schemas.${type}`);
      return [type, { url: base + ENDPOINT + type, format, secret, sign, check }];
    }),
  );
}

function baseUrl(given: string | URL, option: string): string {
  demand(URL.canParse(String(given)), `${option} must be a URL, such as https://example.com`);
  const { protocol, hostname, origin, pathname, username, password, search } = new URL(given);
  const isLoopback = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
  demand(
    protocol === 'https:' || (protocol === 'http:' && isLoopback),
    `${option} must use https: only loopback may be reached in the clear`,
  );
  demand(!username && !password && !search, `${option} must hold no credentials and no query`);
  return origin + pathname.replace(/(?:\/acp\/v1\/context)?\/*$/, '');
}
