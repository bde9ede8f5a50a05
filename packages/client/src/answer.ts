// Reads what a peer answered: that it took the document, with any envelopes of its own, or why not.
import { type Message, type Task, TaskState } from '@a2a-js/sdk';
import { EXTENSION_URI, type Result } from '@acp-gate/core';
import { carriedByMessage, IN_PROCESS } from '@acp-gate/core/http';
import {
  accept,
  claimsEnvelope,
  claimsError,
  isObject,
  type JsonObject,
} from '@acp-gate/core/internal';
import { answered, failure } from './errors.js';
import { type Reply, shown } from './link.js';
import { jsonOf } from './status.js';

export interface Answer {
  /** Each envelope, not yet validated, or how it broke the carriage rule. */
  envelopes: Result<JsonObject>[];
  /** Whatever else it said: texts, data, a receipt. */
  said: unknown[];
}

export function answerInBody(reply: Reply): Answer {
  const body = jsonOf(reply);
  if (claimsError(body)) throw answered(body);
  if (claimsEnvelope(body)) return { envelopes: [accept(body)], said: [] };

  // Both come with status 200 from something that took no envelope.
  const where = shown(reply.url);
  if (isObject(body) && 'jsonrpc' in body) {
    const fix = 'Connect to the address of its agent card';
    throw failure('ACP_PEER_INVALID', `${where} speaks JSON-RPC, and no card lists it. ${fix}`);
  }
  if (body === undefined && /<(!doctype html|html|body)[\s>]/i.test(reply.text)) {
    throw failure('ACP_PEER_INVALID', `${where} has no agent card, and answered with a web page`);
  }
  return { envelopes: [], said: reply.text ? [body ?? reply.text] : [] };
}

export function answerInResult(result: Message | Task): Answer {
  const task = 'messageId' in result ? undefined : result;
  const carriers = task ? [...(task.artifacts ?? []), task.status?.message] : [result as Message];
  const answer: Answer = { envelopes: [], said: [] };

  for (const carrier of carriers) {
    if (!carrier) continue;
    for (const { content } of carrier.parts) {
      const value: unknown = content?.value;
      if (claimsError(value)) throw answered(value);
      const plain = content?.$case === 'text' || content?.$case === 'data';
      if (plain && !claimsEnvelope(value)) answer.said.push(value);
    }
    const receipt = carrier.metadata?.[EXTENSION_URI];
    if (receipt) answer.said.push(receipt);

    const carried = carriedByMessage(carrier, carrier, IN_PROCESS, false);
    if (!carried.ok) answer.envelopes.push(carried);
    else if (claimsEnvelope(carried.value?.document)) {
      answer.envelopes.push(accept(carried.value.document));
    }
  }
  if (task) checkState(task.status?.state);
  return answer;
}

function checkState(state: TaskState | undefined): void {
  switch (state) {
    case TaskState.TASK_STATE_COMPLETED:
    case TaskState.TASK_STATE_INPUT_REQUIRED:
      return;
    case TaskState.TASK_STATE_AUTH_REQUIRED:
      throw failure('ACP_UNAUTHENTICATED', 'the agent wants other credentials in the headers');
    case TaskState.TASK_STATE_REJECTED:
      throw failure('ACP_PEER_INVALID', 'the agent rejected the task, and gave no ACP error');
    default:
      throw failure('ACP_UNAVAILABLE', "the agent's task ended without success");
  }
}
