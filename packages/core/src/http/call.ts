// Recognises an A2A call, on any of its four HTTP wires.
import type { IncomingHttpHeaders } from 'node:http';
import { type Dialect, V1, V03_JSON_RPC, V03_REST } from '../carriage/dialect.js';
import { isObject, type JsonObject } from '../json.js';
import { EXTENSION_URI } from '../schema/documents.js';

export interface Call {
  /** `send` carries a message, `read` gives back tasks, and `card` gives the extended card. */
  operation: 'send' | 'read' | 'card';
  streaming: boolean;
  dialect: Dialect;
  /** Present on JSON-RPC. */
  rpc?: { id: unknown };
  /** The request that holds the message. */
  params?: JsonObject;
  message?: JsonObject;
  /** It can be read as another call too, and only the host's router knows which it is. */
  ambiguous?: boolean;
}

type Method = Pick<Call, 'operation' | 'streaming' | 'dialect'>;

const METHODS = new Map(
  (
    [
      ['send', false, 'SendMessage', 'message/send'],
      ['send', true, 'SendStreamingMessage', 'message/stream'],
      ['read', false, 'GetTask', 'tasks/get'],
      ['read', false, 'ListTasks', 'tasks/list'],
      ['read', false, 'CancelTask', 'tasks/cancel'],
      ['read', true, 'SubscribeToTask', 'tasks/resubscribe'],
      ['card', false, 'GetExtendedAgentCard', 'agent/getAuthenticatedExtendedCard'],
    ] as const
  ).flatMap(([operation, streaming, current, legacy]): [unknown, Method][] => [
    [current, { operation, streaming, dialect: V1 }],
    [legacy, { operation, streaming, dialect: V03_JSON_RPC }],
  ]),
);

const objectOf = (value: unknown) => (isObject(value) ? value : undefined);

/** `path` is as `normalise` gives it. */
export function callOf(
  path: string,
  headers: IncomingHttpHeaders,
  body: unknown,
): Call | undefined {
  const request = objectOf(body);
  const byBody = request && jsonRpcCall(request);
  const byPath = restCall(path, headers, request);
  if (!byBody || !byPath) return byBody ?? byPath;
  return {
    ...byBody,
    operation: byBody.operation === 'card' ? 'read' : byBody.operation,
    streaming: byBody.streaming || byPath.streaming,
    ambiguous: true,
  };
}

function jsonRpcCall(request: JsonObject): Call | undefined {
  const method = METHODS.get(request.method);
  if (!method || !('jsonrpc' in request)) return undefined;
  const { operation, streaming, dialect } = method;
  const { id } = request;
  const rpc = { id: typeof id === 'string' || typeof id === 'number' ? id : null };
  const params = objectOf(request.params);
  const message = operation === 'send' ? objectOf(params?.message) : undefined;
  return { operation, streaming, dialect, rpc, params, message };
}

function restCall(
  path: string,
  headers: IncomingHttpHeaders,
  request?: JsonObject,
): Call | undefined {
  const streaming = /:(stream|subscribe)$/.test(path);
  if (/\/message:(send|stream)$/.test(path)) {
    const message = objectOf(request?.message ?? request?.request);
    const dialect = Array.isArray(message?.content) ? V03_REST : V1;
    const ambiguous = !!request?.message && !!request.request;
    return { operation: 'send', streaming, dialect, params: request, message, ambiguous };
  }
  if (/\/tasks(\/[^/]+)?$/.test(path)) {
    const legacy =
      path.includes('/v1/tasks') && `${headers['a2a-version'] || '0.3'}`.startsWith('0.');
    return { operation: 'read', streaming, dialect: legacy ? V03_REST : V1 };
  }
  if (/\/(extendedagentcard|v1\/card)$/.test(path)) {
    return { operation: 'card', streaming, dialect: V1 };
  }
  return undefined;
}

/** Routers differ on case, escapes and slashes, so the gate tells none of them apart. */
export const normalise = (path: string): string =>
  path
    .replace(/%(?!2f)([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\/+/g, '/')
    .replace(/\/$/, '')
    .toLowerCase();

/** The extension header that named ACP, as it is echoed. */
export function extensionHeader(headers: IncomingHttpHeaders): string | undefined {
  if (headers['a2a-extensions']?.includes(EXTENSION_URI)) return 'A2A-Extensions';
  return headers['x-a2a-extensions']?.includes(EXTENSION_URI) ? 'X-A2A-Extensions' : undefined;
}
