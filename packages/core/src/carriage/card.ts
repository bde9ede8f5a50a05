// The declaration of ACP on an agent card, in the shapes of both A2A 1.0 and 0.3.
import type { Boundary } from '../boundary.js';
import { isObject, type JsonObject } from '../json.js';
import { EXTENSION_URI } from '../schema/documents.js';
import type { CardParams } from '../schema/generated.js';
import { isInTheClear } from './tls.js';

type Settings = Boundary['settings'];

export const CARD_IN_THE_CLEAR =
  'acp-gate: an agent card cannot declare ACP beside an endpoint without TLS. Give every ' +
  'endpoint on the card, and schemaUrl, an https address.';

export const CARD_SIGNED =
  'acp-gate: declaring ACP would break the signature of the agent card. Give withAcp the unsigned ' +
  'card and the agentCardSignatureGenerator option, so that it is signed with the declaration.';

const objectsIn = (list: unknown): JsonObject[] =>
  Array.isArray(list) ? list.filter(isObject) : [];

const interfacesOf = (card: JsonObject): JsonObject[] =>
  objectsIn([card.supportedInterfaces, card.additionalInterfaces].flat());

export const endpointsOf = (card: JsonObject): string[] =>
  [card, ...interfacesOf(card)].map(({ url }) => url).filter((url) => typeof url === 'string');

export const lacksTls = (card: JsonObject, { schemaUrl = '' }: Settings): boolean =>
  [...endpointsOf(card), schemaUrl].some(isInTheClear);

export const isSigned = (card: JsonObject): boolean => objectsIn(card.signatures).length > 0;

export const schemaPath = ({ acpVersion }: Settings): string => `schema/acp-v${acpVersion}.json`;

/**
 * Where an HTTP adapter mounted at `mount` serves the schema: beside the card's first HTTP
 * endpoint, which holds behind a proxy that strips a prefix too.
 */
export function schemaUrlOf(card: JsonObject, settings: Settings, mount = ''): string | undefined {
  const endpoint = endpointsOf(card).find((url) => /^https?:/i.test(url) && URL.canParse(url));
  if (!endpoint) return undefined;
  const base = new URL(endpoint);
  if (mount && base.pathname.endsWith(mount)) base.pathname += '/';
  return new URL(schemaPath(settings), base).href;
}

export const paramsOf = (settings: Settings, schemaUrl: string): CardParams =>
  ({
    acp_version: settings.acpVersion,
    schema_url: schemaUrl,
    accepts: [...settings.accepts],
    emits: [...settings.emits],
  }) as CardParams;

const capabilitiesOf = (card: JsonObject) => (isObject(card.capabilities) ? card.capabilities : {});

export const declarationOn = (card: JsonObject): JsonObject | undefined =>
  objectsIn(capabilitiesOf(card).extensions).find(({ uri }) => uri === EXTENSION_URI);

/** The declaration without its params. The host's own description and `required` stand. */
export const declarationFor = (card: JsonObject): JsonObject => ({
  uri: EXTENSION_URI,
  description: 'Automotive Commerce Protocol envelope exchange',
  required: false,
  ...declarationOn(card),
});

/** A copy of the card with this declaration of ACP, or with none. */
export function withDeclaration(card: JsonObject, declaration?: JsonObject): JsonObject {
  const capabilities = capabilitiesOf(card);
  const others = objectsIn(capabilities.extensions).filter(({ uri }) => uri !== EXTENSION_URI);
  const extensions = declaration ? [...others, declaration] : others;
  return { ...card, capabilities: { ...capabilities, extensions } };
}

/** Adds the members that a 0.3 client looks for, where a 1.0 card lists an interface for it. */
export function withLegacyMembers(card: JsonObject): JsonObject {
  const [first, ...others] = interfacesOf(card)
    .filter(({ protocolVersion }) => `${protocolVersion}`.startsWith('0.3'))
    .map(({ url, protocolBinding }) => ({ url, transport: protocolBinding }));
  if (!first || card.url) return card;
  const legacy = { url: first.url, preferredTransport: first.transport, protocolVersion: '0.3' };
  return { ...card, ...legacy, additionalInterfaces: others };
}
