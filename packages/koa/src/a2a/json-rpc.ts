import { Extensions, formatSSEErrorEvent, formatSSEEvent, SSE_HEADERS } from '@a2a-js/sdk';
import { LegacyJsonRpcTransportHandler } from '@a2a-js/sdk/compat/v0_3/server';
import { ContentTypeNotSupportedError } from '@a2a-js/sdk/errors';
import {
  type A2ARequestHandler,
  defaultServerCallContextBuilder,
  JsonRpcTransportHandler,
  type User,
  validateVersion,
} from '@a2a-js/sdk/server';
import { readBody } from '@acp-gate/core/http';
import { isObject } from '@acp-gate/core/internal';
import type { ParameterizedContext as Context } from 'koa';

const MAX_BODY_BYTES = 8 * 1024 * 1024;
const PARSE_ERROR = { code: -32700, message: 'Invalid JSON payload.' };

export function createJsonRpc(
  requestHandler: A2ARequestHandler,
  userBuilder: (ctx: Context) => User | Promise<User>,
): (ctx: Context) => Promise<void> {
  const current = {
    transport: new JsonRpcTransportHandler(requestHandler),
    errorOf: JsonRpcTransportHandler.mapToJSONRPCError,
  };
  const legacy = {
    transport: new LegacyJsonRpcTransportHandler(requestHandler),
    errorOf: LegacyJsonRpcTransportHandler.mapToLegacyJSONRPCError,
  };

  return async (ctx) => {
    const requestedVersion = ctx.get('A2A-Version') || '0.3';
    const { transport, errorOf } = requestedVersion === '0.3' ? legacy : current;
    const body = await bodyOf(ctx);
    if (!isObject(body)) {
      ctx.body = { jsonrpc: '2.0', id: null, error: PARSE_ERROR };
      return;
    }
    const failure = (error: unknown) => ({
      jsonrpc: '2.0',
      id: body.id ?? null,
      error: errorOf(error),
    });

    const header = ctx.get('X-A2A-Extensions') ? 'X-A2A-Extensions' : 'A2A-Extensions';
    const context = defaultServerCallContextBuilder({
      extensions: Extensions.parseServiceParameter(ctx.get(header)),
      user: await userBuilder(ctx),
      headers: ctx.req.headers,
      requestedVersion,
    });
    try {
      if (ctx.get('Content-Type') && !ctx.is('json', '+json')) {
        throw new ContentTypeNotSupportedError('Send application/json.');
      }
      validateVersion(requestedVersion, await requestHandler.getAgentCard(), 'JSONRPC');
      const response = await transport.handle(body, context);
      // A stream that fails before its first event is answered as a plain error.
      const events = Symbol.asyncIterator in response ? response : undefined;
      const first = await events?.next();
      if (context.activatedExtensions) ctx.set(header, context.activatedExtensions.join(','));
      if (events) await stream(ctx, first?.value, events, failure);
      else ctx.body = response;
    } catch (error) {
      ctx.body = failure(error);
    }
  };
}

async function bodyOf(ctx: Context): Promise<unknown> {
  const { body } = ctx.request as { body?: unknown };
  if (isObject(body) && 'jsonrpc' in body) return body;
  const read = await readBody(ctx.req, body, MAX_BODY_BYTES);
  ctx.req.resume();
  if (!read.ok) ctx.throw(read.error.code === 'ACP_LIMIT_EXCEEDED' ? 413 : 400, read.error.message);
  return read.value;
}

/** Reads to the end even after the caller has left: the SDK saves a task only as it is read. */
async function stream(
  ctx: Context,
  first: unknown,
  rest: AsyncIterable<unknown>,
  failure: (error: unknown) => unknown,
): Promise<void> {
  ctx.respond = false;
  const res = ctx.res.writeHead(200, SSE_HEADERS);
  try {
    if (first) res.write(formatSSEEvent(first));
    for await (const event of rest) res.write(formatSSEEvent(event));
  } catch (error) {
    res.write(formatSSEErrorEvent(failure(error)));
  }
  res.end();
}
