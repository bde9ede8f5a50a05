// One request through the gate, for any framework: carriage, TLS, the caller, then the decision.

import type { IncomingMessage } from 'node:http';
import type { Delivery, Gate } from '../api.js';
import { type Boundary, boundaryOf } from '../boundary.js';
import { UNIDENTIFIED } from '../carriage/answer.js';
import {
  type Carried,
  carriedByBody,
  carriedByMessage,
  invalidCarriage,
} from '../carriage/inbound.js';
import { exchangeOn, mountingsOf } from '../carriage/stacking.js';
import { TLS_REQUIRED } from '../carriage/tls.js';
import type { Result } from '../result.js';
import { EXTENSION_URI } from '../schema/documents.js';
import { JSON_TYPE, readBody } from './body.js';
import { type Call, callOf, extensionHeader, normalise } from './call.js';
import { Discovery } from './discovery.js';
import { type Framework, HttpExchange, type Incoming } from './exchange.js';
import { consume } from './peek.js';
import { answerReply, faultReply, type Reply } from './reply.js';
import { nextTurn } from './turn.js';

export interface HandlerOptions<Caller> extends Framework<Caller> {
  /** Refuses whatever is not ACP. */
  required?: boolean;
  paths?: readonly string[] | undefined;
  card?: object | undefined;
}

/** Send `reply`, or else go on to the host, with this `body` and `delivery` where there are any. */
export interface NextStep {
  reply?: Reply;
  body?: unknown;
  delivery?: Delivery;
}

/** Rejects only if the caller leaves before its body has arrived. */
export type Handler<Caller> = (incoming: Incoming<Caller>) => Promise<NextStep>;

const NOT_ACP = invalidCarriage(
  'Send an ACP envelope or a state request, as JSON.',
  '',
  'required',
);

const TOO_LARGE =
  'acp-gate: refused a body above limits.maxBytes, which could have held an envelope. If another ' +
  'route takes larger JSON or forms, leave it out of paths, or mount its parser before the gate.';

export function createHandler<Caller>(
  gate: Gate,
  options: HandlerOptions<Caller>,
): Handler<Caller> {
  const boundary = boundaryOf(gate);
  const { required } = options;
  if (typeof options.identify !== 'function') {
    throw new TypeError("acp-gate: identify must be a function that gives the caller's name.");
  }
  const isGated = matcherOf(options.paths);
  const discovery = required ? undefined : new Discovery(boundary, options.card);
  if (discovery) mountingsOf(boundary).http = true;
  let warned = false;

  return async (incoming) => {
    const { req, res, mount } = incoming;
    const earlier = exchangeOn(req.headers, boundary);
    if (earlier && (earlier.admission || !required)) return {};

    const path = normalise(mount + incoming.path);
    if (req.method === 'GET' || req.method === 'HEAD') {
      const reply = discovery?.get(req, res, path, mount);
      if (reply) return { reply };
    }
    if (!isGated(incoming.path)) return {};

    // Node remembers the address once asked, and a sender may leave while its body is inflated.
    void req.socket.remoteAddress;
    const read = await readBody(req, incoming.body, boundary.settings.limits.maxBytes);
    if (!read.ok && read.error.code === 'ACP_LIMIT_EXCEEDED' && !required && !warned) {
      warned = true;
      boundary.settings.logger.warn(TOO_LARGE);
    }
    const body = read.ok ? read.value : undefined;
    const call = callOf(path, req.headers, body);
    const carried = read.ok ? carriedBy(req, body, call) : read;

    if (carried.ok && !carried.value && discovery) {
      const unrouted = req.method === 'POST' ? discovery.unrouted(path, body, call) : undefined;
      if (call?.operation === 'card') discovery.declareOnResponse(req, res, mount);
      else if (call || unrouted)
        new HttpExchange(boundary, options, incoming, call).watch(unrouted);
      return pass(incoming, body, call);
    }

    const wire = call?.message && call;
    const echo = wire && extensionHeader(req.headers);
    if (echo) res.setHeader(echo, EXTENSION_URI);
    const exchange = new HttpExchange(boundary, options, incoming, wire);
    const step = await decide(boundary, exchange, carried, body);
    if (step.reply) req.resume();
    return step;
  };
}

function matcherOf(paths: readonly string[] | undefined): (path: string) => boolean {
  if (paths === undefined) return () => true;
  if (!Array.isArray(paths) || paths.length === 0 || paths.some((path) => path?.[0] !== '/')) {
    throw new TypeError("acp-gate: paths must list path prefixes, such as ['/a2a', '/leads'].");
  }
  const prefixes = paths.map((path) => `${normalise(path)}/`);
  return (path) => prefixes.some((prefix) => `${normalise(path)}/`.startsWith(prefix));
}

function carriedBy(req: IncomingMessage, body: unknown, call?: Call): Result<Carried | undefined> {
  const { headers, method } = req;
  const carried =
    call?.rpc || call?.message
      ? carriedByMessage(body, call.message, call.dialect, !!extensionHeader(headers))
      : carriedByBody(body);
  if (!carried.ok || !carried.value) return carried;

  if (method !== 'POST') return invalidCarriage('Send an envelope with POST.', '', 'method');
  if (JSON_TYPE.test(headers['content-type'] ?? '')) return carried;
  // Any web page can make a browser post text or a form, with its user's cookies.
  if (headers.origin) return invalidCarriage('Send an envelope as application/json.', '', 'type');
  headers['content-type'] = 'application/json';
  return carried;
}

/** An A2A call goes on parsed. Any other body is still in its stream, as it came. */
async function pass<Caller>({ req, res }: Incoming<Caller>, body: unknown, call?: Call) {
  if (call?.rpc || call?.message) {
    await consume(req);
    return { body };
  }
  // Node discards a body that the host leaves unread only if nothing has looked at it.
  if (req.readableDidRead) res.on('finish', () => req.resume());
  return {};
}

async function decide<Caller>(
  boundary: Boundary,
  exchange: HttpExchange<Caller>,
  carried: Result<Carried | undefined>,
  body: unknown,
): Promise<NextStep> {
  const { call } = exchange;
  if (!carried.ok) return { reply: answerReply(carried.error, call) };
  if (!carried.value) return { reply: answerReply(NOT_ACP.error, call) };
  if (!exchange.isSecure()) return { reply: faultReply('PERMISSION_DENIED', TLS_REQUIRED, call) };

  const { document, index } = carried.value;
  const party = await exchange.identify();
  // No sooner: the socket of a sender who has left no longer tells who it was, or over what.
  await nextTurn();
  const transport = call ? 'a2a' : 'https';
  const decision = party === null ? null : await boundary.admit(document, { party, transport });
  switch (decision?.type) {
    case 'refused':
      return { reply: answerReply(decision.error, call) };
    case 'answered':
      return { reply: answerReply(decision.answer, call) };
    case 'admitted': {
      const { delivery } = decision.admission;
      exchange.deliver(decision.admission, index);
      await consume(exchange.incoming.req);
      return { body: call ? body : delivery.envelope, delivery };
    }
    default:
      return { reply: faultReply('UNAUTHENTICATED', UNIDENTIFIED, call) };
  }
}
