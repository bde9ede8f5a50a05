import { randomUUID } from 'node:crypto';
import { type Message, Role, type Task, type TaskState } from '@a2a-js/sdk';
import type { RequestContext } from '@a2a-js/sdk/server';
import { type Envelope, EXTENSION_URI } from '@acp-gate/core';
import { type Answer, contentOf, IN_PROCESS, WITHHELD } from '@acp-gate/core/http';

const agentMessage = (members: object): Message => ({
  messageId: randomUUID(),
  contextId: '',
  taskId: '',
  role: Role.ROLE_AGENT,
  parts: [],
  metadata: undefined,
  extensions: [],
  referenceTaskIds: [],
  ...members,
});

/** An agent's message that carries an envelope. `members` may set any other, such as `contextId`. */
export const envelopeMessage = (envelope: Envelope, members: Partial<Message> = {}): Message =>
  agentMessage({
    extensions: [EXTENSION_URI],
    ...members,
    parts: [IN_PROCESS.data(envelope), ...(members.parts ?? [])],
  });

export const answerMessage = (answer: Answer, { contextId }: RequestContext): Message =>
  agentMessage({ contextId, ...contentOf(answer, IN_PROCESS) });

/** A new task that turns a caller away, and keeps nothing of what it sent. */
export function turnedAway(state: TaskState, why: string, request: RequestContext): Task {
  const { contextId, userMessage } = request;
  const id = randomUUID();
  const say = (text: string, members?: object) =>
    agentMessage({ contextId, taskId: id, parts: [IN_PROCESS.text(text)], ...members });
  return {
    id,
    contextId,
    status: { state, message: say(why), timestamp: new Date().toISOString() },
    // The SDK adds the caller's message to a history that has none with its id.
    history: [say(WITHHELD, { messageId: userMessage.messageId, role: userMessage.role })],
    artifacts: [],
    metadata: undefined,
  };
}
