// Requests wait for their turn, which must lose none of them and change no order that matters.
import { once } from 'node:events';
import { connect } from 'node:net';
import { SendMessageRequest, TaskState } from '@a2a-js/sdk';
import { DefaultRequestHandler, InMemoryTaskStore, ServerCallContext } from '@a2a-js/sdk/server';
import { withAcp } from '@acp-gate/a2a';
import { acp } from '@acp-gate/express';
import express from 'express';
import { expect, test, vi } from 'vitest';
import { lead } from '../support/envelopes.js';
import { cardAt, latch, openGate, publisher, serve } from './support/agent.js';
import { get, userMessage } from './support/wires.js';

test('every opt-out counts, when many senders hang up without waiting for an answer', async () => {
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
    const body = JSON.stringify(leads[n]);
    const head = `POST /leads HTTP/1.1\r\nHost: a\r\nX-Forwarded-Proto: https\r\nContent-Type: application/json`;
    socket.end(`${head}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }
  await vi.waitFor(async () => {
    const restrictions = leads.map((one) => gate.consent.restrictions(one.lead.contact));
    expect(await Promise.all(restrictions)).toEqual(leads.map(() => ['status', 'phone']));
  }, 10_000);
});

test('a cancellation does not overtake the follow-up before it', async () => {
  const [steps, cancelled] = [[], latch()];
  let publish: ReturnType<typeof publisher>;
  const executor = {
    async execute(request, bus) {
      publish = publisher(request, bus);
      publish.task();
      if (!request.task) return publish.status('INPUT_REQUIRED');
      steps.push('follow-up');
      await cancelled.opened;
    },
    async cancelTask() {
      steps.push('cancel');
      publish.status('CANCELED');
      cancelled.open();
    },
  };
  const { gate } = openGate({ schemaUrl: 'https://agent.example/schema.json' });
  const handler = new DefaultRequestHandler(
    ...withAcp(gate, cardAt('https://agent.example'), new InMemoryTaskStore(), executor),
  );
  const say = (more) =>
    handler.sendMessage(
      SendMessageRequest.fromJSON({ message: userMessage([{ text: 'Hello' }], more) }),
      new ServerCallContext({}),
    );
  const { id, contextId } = await say({});

  // As two sockets that are ready at once.
  const soon = (call) => new Promise((resolve) => setImmediate(() => resolve(call())));
  const [, task] = await Promise.all([
    soon(() => say({ taskId: id, contextId })),
    soon(() => handler.cancelTask({ id }, new ServerCallContext({}))),
  ]);
  expect([steps, task.status.state]).toEqual([
    ['follow-up', 'cancel'],
    TaskState.TASK_STATE_CANCELED,
  ]);
});
