// Envelopes in tasks: follow-ups, streams, references, background work and pushes.
import { json } from 'node:stream/consumers';
import { DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import { deliveryOf, withAcp } from '@acp-gate/a2a';
import { acp } from '@acp-gate/express';
import { acp as koaAcp } from '@acp-gate/koa';
import express from 'express';
import Koa from 'koa2';
import { describe, expect, test, vi } from 'vitest';
import { delta, event, lead, stateRequest } from '../support/envelopes.js';
import { cardAt, executorOf, Host, latch, openGate, publisher, serve } from './support/agent.js';
import { byContext, byHeader, MOUNTINGS, mount, sdkRoutes } from './support/mountings.js';
import { get, openStream, post, rpc, userMessage, V1, WIRES } from './support/wires.js';

const sending = (data, more) => ({ message: userMessage([{ data }], more) });
const saying = (text, more) => ({ message: userMessage([{ text }], more) });
const quote = (delivery) => delivery.reply({ events: [event('QUOTE_SENT')] });
const reference = ({ acp }) => ({ type: 'acp-gate.reference', envelope_id: acp.envelope_id });
const stored = async (tasks) => JSON.stringify(await tasks.list({ includeArtifacts: true }, {}));
const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

const WRAPPED = ['withAcp', 'withAcp on Koa', 'stacked on Express', 'stacked on Koa'];

describe.each(['Express 5', 'Koa 3', 'Koa 2', ...WRAPPED])('%s', (name) => {
  test('a refusal that names a running task neither reaches its caller nor stops it', async () => {
    const { url, host, tasks } = await mount(name);
    const proceed = latch();
    host.script = async (publish) => {
      publish.task();
      await proceed.opened;
      publish.status('COMPLETED', [{ text: 'Done.' }]);
    };
    const first = await openStream(url, 'SendStreamingMessage', saying('Find me a car.'));
    const taskId = (await first.next()).task.id;
    const before = await stored(tasks);

    const unconsented = lead((envelope) => delete envelope.lead.consent);
    const refusal = await rpc(url, 'SendMessage', sending(unconsented, { taskId }));
    expect(refusal.message.parts[0].data.code).toBe('ACP_CONSENT_REQUIRED');
    await rpc(url, 'SendMessage', sending(stateRequest(unconsented), { taskId }));
    await rpc(url, 'SendMessage', { ...saying('Hi', { taskId }), metadata: { unconsented } });
    await rpc(url, 'SendMessage', sending(lead(), { taskId }), '');
    const { tasks: after } = JSON.parse(await stored(tasks));
    expect(after.filter(({ id }) => id === taskId)).toEqual(JSON.parse(before).tasks);
    expect(JSON.stringify(after)).not.toContain('@example.com');

    proceed.open();
    expect(await first.rest()).toMatchObject([
      { statusUpdate: { status: { state: 'TASK_STATE_COMPLETED' } } },
    ]);
    expect((await rpc(url, 'GetTask', { id: taskId })).status.state).toBe('TASK_STATE_COMPLETED');
  });

  test('a caller that leaves mid-stream leaves no task stuck and no lease held', async () => {
    const { url, host } = await mount(name);
    const proceed = latch();
    host.script = async (publish, delivery) => {
      publish.task();
      await proceed.opened;
      publish.artifact([{ data: await quote(delivery) }]);
      publish.status('COMPLETED');
    };
    const snapshot = lead();
    const stream = await openStream(url, 'SendStreamingMessage', sending(snapshot));
    const { id } = (await stream.next()).task;
    stream.leave();
    await rpc(url, 'GetTask', { id });
    proceed.open();

    await until(async () => {
      expect((await rpc(url, 'GetTask', { id })).status.state).toBe('TASK_STATE_COMPLETED');
      const { message } = await rpc(url, 'SendMessage', sending(snapshot));
      expect(message.parts[0].data.events.at(-1).event_type).toBe('QUOTE_SENT');
    });
  });

  test('status updates and artifacts are gated one by one, in order', async () => {
    const { url, host } = await mount(name);
    host.script = async (publish, delivery) => {
      const good = await quote(delivery);
      publish.task();
      publish.artifact([{ data: good }, { data: delta(good) }]);
      publish.artifact([{ data: { ...delta(good), events: 'secret' } }]);
      publish.artifact([{ text: JSON.stringify(good) }]);
      publish.status('COMPLETED', [{ data: delta(good, { events: [event('CLOSED')] }) }]);
    };
    const snapshot = lead();
    const [first, ...updates] = await (
      await openStream(url, 'SendStreamingMessage', sending(snapshot))
    ).rest();
    expect(first.task.history[0].parts).toEqual([{ data: reference(snapshot) }]);
    const withheld = { text: 'An ACP envelope was withheld.' };
    expect(
      updates.map(
        ({ artifactUpdate, statusUpdate }) =>
          (artifactUpdate?.artifact ?? statusUpdate.status.message).parts,
      ),
    ).toMatchObject([
      [{ data: { transaction: snapshot.transaction } }, withheld],
      [withheld],
      [withheld],
      [{ data: { events: [{ event_type: 'CLOSED' }] } }],
    ]);
  });

  test('a task shows an envelope only to a party, and only while consent holds', async () => {
    const { url, host, gate, tasks } = await mount(name);
    host.script = async (publish, delivery) => {
      publish.task();
      if (delivery) publish.artifact([{ data: await quote(delivery) }]);
      publish.status('INPUT_REQUIRED');
    };
    const snapshot = lead();
    const { email } = snapshot.lead.contact;
    const { task } = await rpc(url, 'SendMessage', sending(snapshot));
    const sent = task.artifacts[0].parts[0].data;
    expect(sent.lead.contact.email).toBe(email);
    expect(task.history[0].parts).toEqual([{ data: reference(snapshot) }]);
    expect((await rpc(url, 'GetTask', { id: task.id })).artifacts[0].parts).toEqual([
      { data: sent },
    ]);
    if (WRAPPED.includes(name)) expect(await stored(tasks)).not.toContain(email);

    const readings = async (party) => [
      await rpc(url, 'GetTask', { id: task.id }, party),
      await rpc(url, 'ListTasks', { includeArtifacts: true }, party),
      await rpc(url, 'SendMessage', saying('And?', { taskId: task.id }), party),
      (
        await post(
          `${url}/a2a`,
          { jsonrpc: '2.0', id: 1, method: 'tasks/get', params: { id: task.id } },
          { 'x-party': party },
        )
      ).json,
      ...(name.includes('Koa')
        ? []
        : [
            (await get(`${url}/rest/Tasks/?includeArtifacts=true`, { ...V1, 'x-party': party }))
              .json,
            (await get(`${url}/rest/v1/tasks/${task.id}`, { 'x-party': party })).json,
          ]),
    ];
    const expectReferences = (results) => {
      for (const text of results.map((result) => JSON.stringify(result))) {
        expect(text).toContain(JSON.stringify(reference(sent)));
        expect(text).not.toContain(email);
      }
    };
    expectReferences(await readings('rival'));
    expectReferences(await readings(''));
    await gate.consent.restrict({ email });
    expectReferences(await readings('buyer'));
  });

  test("a subscriber of another party gets no envelope from a task's stream", async () => {
    const { url, host } = await mount(name);
    const proceed = latch();
    host.script = async (publish, delivery) => {
      publish.task();
      await proceed.opened;
      publish.status('COMPLETED', [{ data: await quote(delivery) }]);
    };
    const own = await openStream(url, 'SendStreamingMessage', sending(lead()));
    const { id } = (await own.next()).task;
    const [rival, again] = [
      await openStream(url, 'SubscribeToTask', { id }, 'rival'),
      await openStream(url, 'SubscribeToTask', { id }),
    ];
    await Promise.all([rival.next(), again.next()]);
    proceed.open();
    const dataOf = async (stream) =>
      (await stream.rest())[0].statusUpdate.status.message.parts[0].data;
    const sent = await dataOf(own);
    expect(sent).toHaveProperty('lead');
    expect(await dataOf(rival)).toEqual(reference(sent));
    if (WRAPPED.includes(name)) expect(await dataOf(again)).toEqual(sent);
  });

  test('an admitted follow-up joins its task, and is answered there', async () => {
    const { url, host } = await mount(name);
    host.script = async (publish, delivery, { task }) => {
      if (!task) publish.task();
      publish.status(
        'INPUT_REQUIRED',
        delivery ? [{ data: await quote(delivery) }] : [{ text: 'Who?' }],
      );
    };
    const { task } = await rpc(url, 'SendMessage', saying('A quote, please.'));
    const snapshot = lead();
    for (const envelope of [snapshot, delta(snapshot)]) {
      const { status, history } = (
        await rpc(url, 'SendMessage', sending(envelope, { taskId: task.id }))
      ).task;
      expect(status.message.parts[0].data.events.at(-1).event_type).toBe('QUOTE_SENT');
      expect(history.slice(-2).map(({ parts }) => parts[0].data)).toEqual([
        reference(envelope),
        reference(status.message.parts[0].data),
      ]);
    }
  });

  test.each(MOUNTINGS[name].wires.filter((wire) => wire !== 'HTTPS'))(
    'an artifact carries an envelope over %s',
    async (wire) => {
      const { url, host } = await mount(name);
      host.script = async (publish, delivery) => {
        publish.task();
        publish.artifact([{ data: await quote(delivery) }]);
        publish.status('COMPLETED');
      };
      for (const streaming of [false, true]) {
        const send = await WIRES[wire](url, streaming);
        expect((await send([{ data: lead() }], 'buyer')).all.match(/QUOTE_SENT/g)).toHaveLength(1);
      }
    },
  );

  test('a failed task is delivered again', async () => {
    const { url, host } = await mount(name);
    const redeliveries = [];
    host.script = (publish, delivery) => {
      redeliveries.push(delivery.redelivery);
      publish.task();
      if (redeliveries.length === 2) throw new Error('secret');
      publish.status(redeliveries.length === 1 ? 'FAILED' : 'COMPLETED');
    };
    const snapshot = lead();
    for (let round = 0; round < 4; round++) {
      expect(JSON.stringify(await rpc(url, 'SendMessage', sending(snapshot)))).not.toContain(
        'secret',
      );
    }
    expect(redeliveries).toEqual([false, true, true]);
  });
});

test.each(WRAPPED)('%s: work after returnImmediately is gated', async (name) => {
  const { url, host, tasks } = await mount(name);
  const proceed = latch();
  host.script = async (publish, delivery) => {
    publish.task();
    await proceed.opened;
    publish.artifact([{ data: { ...delta(delivery.envelope), events: 'secret' } }]);
    publish.status('COMPLETED', [{ data: await quote(delivery) }]);
  };
  const snapshot = lead();
  const { task } = await rpc(url, 'SendMessage', {
    ...sending(snapshot),
    configuration: { returnImmediately: true },
  });
  expect(task.history[0].parts).toEqual([{ data: reference(snapshot) }]);
  expect((await rpc(url, 'SendMessage', sending(snapshot))).message.parts[0].data.code).toBe(
    'ACP_UNAVAILABLE',
  );
  proceed.open();
  await until(async () => {
    const { status } = await rpc(url, 'GetTask', { id: task.id });
    expect(status.message.parts[0].data.events.at(-1).event_type).toBe('QUOTE_SENT');
  });
  expect(await stored(tasks)).not.toMatch(/secret|@example\.com/);
});

test('what the executor publishes on cancelling is gated, and ends the first stream', async () => {
  const [cancelled, held] = [latch(), {}];
  const executor = {
    async execute(request, bus) {
      Object.assign(held, { request, reply: await quote(deliveryOf(request)) });
      publisher(request, bus).task();
      await cancelled.opened;
    },
    async cancelTask(_taskId, bus) {
      publisher(held.request, bus).status('CANCELED', [{ data: held.reply }, { data: lead() }]);
    },
  };
  const url = await serve((url) => {
    const parts = withAcp(
      openGate().gate,
      cardAt(url),
      new InMemoryTaskStore(),
      executor,
      byContext,
    );
    return sdkRoutes(express(), new DefaultRequestHandler(...parts));
  });
  const stream = await openStream(url, 'SendStreamingMessage', sending(lead()));
  const { status } = await rpc(url, 'CancelTask', { id: (await stream.next()).task.id });
  cancelled.open();
  expect(status.message.parts).toEqual([
    { data: held.reply },
    { text: 'An ACP envelope was withheld.' },
  ]);
  expect(await stream.rest()).toMatchObject([{ statusUpdate: { status } }]);
});

test('the executor of withAcp gates both ways on a bus that is not its own', async () => {
  const host = new Host();
  host.answer = ({ envelope }) => ({ ...delta(envelope), events: 'secret' });
  const url = await serve((url) => {
    const [card, tasks, executor] = withAcp(
      openGate().gate,
      cardAt(url),
      new InMemoryTaskStore(),
      executorOf(host),
      byContext,
    );
    return sdkRoutes(express(), new DefaultRequestHandler(card, tasks, executor));
  });
  const partOf = async (data) => (await rpc(url, 'SendMessage', sending(data))).message.parts[0];
  expect((await partOf(delta(lead()))).data.code).toBe('ACP_PARENT_UNKNOWN');
  expect(await partOf(lead())).toEqual({ text: 'An ACP envelope was withheld.' });
});

test('a push names an envelope, and never carries it', async () => {
  const pushes = [];
  const hook = await serve(() => async (req, res) => res.end(String(pushes.push(await json(req)))));
  const host = new Host();
  host.script = async (publish, delivery) => {
    publish.task();
    publish.status('COMPLETED', [{ data: await quote(delivery) }]);
  };
  const { gate } = openGate({ schemaUrl: 'https://example.com/schema.json' });
  const url = await serve((url) => {
    const card = cardAt(url, { capabilities: { pushNotifications: true } });
    const parts = withAcp(gate, card, new InMemoryTaskStore(), executorOf(host), byContext);
    return sdkRoutes(express(), new DefaultRequestHandler(...parts));
  });
  const configuration = { taskPushNotificationConfig: { url: hook } };
  const { task } = await rpc(url, 'SendMessage', { ...sending(lead()), configuration });
  await until(() => expect(pushes).toHaveLength(2));
  expect(pushes[1].statusUpdate.status.message.parts).toEqual([
    { data: reference(task.status.message.parts[0].data) },
  ]);
  expect(JSON.stringify(pushes)).not.toContain('@example.com');
});

describe('a route whose caller has left', () => {
  const ROUTES = {
    'never answers, on Express': (gate, work) =>
      express().use(acp(gate, byHeader), (req, res) =>
        work(res, req.acp).then((answer) => answer && res.json({})),
      ),
    'answers too late, on Koa': (gate, work) =>
      new Koa().use(koaAcp(gate, byHeader)).use(async (ctx) => {
        ctx.body = { answered: await work(ctx.res, ctx.state.acp) };
      }),
  };

  test.each(Object.keys(ROUTES))('and that %s, gives up its lease', async (name) => {
    const { gate } = openGate({ limits: { leaseMs: 200 } });
    const abort = new AbortController();
    const redeliveries = [];
    const work = async (res, { redelivery }) => {
      redeliveries.push(redelivery);
      if (!redelivery) await new Promise((resolve) => res.on('close', resolve) && abort.abort());
      return redelivery;
    };
    const url = await serve(() => ROUTES[name](gate, work));
    const snapshot = lead();
    await expect(post(url, snapshot, V1, { signal: abort.signal })).rejects.toThrow('abort');
    await until(async () => expect((await post(url, snapshot, V1)).status).toBe(200));
    expect(redeliveries).toEqual([false, true]);
  });
});
