// What a caller reads before it sends anything: the agent card and the schema.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Boundary } from '../boundary.js';
import {
  CARD_IN_THE_CLEAR,
  CARD_SIGNED,
  declarationFor,
  declarationOn,
  endpointsOf,
  isSigned,
  lacksTls,
  paramsOf,
  schemaPath,
  schemaUrlOf,
  withDeclaration,
  withLegacyMembers,
} from '../carriage/card.js';
import { parseJson } from '../carriage/parse.js';
import { digest, equal, isObject, type JsonObject } from '../json.js';
import { type Call, normalise } from './call.js';
import { intercept } from './intercept.js';
import { faultReply, json, type Reply } from './reply.js';

const CARD_PATH = /\/\.well-known\/agent(-card)?\.json$/;

const NO_SCHEMA_URL =
  'acp-gate: the agent card has no absolute HTTP address to serve the schema at. Give it one, or ' +
  'set schemaUrl in createGate.';

const etagOf = (body: string) => `W/"${digest(body)}"`;

const matches = (condition: string | undefined, etag: unknown): boolean =>
  typeof etag === 'string' && !!condition?.includes(etag.replace(/^W\//, ''));

function cacheable(reply: Reply, req: IncomingMessage): Reply {
  const ETag = etagOf(reply.body);
  const headers = { ...reply.headers, ETag, 'Cache-Control': 'public, max-age=3600' };
  const fresh = matches(req.headers['if-none-match'], ETag);
  return fresh ? { status: 304, headers, body: '' } : { ...reply, headers };
}

export class Discovery {
  readonly #settings: Boundary['settings'];
  readonly #card: JsonObject | undefined;
  readonly #schemaPath: string;
  readonly #declaredPath: string | undefined;
  readonly #logged = new Set<string>();
  #schema: Reply | undefined;

  /** `card` is one for the gate to serve by itself. */
  constructor({ settings }: Boundary, card: object | undefined) {
    this.#settings = settings;
    this.#schemaPath = normalise(`/${schemaPath(settings)}`);
    this.#declaredPath = settings.schemaUrl && normalise(new URL(settings.schemaUrl).pathname);
    if (card === undefined) return;

    if (!isObject(card)) throw new TypeError('acp-gate: card must be an agent card.');
    this.#card = isSigned(card) ? card : withLegacyMembers(card);
    const { obstacle } = this.#declare(this.#card, '');
    if (obstacle) throw new TypeError(obstacle);
  }

  /** What an agent with only a card and `onEnvelope` says to anything but ACP. */
  unrouted(path: string, body: unknown, call: Call | undefined): Reply | undefined {
    if (!this.#card) return undefined;
    const why = 'This agent takes only ACP envelopes and state requests.';
    if (call?.rpc || call?.message) return faultReply('FAILED_PRECONDITION', why, call);

    const urls = endpointsOf(this.#card).filter((url) => URL.canParse(url));
    if (!urls.some((url) => normalise(new URL(url).pathname) === path)) return undefined;
    return isObject(body)
      ? faultReply('FAILED_PRECONDITION', why, { rpc: { id: body.id ?? null } })
      : faultReply('INVALID_ARGUMENT', 'Invalid JSON payload.', { rpc: { id: null } });
  }

  /** Serves the schema or the gate's own card, or arranges to declare ACP on the host's. */
  get(req: IncomingMessage, res: ServerResponse, path: string, mount: string): Reply | undefined {
    if (path.endsWith(this.#schemaPath) || (path && path === this.#declaredPath)) {
      this.#schema ??= json(200, this.#settings.schema, 'application/schema+json');
      return cacheable(this.#schema, req);
    }
    if (!CARD_PATH.test(path)) return undefined;
    if (this.#card) return cacheable(json(200, this.#declare(this.#card, mount).card), req);
    this.declareOnResponse(req, res, mount);
    return undefined;
  }

  declareOnResponse(req: IncomingMessage, res: ServerResponse, mount: string): void {
    // The host knows only its own version of the card, so it cannot judge a caller's cached copy.
    const condition = req.headers['if-none-match'];
    for (const name of ['if-none-match', 'if-modified-since', 'range']) delete req.headers[name];

    const body = async (text: string) => {
      if (res.statusCode !== 200) return undefined;
      if (req.method === 'HEAD') {
        for (const name of ['etag', 'last-modified', 'content-length']) res.removeHeader(name);
        return undefined;
      }
      const revised = this.#revise(parseJson(text), mount);
      if (revised) {
        res.setHeader('ETag', etagOf(revised));
        res.removeHeader('last-modified');
      }
      if (req.method !== 'GET' || !matches(condition, res.getHeader('etag'))) return revised;
      res.writeHead(304, 'Not Modified');
      return revised;
    };
    intercept(res, { body });
  }

  /** The text of a response with ACP declared on its card, if that changes it. */
  #revise(response: unknown, mount: string): string | undefined {
    if (!isObject(response)) return undefined;
    const given = 'jsonrpc' in response ? response.result : response;
    if (!isObject(given) || !isObject(given.capabilities)) return undefined;

    const { card, obstacle } = this.#declare(given, mount);
    if (obstacle && !this.#logged.has(obstacle)) {
      this.#logged.add(obstacle);
      this.#settings.logger.error(obstacle);
    }
    if (equal(card, given)) return undefined;
    return JSON.stringify(given === response ? card : { ...response, result: card });
  }

  #declare(card: JsonObject, mount: string): { card: JsonObject; obstacle?: string | undefined } {
    const settings = this.#settings;
    const declared = declarationOn(card) !== undefined;
    const signed = isSigned(card);
    if (lacksTls(card, settings)) {
      return {
        card: declared && !signed ? withDeclaration(card) : card,
        obstacle: CARD_IN_THE_CLEAR,
      };
    }
    if (signed) return { card, obstacle: declared ? undefined : CARD_SIGNED };

    const schemaUrl = settings.schemaUrl ?? schemaUrlOf(card, settings, mount);
    if (!schemaUrl) return { card, obstacle: NO_SCHEMA_URL };
    const params = paramsOf(settings, schemaUrl);
    return { card: withDeclaration(card, { ...declarationFor(card), params }) };
  }
}
