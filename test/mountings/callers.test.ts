// Who is calling, and what a route takes.
import { DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import { withAcp } from '@acp-gate/a2a';
import { EXTENSION_URI, sqliteStore } from '@acp-gate/core';
import * as onExpress from '@acp-gate/express';
import * as onKoa from '@acp-gate/koa';
import express from 'express';
import Koa from 'koa';
import { describe, expect, test } from 'vitest';
import { delta, event, lead, stateRequest } from '../support/envelopes.js';
import { cardAt, executorOf, Host, openGate, serve } from './support/agent.js';
import { byHeader, expressRoute, koaRoute, mount, sdkRoutes } from './support/mountings.js';
import { legacyMessage, post, rpc, rpcBody, userMessage, V1, WIRES } from './support/wires.js';

describe('the default party', () => {
  test.each([
    [{ auth: { sub: 'a' }, user: { id: 'b' } }, 'a'],
    [{ user: { id: '', sub: 'b', userName: 'c' } }, 'b'],
    [{ auth: {}, user: { id: 7, userName: 'c' } }, 'c'],
    [{ user: { email: 'zoe@example.com' } }, undefined],
  ])('of %j on Express is %s', async (left, party) => {
    const host = new Host();
    const authenticate = (req, _res, next) => Object.assign(req, left) && next();
    const url = await serve(() =>
      express().use(authenticate, onExpress.acp(openGate().gate), expressRoute(host)),
    );
    expect((await post(url, lead())).status).toBe(party ? 200 : 401);
    expect(host.calls[0]?.delivery.party).toBe(party);
  });

  test('on Koa is that of ctx.state.user', async () => {
    const host = new Host();
    const authenticate = (ctx, next) => Object.assign(ctx.state, { user: { sub: 'a' } }) && next();
    const url = await serve(() =>
      new Koa().use(authenticate).use(onKoa.acp(openGate().gate)).use(koaRoute(host)),
    );
    await post(`${url}/leads`, lead());
    expect(host.calls[0].delivery.party).toBe('a');
  });

  test("in withAcp is the SDK's user, if authenticated", async () => {
    const host = new Host();
    const userBuilder = async (req) => ({
      userName: 'a',
      isAuthenticated: req.get('x-party') === 'a',
    });
    const url = await serve((url) => {
      const parts = withAcp(
        openGate().gate,
        cardAt(url),
        new InMemoryTaskStore(),
        executorOf(host),
      );
      return sdkRoutes(express(), new DefaultRequestHandler(...parts), { userBuilder });
    });
    const send = (party) =>
      rpc(url, 'SendMessage', { message: userMessage([{ data: lead() }]) }, party);
    expect((await send('b')).task.status.state).toBe('TASK_STATE_AUTH_REQUIRED');
    await send('a');
    expect(host.calls.map(({ delivery }) => delivery.party)).toEqual(['a']);
  });
});

test('a caller for whom identify throws is not let in as anonymous', async () => {
  const { gate, log } = openGate({ anonymous: true });
  const identify = () => Promise.reject(new Error('bad token for zoe@example.com'));
  const url = await serve(() => express().use(onExpress.acp(gate, { identify })));
  expect(await post(url, lead())).toMatchObject({
    status: 401,
    headers: { 'www-authenticate': 'Bearer' },
  });
  expect(log).toEqual([expect.not.stringContaining('zoe')]);
});

test.each([
  ['Express 5', 'HTTPS'],
  ['Koa 3', '0.3 JSON-RPC'],
  ['withAcp', 'gRPC'],
  ['stacked on Express', '1.0 HTTP+JSON'],
  ['onEnvelope on Express', '1.0 JSON-RPC'],
])(
  '%s: an anonymous caller may leave a lead over %s, and is sent no envelope',
  async (name, wire) => {
    const { url, host } = await mount(name, { anonymous: true });
    host.answer = (delivery) => delivery.reply({ events: [event('QUOTE_SENT')] });
    const client = await WIRES[wire](url);
    const snapshot = lead();
    expect((await client([{ data: snapshot }])).all).not.toContain('QUOTE_SENT');
    expect((await client([{ data: snapshot }])).receipt.duplicate).toBe(true);
    expect((await client([{ data: delta(snapshot) }])).data.code).toBe('ACP_PARENT_UNKNOWN');
    expect((await client([{ data: stateRequest(snapshot) }])).data.code).toBe(
      'ACP_TRANSACTION_UNKNOWN',
    );
    expect(host.calls).toMatchObject([{ delivery: { party: undefined } }]);
  },
);

test.each(['requireAcp on Express', 'requireAcp on Koa', 'stacked on Express'])(
  '%s: only ACP gets in',
  async (name) => {
    const { url, host } = await mount(name);
    const hello = rpcBody('SendMessage', { message: userMessage([{ text: 'Hello' }]) });
    for (const body of [{ name: 'Zoë' }, '{"acp": ', '', hello]) {
      expect((await post(`${url}/leads`, body, V1)).text).toContain('ACP_MESSAGE_INVALID');
    }
    expect(host.calls).toEqual([]);
  },
);

test.each([
  'Express 5',
  'Koa 3',
  'withAcp',
  'withAcp on Koa',
  'stacked on Express',
  'onEnvelope on Koa',
])('%s: the extension header that came is echoed', async (name) => {
  const { url } = await mount(name);
  for (const data of [lead(), stateRequest(lead())]) {
    const current = rpcBody('SendMessage', { message: userMessage([{ data }]) });
    const { headers } = await post(`${url}/a2a`, current, {
      ...V1,
      'a2a-extensions': `urn:other, ${EXTENSION_URI}`,
    });
    expect([headers['a2a-extensions'], headers['x-a2a-extensions']]).toEqual([
      EXTENSION_URI,
      undefined,
    ]);
    const legacy = rpcBody('message/send', { message: legacyMessage([{ data }]) });
    const older = await post(`${url}/a2a`, legacy, {
      'x-party': 'buyer',
      'x-a2a-extensions': EXTENSION_URI,
    });
    expect(older.headers['x-a2a-extensions']).toBe(EXTENSION_URI);
  }
});

test('an envelope that no route takes is delivered again', async () => {
  const { url, host } = await mount('Express 5');
  const snapshot = lead();
  expect((await post(`${url}/nowhere`, snapshot, V1)).status).toBe(404);
  expect((await post(`${url}/a2a`, snapshot, V1)).json).toHaveProperty('error');
  await post(`${url}/leads`, snapshot, V1);
  expect(host.calls).toMatchObject([{ delivery: { redelivery: true } }]);
});

test.each([
  ['Express 5', 'HTTPS'],
  ['Koa 3', '0.3 JSON-RPC'],
  ['withAcp', '1.0 JSON-RPC'],
])('%s: a reply that the store cannot record is asked for again, over %s', async (name, wire) => {
  const store = sqliteStore(':memory:');
  const outages = [];
  const { url, host } = await mount(name, {
    store: {
      transact: (work) =>
        outages.length > 0 ? Promise.reject(outages.pop()) : store.transact(work),
      purge: () => store.purge(),
      close: () => store.close(),
    },
  });
  host.answer = async (delivery) => {
    const reply = await delivery.reply({ events: [event('QUOTE_SENT')] });
    if (!delivery.redelivery) outages.push(new Error('disk full'));
    return reply;
  };
  const client = await WIRES[wire](url);
  const parts = [{ data: lead() }];
  expect(await client(parts, 'buyer')).toMatchObject({
    data: { code: 'ACP_UNAVAILABLE' },
    ...(wire === 'HTTPS' && { status: 503 }),
  });
  expect((await client(parts, 'buyer')).data.events.at(-1).event_type).toBe('QUOTE_SENT');
});

test('an answer written piecemeal, with its headers first, is gated', async () => {
  const url = await serve(() =>
    express().use(onExpress.acp(openGate().gate, byHeader), (req, res, next) => {
      const text = JSON.stringify({ ...delta(req.body), events: 'secret' });
      res.writeHead(201, { 'Content-Type': 'application/json', 'Content-Length': text.length });
      res.flushHeaders();
      res.write(text.slice(0, 9));
      res.end(text.slice(9));
      next();
    }),
  );
  expect(await post(url, lead(), V1)).toMatchObject({ status: 201, json: { duplicate: false } });
});

test('wrong options throw, naming the fix', () => {
  const { gate } = openGate();
  expect(() => onExpress.acp({})).toThrow('createGate');
  expect(() => onExpress.acp(gate, { identify: 'buyer' })).toThrow('identify must be a function');
  expect(() => onKoa.acp(gate, { paths: '/a2a' })).toThrow("['/a2a', '/leads']");
  expect(() => onKoa.acp(gate, { card: { url: '/a2a' } })).toThrow('schemaUrl');
});
