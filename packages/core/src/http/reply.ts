// The gate's own responses, each in the shape of the wire that the caller used.

import { randomUUID } from 'node:crypto';
import { type Answer, contentOf } from '../carriage/answer.js';
import { V1, V03_JSON_RPC, V03_REST } from '../carriage/dialect.js';
import { ordered } from '../json.js';
import { type ErrorCode, HTTP_STATUS } from '../result.js';
import { claimsEnvelope, claimsError } from '../schema/documents.js';
import type { Call } from './call.js';

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string;
}

export const json = (status: number, value: unknown, type = 'application/json'): Reply => ({
  status,
  headers: { 'Content-Type': type },
  body: JSON.stringify(value),
});

/** An envelope, a receipt or an ACP error: in a message over A2A, and as the body over HTTPS. */
export function answerReply(answer: Answer, call: Call | undefined): Reply {
  if (call?.operation === 'send') return messageReply(answer, call);
  if (!claimsError(answer)) return json(200, claimsEnvelope(answer) ? ordered(answer) : answer);
  const reply = json(HTTP_STATUS[answer.code as ErrorCode], answer);
  if (reply.status === 503) reply.headers['Retry-After'] = '1';
  return reply;
}

function messageReply(answer: Answer, { dialect, rpc, streaming, message: sent }: Call): Reply {
  const contextId = sent?.contextId ?? sent?.context_id;
  const message = {
    messageId: randomUUID(),
    contextId: typeof contextId === 'string' && contextId ? contextId : randomUUID(),
    role: dialect === V03_JSON_RPC ? 'agent' : 'ROLE_AGENT',
    ...contentOf(answer, dialect),
  };
  const result = dialect === V03_JSON_RPC ? { kind: 'message', ...message } : { message };
  const body = rpc ? { jsonrpc: '2.0', id: rpc.id, result } : result;

  if (streaming) {
    const headers = { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-cache' };
    return { status: 200, headers, body: `data: ${JSON.stringify(body)}\n\n` };
  }
  if (dialect === V1 && !rpc) return json(200, body, 'application/a2a+json');
  return json(dialect === V03_REST ? 201 : 200, body);
}

const FAULTS = {
  UNAUTHENTICATED: { status: 401, code: -32000 },
  PERMISSION_DENIED: { status: 403, code: -32000 },
  FAILED_PRECONDITION: { status: 400, code: -32004 },
  INVALID_ARGUMENT: { status: 400, code: -32700 },
};

/** A failure that the binding leaves to A2A's own errors. */
export function faultReply(
  name: keyof typeof FAULTS,
  message: string,
  call?: Partial<Call>,
): Reply {
  const { status, code } = FAULTS[name];
  let reply: Reply;
  if (call?.rpc) {
    const body = { jsonrpc: '2.0', id: call.rpc.id, error: { code, message } };
    reply = json(status === 400 ? 200 : status, body);
  } else if (call?.dialect === V03_REST) {
    reply = json(status, { code, message });
  } else {
    reply = json(status, { error: { code: status, status: name, message } });
  }
  if (status === 401) reply.headers['WWW-Authenticate'] = 'Bearer';
  return reply;
}
