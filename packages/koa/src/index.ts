import type { Delivery, Gate } from '@acp-gate/core';
import { createHandler, type Handler, type Identify, isLocal, partyOf } from '@acp-gate/core/http';
import type { ParameterizedContext as Context, Middleware } from 'koa';

declare module 'koa' {
  interface DefaultState {
    /** Set when the gate has admitted an envelope from this request. */
    acp?: Delivery;
  }
}

export interface RequireAcpOptions {
  /** Gives the caller's party name. By default, the name of `ctx.state.user`. */
  identify?: Identify<Context>;
}

export interface AcpOptions extends RequireAcpOptions {
  /** The path prefixes to look at, below the mount point. By default, every path. */
  paths?: readonly string[];
  /** An agent card for the gate to serve, where no SDK does. */
  card?: object;
}

/** Gates a whole app: its card, its schema, A2A and HTTPS. Other traffic passes. */
export function acp(gate: Gate, options: AcpOptions = {}): Middleware {
  const { identify = authenticatedUser, paths, card } = options;
  return middleware(createHandler(gate, { identify, isSecure, paths, card }));
}

/** Gates one route, and lets only ACP in. */
export function requireAcp(gate: Gate, options: RequireAcpOptions = {}): Middleware {
  const { identify = authenticatedUser } = options;
  return middleware(createHandler(gate, { identify, isSecure, required: true }));
}

/** An `identify` for development: it names callers on this machine `local`, and nobody else. */
export const localCaller = (ctx: Context): string | undefined =>
  isLocal(ctx.req) ? 'local' : undefined;

const authenticatedUser = (ctx: Context): string | undefined => partyOf(ctx.state.user);

const isSecure = (ctx: Context): boolean => ctx.secure;

function middleware(handle: Handler<Context>): Middleware {
  return async function acpGate(ctx, next) {
    const { req, res, path } = ctx;
    const request = ctx.request as { body?: unknown };
    const mount = typeof ctx.mountPath === 'string' ? ctx.mountPath : ''; // Set by koa-mount.
    const { reply, body, delivery } = await handle({
      req,
      res,
      caller: ctx,
      mount,
      path,
      body: request.body,
    });

    // Set, never thrown: Koa's error handler would strip the headers.
    if (reply) {
      ctx.status = reply.status;
      ctx.set(reply.headers);
      ctx.body = reply.body;
      return;
    }
    if (body !== undefined) request.body = body;
    if (!delivery) return next();

    ctx.state.acp = delivery;
    try {
      await next();
    } finally {
      // Koa may never end a response whose caller has left, and the delivery ends with it.
      if (!ctx.writable && ctx.respond !== false) res.end();
    }
  };
}
