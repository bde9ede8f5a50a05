// Serves a request handler of the A2A SDK from Koa, for which the SDK has no adapter.
import { type A2ARequestHandler, UnauthenticatedUser, type User } from '@a2a-js/sdk/server';
import { partyOf } from '@acp-gate/core/http';
import type { ParameterizedContext as Context, Middleware } from 'koa';
import { serveCard } from './a2a/card.js';
import { createJsonRpc } from './a2a/json-rpc.js';

export interface A2aOptions {
  /** Where JSON-RPC is served. By default, `/a2a`. */
  path?: string;
  /** Gives the SDK its user, by whom it scopes tasks. By default, `ctx.state.user`. */
  userBuilder?: (ctx: Context) => User | Promise<User>;
}

const CARD_PATH = '/.well-known/agent-card.json';

/** Serves the agent card, and JSON-RPC with streaming in each version that the card lists. */
export function a2a(requestHandler: A2ARequestHandler, options: A2aOptions = {}): Middleware {
  const { path = '/a2a', userBuilder = authenticatedUser } = options;
  if (path[0] !== '/')
    throw new TypeError("acp-gate: path must start with a slash, as '/a2a' does.");
  const serveJsonRpc = createJsonRpc(requestHandler, userBuilder);

  return async function a2aAgent(ctx, next) {
    if (ctx.method === 'POST' && isAt(ctx, path)) return serveJsonRpc(ctx);
    if ((ctx.method === 'GET' || ctx.method === 'HEAD') && isAt(ctx, CARD_PATH)) {
      return serveCard(ctx, await requestHandler.getAgentCard());
    }
    return next();
  };
}

const isAt = (ctx: Context, path: string) =>
  ctx.path.replace(/\/$/, '') === path.replace(/\/$/, '');

function authenticatedUser(ctx: Context): User {
  const userName = partyOf(ctx.state.user);
  return userName ? { isAuthenticated: true, userName } : new UnauthenticatedUser();
}
