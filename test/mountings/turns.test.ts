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
import { describe, expect, test, vi } from 'vitest';
import { newFile } from '../stores/support/stores.js';
import { lead } from '../support/envelopes.js';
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
async function agentWith(executor, handlerOptions = {}, options = {}) {
  const store = sqliteStore(await newFile());
  const { gate } = openGate({ store, schemaUrl: 'https://agent.example/schema.json', ...options });
  const handler = new DefaultRequestHandler(
    ...withAcp(gate, cardAt('https://agent.example'), new InMemoryTaskStore(), executor, {
      identify: () => 'buyer',
      handlerOptions,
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

describe.each([
  ['keeps', {}],
  ['has dropped', { keepBusAliveStates: [] }],
])("where the SDK %s the task's bus, a cancellation", (_name, handlerOptions) => {
  const refused = lead((e) => Object.assign(e.lead.consent, { status: 'unknown' }));

  test.each([
    ['text', { text: 'More' }, ['follow-up', 'cancel']],
    ['a lead', { data: lead() }, ['follow-up', 'cancel']],
    ['a refused lead', { data: refused }, handlerOptions.keepBusAliveStates ? [] : ['cancel']],
  ])('does not overtake %s before it', async (_part, part, expected) => {
    const [steps, cancelled] = [[], latch()];
    let ids: object;
    const executor = {
      async execute(request, bus) {
        ids = request;
        const publish = publisher(request, bus);
        publish.task();
        if (!request.task) return publish.status('INPUT_REQUIRED');
        steps.push('follow-up');
        await cancelled.opened;
      },
      async cancelTask(_id, bus) {
        steps.push('cancel');
        publisher(ids, bus).status('CANCELED');
        cancelled.open();
      },
    };
    const { followUp, cancel, state } = await agentWith(executor, handlerOptions);

    await together(() => followUp(part), cancel);
    expect([steps, await state()]).toEqual([expected, TaskState.TASK_STATE_CANCELED]);
  });
});

const ASKING = {
  async execute(request, bus) {
    const publish = publisher(request, bus);
    publish.task();
    publish.status('INPUT_REQUIRED');
  },
  async cancelTask() {},
};

test('onEnvelope can read the task of the follow-up that it answers', async () => {
  const seen = [];
  const onEnvelope = async () => void seen.push(await state());
  const { followUp, state } = await agentWith(ASKING, {}, { onEnvelope });
  await followUp({ data: lead() });
  expect(seen).toEqual([TaskState.TASK_STATE_INPUT_REQUIRED]);
});

test('a withdrawal in a follow-up does not overtake the lead before it', async () => {
  const { gate, say, followUp } = await agentWith(ASKING);
  const first = lead();
  const { envelope_id } = first.acp;
  const withdrawal = {
    acp: { ...first.acp, envelope_id: `${envelope_id}_2`, parent_envelope_id: envelope_id },
    source: first.source,
    lead: { consent: { status: 'revoked' } },
  };

  await together(
    () => say({ data: first }),
    () => followUp({ data: withdrawal }),
  );
  expect(await gate.consent.restrictions(first.lead.contact)).toContain('status');
});
