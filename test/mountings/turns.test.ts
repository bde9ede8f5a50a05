// Requests wait for their turn, which must lose none of them and change no order that matters.
import { once } from 'node:events';
import { connect } from 'node:net';
import { gzipSync } from 'node:zlib';
import { SendMessageRequest, TaskState } from '@a2a-js/sdk';
import { DefaultRequestHandler, InMemoryTaskStore, ServerCallContext } from '@a2a-js/sdk/server';
import { withAcp } from '@acp-gate/a2a';
import { EXTENSION_URI, sqliteStore } from '@acp-gate/core';
import { acp } from '@acp-gate/express';
import express from 'express';
import { expect, test, vi } from 'vitest';
import { newFile } from '../stores/support/stores.js';
import { lead, withdrawal } from '../support/envelopes.js';
import { cardAt, latch, openGate, publisher, serve } from './support/agent.js';
import { get, userMessage } from './support/wires.js';

test.each([
  ['identity', Buffer.from],
  ['gzip', gzipSync],
])('every opt-out counts, when many senders hang up at once: %s', async (encoding, encode) => {
  const { gate } = openGate();
  const identify = (req) => req.socket.remoteAddress;
  const url = await serve(() =>
    express().set('trust proxy', 'loopback').use(acp(gate, { identify })),
  );
  const leads = Array.from({ length: 100 }, () =>
    lead((e) => Object.assign(e.lead.consent, { status: 'revoked' })),
  );
  const sockets = leads.map(() => connect(Number(new URL(url).port), '127.0.0.1').resume());
  await Promise.all(sockets.map((socket) => once(socket, 'connect')));
  await get(url);

  for (const [n, socket] of sockets.entries()) {
    const body = encode(JSON.stringify(leads[n]));
    const head = [
      'POST /leads HTTP/1.1',
      'Host: a',
      'X-Forwarded-Proto: https',
      'Content-Type: application/json',
      `Content-Encoding: ${encoding}`,
      `Content-Length: ${body.length}`,
    ];
    socket.end(Buffer.concat([Buffer.from(`${head.join('\r\n')}\r\n\r\n`), body]));
  }
  await vi.waitFor(async () => {
    const restrictions = leads.map((one) => gate.consent.restrictions(one.lead.contact));
    expect(await Promise.all(restrictions)).toEqual(leads.map(() => ['status', 'phone']));
  }, 10_000);
});

/** As sockets that are ready at once. */
const together = (...calls) =>
  Promise.all(calls.map((call) => new Promise((resolve) => setImmediate(() => resolve(call())))));

/** An agent on a file's store, with a task that waits for input. */
async function agentWith(executor, options = {}) {
  const store = sqliteStore(await newFile());
  const { gate } = openGate({ store, schemaUrl: 'https://agent.example/schema.json', ...options });
  const handler = new DefaultRequestHandler(
    ...withAcp(gate, cardAt('https://agent.example'), new InMemoryTaskStore(), executor, {
      identify: () => 'buyer',
    }),
  );
  const context = () => new ServerCallContext({ requestedExtensions: [EXTENSION_URI] });
  const say = (part, more = {}) =>
    handler.sendMessage(
      SendMessageRequest.fromJSON({ message: userMessage([part], more) }),
      context(),
    );
  const { id, contextId } = await say({ text: 'Hello' });
  return {
    gate,
    say,
    followUp: (part) => say(part, { taskId: id, contextId }),
    cancel: () => handler.cancelTask({ id }, context()),
    state: async () => (await handler.getTask({ id }, context())).status.state,
  };
}

const text = () => ({ text: 'More' });
const granted = () => ({ data: lead() });
const refused = () => ({ data: lead((e) => Object.assign(e.lead.consent, { status: 'unknown' })) });

test.each([
  ['text', [text], 1],
  ['a lead', [granted], 1],
  ['a refused lead', [refused], 0],
  ['two leads', [granted, granted], 2],
  ['a lead and text', [granted, text], 2],
])('a cancellation does not overtake %s before it', async (_name, parts, delivered) => {
  const [steps, cancelled] = [[], latch()];
  let latest: object;
  const { followUp, cancel, state } = await agentWith({
    async execute(request, bus) {
      latest = request;
      const publish = publisher(request, bus);
      publish.task();
      if (!request.task) return publish.status('INPUT_REQUIRED');
      steps.push('follow-up');
      await cancelled.opened;
    },
    async cancelTask(_id, bus) {
      steps.push('cancel');
      publisher(latest, bus).status('CANCELED');
      cancelled.open();
    },
  });

  const answers = await together(...parts.map((part) => () => followUp(part())), cancel);
  expect(answers.at(-1).status.state).toBe(TaskState.TASK_STATE_CANCELED);
  expect([steps, await state()]).toEqual([
    [...Array(delivered).fill('follow-up'), 'cancel'],
    TaskState.TASK_STATE_CANCELED,
  ]);
});

function asking() {
  let latest: object;
  return {
    async execute(request, bus) {
      latest = request;
      const publish = publisher(request, bus);
      publish.task();
      publish.status('INPUT_REQUIRED');
    },
    async cancelTask(_id, bus) {
      publisher(latest, bus).status('CANCELED');
    },
  };
}

test('onEnvelope can cancel the task of the follow-up that it answers', async () => {
  const onEnvelope = async () => void (await cancel());
  const { followUp, cancel, state } = await agentWith(asking(), { onEnvelope });
  await followUp(granted());
  expect(await state()).toBe(TaskState.TASK_STATE_CANCELED);
});

test('a withdrawal in a follow-up does not overtake the lead before it', async () => {
  const { gate, say, followUp } = await agentWith(asking());
  const first = lead();

  await together(
    () => say({ data: first }),
    () => followUp({ data: withdrawal(first) }),
  );
  expect(await gate.consent.restrictions(first.lead.contact)).toContain('status');
});
