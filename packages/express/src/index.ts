import type { Delivery, Gate } from '@acp-gate/core';
import { createHandler, type Handler, type Identify, isLocal, partyOf } from '@acp-gate/core/http';
import type { Request, RequestHandler } from 'express';

declare global {
  namespace Express {
    interface Request {
      /** Set when the gate has admitted an envelope from this request. */
      acp?: Delivery;
    }
  }
}

export interface RequireAcpOptions {
  /** Gives the caller's party name. By default, the name of `req.auth` or `req.user`. */
  identify?: Identify<Request>;
}

export interface AcpOptions extends RequireAcpOptions {
  /** The path prefixes to look at, below the mount point. By default, every path. */
  paths?: readonly string[];
  /** An agent card for the gate to serve, where no SDK does. */
  card?: object;
}

/** Gates a whole app: its card, its schema, A2A and HTTPS. Other traffic passes. */
export function acp(gate: Gate, options: AcpOptions = {}): RequestHandler {
  const { identify = authenticatedUser, paths, card } = options;
  return middleware(createHandler(gate, { identify, isSecure, paths, card }));
}

/** Gates one route, and lets only ACP in. */
export function requireAcp(gate: Gate, options: RequireAcpOptions = {}): RequestHandler {
  const { identify = authenticatedUser } = options;
  return middleware(createHandler(gate, { identify, isSecure, required: true }));
}

/** An `identify` for development: it names callers on this machine `local`, and nobody else. */
export const localCaller = (req: Request): string | undefined =>
  isLocal(req) ? 'local' : undefined;

function authenticatedUser(req: Request): string | undefined {
  const { auth, user } = req as { auth?: unknown; user?: unknown };
  return partyOf(auth, user);
}

const isSecure = (req: Request): boolean => req.secure;

function middleware(handle: Handler<Request>): RequestHandler {
  return function acpGate(req, res, next) {
    if (DICTIONARIES_ARE_FASTER && req.method === 'POST') {
      useDictionary(req, 'url');
      useDictionary(res, 'sendDate');
    }
    handle({ req, res, caller: req, mount: req.baseUrl, path: req.path, body: req.body })
      .then(({ reply, body, delivery }) => {
        if (reply) {
          reply.headers['Content-Length'] = `${Buffer.byteLength(reply.body)}`;
          res.writeHead(reply.status, reply.headers).end(reply.body);
          return;
        }
        // `_body` tells Express 4's parsers that the body has been read.
        if (body !== undefined) Object.assign(req, { body, _body: true });
        if (delivery) req.acp = delivery;
        next();
      })
      .catch(next);
  };
}

// Express swaps the prototypes of each request and response. Before Node 24, V8 then builds a new
// hidden class for every property added to them, which costs more than the gate's whole HTTP layer.
const DICTIONARIES_ARE_FASTER = Number.parseInt(process.versions.node, 10) < 24;

/** Deleting a property makes V8 keep the object as a dictionary. */
function useDictionary<T extends object>(object: T, name: keyof T): void {
  const value = object[name];
  delete object[name];
  object[name] = value;
}
