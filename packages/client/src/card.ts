// Finds a peer's agent card, and reads from it where and what to send.
import type { Kind } from '@acp-gate/core';
import { declarationOn } from '@acp-gate/core/http';
import { isObject, type JsonObject, KINDS, majorOf } from '@acp-gate/core/internal';
import { failure } from './errors.js';
import { type Attempt, type Link, type Reply, shown } from './link.js';
import { failureOf, isTransient, jsonOf, succeeded } from './status.js';
import { a2aWire, BINDINGS, type Endpoint, httpsWire, type Wire } from './wire.js';

export interface Card {
  url: URL;
  /** In the card's order of preference. */
  endpoints: Endpoint[];
  /** The params of the ACP extension, unchecked. Undefined if the card does not list it. */
  params: JsonObject | undefined;
}

const WELL_KNOWN = '/.well-known/agent-card.json';

const pathOf = (url: URL) => url.pathname.replace(/\/+$/, '');

/** Undefined means that the URL has no card, and so is a plain HTTPS endpoint if it is anything. */
export async function findCard(named: URL, attempt: Attempt): Promise<Card | undefined> {
  const path = pathOf(named);
  if (path.endsWith(WELL_KNOWN)) {
    const reply = await requestCard(named, attempt);
    if (!succeeded(reply)) throw failureOf(reply);
    const card = cardIn(reply);
    if (!card) throw failure('ACP_PEER_INVALID', `${shown(named)} is not an agent card`);
    return card;
  }
  const beside = (base: string) => new URL(named.origin + base + WELL_KNOWN + named.search);
  const own = cardIn(await requestCard(path.endsWith('.json') ? named : beside(path), attempt));
  if (own || !path) return own;

  // The host's card speaks for this URL only if it lists it. Else a lead would go to another agent.
  const host = cardIn(await requestCard(beside(''), attempt));
  const lists = (endpoint: Endpoint) =>
    URL.canParse(endpoint.url) && pathOf(new URL(endpoint.url)) === path;
  if (!host?.endpoints.some(lists)) return undefined;
  const endpoints = host.endpoints.map((one) =>
    lists(one) ? { ...one, url: withQueryOf(named, one.url) } : { ...one, unnamed: true },
  );
  return { ...host, endpoints };
}

/** A query may pick the dealer. It may also hold a key, so it stays within its origin. */
function withQueryOf({ origin, search }: URL, address: string): string {
  const url = new URL(address);
  return search && url.origin === origin ? Object.assign(url, { search }).href : address;
}

const requestCard = (url: URL, attempt: Attempt): Promise<Reply> =>
  attempt.request(url, { headers: { Accept: 'application/json', 'A2A-Version': '1.0' } });

function cardIn(reply: Reply): Card | undefined {
  if (isTransient(reply)) throw failureOf(reply);
  const card = succeeded(reply) ? jsonOf(reply) : undefined;
  if (!isObject(card)) return undefined;
  const endpoints = endpointsOn(card);
  const declaration = declarationOn(card);
  if (!declaration && !(endpoints.length > 0 && 'name' in card)) return undefined;
  const params = declaration && (isObject(declaration.params) ? declaration.params : {});
  return { url: reply.url, endpoints, params };
}

/** The SDK's own reader refuses the short card of the binding's example, which has only a `url`. */
function endpointsOn(card: JsonObject): Endpoint[] {
  const text = (value: unknown, otherwise: string) =>
    typeof value === 'string' && value ? value : otherwise;
  const legacy = text(card.protocolVersion, '0.3');
  const listed = (list: unknown, version: string) =>
    (Array.isArray(list) ? list.filter(isObject) : []).map((one) => ({
      url: text(one.url, ''),
      binding: text(one.protocolBinding ?? one.transport, 'JSONRPC').toUpperCase(),
      version: text(one.protocolVersion, version),
      tenant: text(one.tenant, ''),
    }));
  return [
    ...listed(card.supportedInterfaces, '1.0'),
    ...listed([{ url: card.url, transport: card.preferredTransport }], legacy),
    ...listed(card.additionalInterfaces, legacy),
  ].filter(({ url }) => url);
}

export interface Route {
  wire: Wire;
  accepts: readonly Kind[];
}

/** How to reach a peer. With `acpVersion`, the card must declare ACP in that major version. */
export function routeOf(link: Link, card: Card | undefined, acpVersion?: string): Route {
  if (!card) return { wire: httpsWire(link.url), accepts: KINDS };
  if (acpVersion) checkDeclaration(card, acpVersion);

  const where = `the agent card at ${shown(card.url)}`;
  const spoken = card.endpoints.filter(
    ({ url, binding, version, unnamed }) =>
      !unnamed && URL.canParse(url) && BINDINGS.includes(binding) && /^[01](\.|$)/.test(version),
  );
  if (spoken.length === 0) {
    throw failure('ACP_PEER_INVALID', `${where} lists no JSON-RPC or HTTP+JSON endpoint`);
  }
  const secure = spoken.filter(({ url }) => !link.lacksTls(new URL(url)));
  const endpoint = secure.find(({ url }) => link.trusts(new URL(url))) ?? secure[0];
  if (!endpoint) throw failure('ACP_TLS_REQUIRED', `${where} lists no endpoint with TLS`);
  return { wire: a2aWire(endpoint), accepts: acceptsOn(card) };
}

const acceptsOn = ({ params }: Card): Kind[] =>
  KINDS.filter((kind) => Array.isArray(params?.accepts) && params.accepts.includes(kind));

function checkDeclaration(card: Card, acpVersion: string): void {
  const where = `the agent card at ${shown(card.url)}`;
  if (!card.params) throw failure('ACP_PEER_INVALID', `${where} does not declare ACP`);
  const [theirs, ours] = [card.params.acp_version, acpVersion].map(majorOf);
  if (!theirs) throw failure('ACP_PEER_INVALID', `${where} declares no valid acp_version`);
  if (theirs !== ours) {
    throw failure('ACP_VERSION_UNSUPPORTED', `${where} declares ACP ${theirs}.x, not ${ours}.x`);
  }
  if (acceptsOn(card).length === 0) {
    throw failure('ACP_PEER_INVALID', `${where} accepts neither snapshots nor deltas`);
  }
}
