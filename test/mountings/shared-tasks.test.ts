// The SDK lets unauthenticated users into each other's tasks. No envelope may follow them there.
import {
  DefaultExecutionEventBusManager,
  DefaultRequestHandler,
  InMemoryPushNotificationStore,
  InMemoryTaskStore,
} from '@a2a-js/sdk/server';
import { deliveryOf, withAcp } from '@acp-gate/a2a';
import express from 'express';
import { describe, expect, test } from 'vitest';
import { delta, event, lead } from '../support/envelopes.js';
import { cardAt, latch, openGate, publisher, serve } from './support/agent.js';
import { byContext, mount, sdkRoutes } from './support/mountings.js';
import { openStream, post, rpc, rpcBody, userMessage, V1 } from './support/wires.js';

const sending = (data, more) => ({ message: userMessage([{ data }], more) });
const saying = (text, more) => ({ message: userMessage([{ text }], more) });
const quote = (delivery) => delivery.reply({ events: [event('QUOTE_SENT')] });
const byHand = async (delivery) => {
  const reply = await quote(delivery);
  return { ...reply, acp: { ...reply.acp, envelope_id: `own_${reply.acp.envelope_id}` } };
};
const textOf = JSON.stringify;

describe.each(['Express 5', 'Koa 3', 'withAcp', 'stacked on Express'])('%s', (name) => {
  test('a follow-up shows no envelope of another party, whatever its date or parent', async () => {
    const { url, host } = await mount(name);
    const generated_at = new Date(Date.now() + 3_600_000).toISOString();
    const snapshot = lead((envelope) => Object.assign(envelope.acp, { generated_at }));
    host.script = async (publish, delivery, { task }) => {
      if (!task) {
        publish.task();
        publish.artifact([{ data: await quote(delivery) }]);
        const offer = delta(snapshot, { events: [event('QUOTE_SENT')] });
        publish.artifact([{ data: { ...offer, acp: { ...offer.acp, generated_at } } }]);
      }
      publish.status('INPUT_REQUIRED');
    };
    const { task } = await rpc(url, 'SendMessage', sending(snapshot));
    expect(textOf(task).match(/QUOTE_SENT/g)).toHaveLength(2);

    const taskId = task.id;
    const lookalike = lead((envelope) => Object.assign(envelope, { acp: snapshot.acp }));
    for (const params of [saying('And?', { taskId }), sending(lookalike, { taskId })])
      expect(textOf(await rpc(url, 'SendMessage', params, 'rival'))).not.toContain('QUOTE_SENT');
    const own = await rpc(url, 'SendMessage', saying('And?', { taskId }));
    expect(own.task.artifacts).toEqual(task.artifacts);
  });

  describe.each([
    ['reply', quote],
    ['hand', byHand],
  ])('an envelope made by %s', (_, write) => {
    test.each([
      ['the first caller', lead(), undefined],
      ['a caller that joins', undefined, lead()],
    ])('for %s does not reach the other', async (_, opening, joining) => {
      const { url, host } = await mount(name);
      const [joined, done] = [latch(), latch()];
      host.script = async (publish, delivery, { task }) => {
        if (task) joined.open();
        else publish.task();
        await joined.opened;
        if (!delivery) return done.opened;
        publish.status('COMPLETED', [{ data: await write(delivery) }]);
      };
      const paramsOf = (data, more) => (data ? sending(data, more) : saying('Hello', more));
      const stream = await openStream(url, 'SendStreamingMessage', paramsOf(opening));
      const taskId = (await stream.next()).task.id;
      const second = textOf(await rpc(url, 'SendMessage', paramsOf(joining, { taskId }), 'rival'));
      const first = textOf(await stream.next());
      done.open();
      const [own, other] = opening ? [first, second] : [second, first];
      expect(other).toContain('acp-gate.reference');
      expect(other).not.toContain('QUOTE_SENT');
      if (write === quote || /withAcp|stacked/.test(name)) expect(own).toContain('QUOTE_SENT');
    });
  });

  test("a follow-up is answered with its transaction's snapshot or update", async () => {
    const { url, host } = await mount(name);
    host.script = async (publish, delivery) => {
      if (delivery) {
        const { transaction } = delivery;
        const update = await transaction.update({ events: [event('QUOTE_SENT')] });
        publish.artifact([{ data: update.value }]);
        publish.artifact([{ data: await transaction.snapshot() }]);
      } else publish.task();
      publish.status('INPUT_REQUIRED');
    };
    const { task } = await rpc(url, 'SendMessage', saying('Hello'));
    const answer = await rpc(url, 'SendMessage', sending(lead(), { taskId: task.id }));
    expect(textOf(answer).match(/QUOTE_SENT/g)).toHaveLength(2);
  });
});

test('a call that reads one way by its path and another by its body gives no envelope', async () => {
  const { url, host } = await mount('Express 5');
  host.script = async (publish, delivery) => {
    if (delivery) {
      publish.task();
      publish.artifact([{ data: await quote(delivery) }]);
    }
    publish.status('INPUT_REQUIRED');
  };
  const { task } = await rpc(url, 'SendMessage', sending(lead()));
  const followUp = saying('And?', { taskId: task.id });
  for (const name of ['SendMessage', 'GetExtendedAgentCard']) {
    const body = { ...rpcBody(name, saying('Hello')), ...followUp };
    for (const [method, path] of [
      ['GET', `/tasks/${task.id}`],
      ['POST', '/message:send'],
    ]) {
      const headers = { ...V1, 'x-party': 'rival' };
      const { text } = await post(`${url}/rest${path}`, body, headers, { method });
      expect(text).toContain('acp-gate.reference');
      expect(text).not.toContain('@example.com');
    }
  }
});

test('acp(gate) alone logs the fix for an envelope whose recipient it cannot tell', async () => {
  const { url, host, log } = await mount('Express 5');
  host.script = async (publish, delivery) => {
    if (!delivery) publish.task();
    publish.status('INPUT_REQUIRED', delivery && [{ data: await byHand(delivery) }]);
  };
  const { task } = await rpc(url, 'SendMessage', saying('Hello'));
  const answer = await rpc(url, 'SendMessage', sending(lead(), { taskId: task.id }));
  expect(answer.task.status.message.parts[0].data.type).toBe('acp-gate.reference');
  expect(log).toEqual([expect.stringMatching(/delivery\.reply.*withAcp/)]);
});

test("withAcp turns down the SDK's further arguments in their old places, naming its options", () => {
  const agent = [openGate().gate, cardAt('https://example.com'), new InMemoryTaskStore(), {}];
  const pushes = new InMemoryPushNotificationStore();
  for (const rest of [[new DefaultExecutionEventBusManager()], [undefined, pushes], [{ pushes }]])
    expect(() => withAcp(...agent, ...rest)).toThrow('pushNotificationStore');
});

test("cancelling another party's task gives none of its envelopes", async () => {
  const [cancelled, held] = [latch(), {}];
  const executor = {
    async execute(request, bus) {
      Object.assign(held, { request, reply: await quote(deliveryOf(request)) });
      publisher(request, bus).task();
      await cancelled.opened;
    },
    async cancelTask(_taskId, bus) {
      publisher(held.request, bus).status('CANCELED', [{ data: held.reply }]);
    },
  };
  const url = await serve((url) => {
    const { gate } = openGate();
    const parts = withAcp(gate, cardAt(url), new InMemoryTaskStore(), executor, byContext);
    return sdkRoutes(express(), new DefaultRequestHandler(...parts));
  });
  const stream = await openStream(url, 'SendStreamingMessage', sending(lead()));
  const { status } = await rpc(url, 'CancelTask', { id: (await stream.next()).task.id }, 'rival');
  cancelled.open();
  expect(status.message.parts[0].data.type).toBe('acp-gate.reference');
});
