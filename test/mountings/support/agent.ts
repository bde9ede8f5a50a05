// A host whose behaviour a test scripts, and the gate, card and servers that it is mounted with.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import {
  AgentCard,
  Message,
  Task,
  TaskArtifactUpdateEvent,
  TaskStatusUpdateEvent,
} from '@a2a-js/sdk';
import { AgentEvent } from '@a2a-js/sdk/server';
import { deliveryOf } from '@acp-gate/a2a';
import { createGate, sqliteStore } from '@acp-gate/core';
import { afterAll, beforeEach, vi } from 'vitest';

const cleanups = [];
export const later = (cleanup) => cleanups.push(cleanup);

afterAll(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

// The SDK prints each error that a test provokes.
beforeEach(() => {
  for (const level of ['error', 'warn', 'info'])
    vi.spyOn(console, level).mockImplementation(() => {});
});

export function openGate(options = {}) {
  const log = [];
  const logger = { warn: (line) => log.push(line), error: (line) => log.push(line) };
  const gate = createGate({ store: sqliteStore(':memory:'), logger, ...options });
  later(() => gate.close());
  return { gate, log };
}

/** Listens first, since a card must know its address. `build` gives the app. */
export async function serve(build, server = createServer(), scheme = 'http') {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  later(() => server.close() && server.closeAllConnections?.());
  const url = `${scheme}://127.0.0.1:${server.address().port}`;
  const app = await build(url);
  server.on('request', app.callback?.() ?? app);
  return url;
}

export const cardAt = (url, more = {}, interfaces = []) =>
  AgentCard.fromJSON({
    name: 'Test agent',
    description: 'An agent under test.',
    version: '1.0.0',
    supportedInterfaces: ['1.0', '0.3']
      .flatMap((protocolVersion) => [
        { url: `${url}/a2a`, protocolBinding: 'JSONRPC', protocolVersion },
        { url: `${url}/rest`, protocolBinding: 'HTTP+JSON', protocolVersion },
      ])
      .concat(interfaces),
    capabilities: { streaming: true },
    defaultInputModes: ['application/json'],
    defaultOutputModes: ['application/json'],
    skills: [],
    ...more,
  });

/** Records each call. `answer` gives the data to reply with, or nothing for a text. */
export class Host {
  calls = [];
  /** Takes the executor's place, for a host that works in tasks. */
  script = undefined;
  answer = (_delivery) => undefined;

  async handle(delivery, data) {
    this.calls.push({ delivery, data });
    return this.answer(delivery);
  }

  reset() {
    this.calls = [];
    this.script = undefined;
    this.answer = () => undefined;
  }
}

export const agentMessage = (parts) => ({ messageId: randomUUID(), role: 'ROLE_AGENT', parts });

/** Publishes from JSON, which is shorter than the SDK's own objects. */
export function publisher({ taskId, contextId, userMessage }, bus) {
  const statusOf = (state, parts) => ({
    state: `TASK_STATE_${state}`,
    message: parts && agentMessage(parts),
  });
  return {
    message: (parts) =>
      bus.publish(AgentEvent.message(Message.fromJSON({ ...agentMessage(parts), contextId }))),
    task(state = 'WORKING') {
      const task = Task.fromJSON({ id: taskId, contextId, status: statusOf(state) });
      bus.publish(AgentEvent.task({ ...task, history: [userMessage] }));
    },
    status(state, parts) {
      const update = { taskId, contextId, status: statusOf(state, parts) };
      bus.publish(AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON(update)));
    },
    artifact(parts) {
      const update = { taskId, contextId, artifact: { artifactId: randomUUID(), parts } };
      bus.publish(AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON(update)));
    },
  };
}

export const executorOf = (host) => ({
  async execute(request, bus) {
    const part = request.userMessage.parts.find(({ content }) => content.$case === 'data');
    const delivery = deliveryOf(request);
    if (host.script) return host.script(publisher(request, bus), delivery, request);
    const data = await host.handle(delivery, part?.content.value);
    publisher(request, bus).message([data ? { data } : { text: 'Noted.' }]);
    bus.finished();
  },
  cancelTask: async () => {},
});

/** A promise, and the function that resolves it. */
export function latch() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
