// The binding's TLS rule, with real TLS and a real proxy.
import { request } from 'node:http';
import { connect, createSecureServer } from 'node:http2';
import { createServer } from 'node:https';
import { json } from 'node:stream/consumers';
import { InMemoryTaskStore } from '@a2a-js/sdk/server';
import { withAcp } from '@acp-gate/a2a';
import * as onExpress from '@acp-gate/express';
import * as onKoa from '@acp-gate/koa';
import { a2a } from '@acp-gate/koa/a2a';
import express from 'express';
import Koa from 'koa';
import { generate } from 'selfsigned';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { fleet, lead } from '../support/envelopes.js';
import { cardAt, executorOf, Host, openGate, serve } from './support/agent.js';
import {
  byHeader,
  expressRoute,
  koaRoute,
  mount,
  plainHandler,
  sdkRoutes,
} from './support/mountings.js';
import { get, post, rpcBody, userMessage, V1 } from './support/wires.js';

const extensions = [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }];
const { cert, private: key } = await generate([{ name: 'commonName', value: '127.0.0.1' }], {
  algorithm: 'sha256',
  keySize: 2048,
  extensions,
});
const trusting = { ca: cert };
const withTls = (build) => serve(build, createServer({ cert, key }), 'https');
const sending = (part) => rpcBody('SendMessage', { message: userMessage([part]) });

const proxyTo = (target, proto) => () => (req, res) => {
  const headers = { ...req.headers, 'x-forwarded-proto': proto, 'x-forwarded-for': '192.0.2.7' };
  const onResponse = (answer) => answer.pipe(res.writeHead(answer.statusCode, answer.headers));
  req.pipe(request(target + req.url, { method: req.method, headers }, onResponse));
};

const APPS = {
  Express: ({ trust = false, local, ...site }) => {
    const gate = onExpress.acp(site.gate, local ? { identify: onExpress.localCaller } : byHeader);
    return sdkRoutes(express().set('trust proxy', trust).use(gate), plainHandler(site)).post(
      '/leads',
      expressRoute(site.host),
    );
  },
  Koa: ({ trust = false, local, ...site }) =>
    new Koa({ proxy: trust })
      .use(onKoa.acp(site.gate, local ? { identify: onKoa.localCaller } : byHeader))
      .use(a2a(plainHandler(site)))
      .use(koaRoute(site.host)),
};

afterEach(() => vi.unstubAllEnvs());

describe.each(Object.keys(APPS))('TLS: envelopes travel over TLS, on %s', (name) => {
  async function start(options = {}, listen = serve) {
    const site = { host: new Host(), ...openGate() };
    return { ...site, url: await listen((url) => APPS[name]({ url, ...site, ...options })) };
  }

  test('in production, real TLS is accepted and loopback in the clear is not', async () => {
    vi.stubEnv('NODE_ENV', 'production');
    const secure = await start({}, withTls);
    expect((await post(`${secure.url}/leads`, lead(), V1, trusting)).status).toBe(200);

    const { url, host, gate } = await start();
    const snapshot = lead();
    expect((await post(`${url}/leads`, snapshot, V1)).status).toBe(403);
    expect(await post(`${url}/a2a`, sending({ data: snapshot }), V1)).toMatchObject({
      status: 403,
      json: { id: 7, error: { message: expect.stringContaining('https') } },
    });
    expect(host.calls).toEqual([]);
    expect(await gate.find({ subject: snapshot.lead.contact })).toEqual([]);
  });

  test('behind a proxy that ends TLS, only trust lets envelopes in, and the refusal says so', async () => {
    const trusted = await withTls(proxyTo((await start({ trust: true })).url, 'https'));
    expect((await post(`${trusted}/leads`, lead(), V1, trusting)).status).toBe(200);

    const untrusted = await withTls(proxyTo((await start()).url, 'https'));
    const { status, json } = await post(`${untrusted}/leads`, lead(), V1, trusting);
    expect(status).toBe(403);
    expect(json.error.message).toMatch(/trust proxy.*app\.proxy/);
  });

  test('behind a proxy in the clear, text passes and no envelope goes either way', async () => {
    const { url, host } = await start({ trust: true });
    const proxy = await serve(proxyTo(url, 'http'));
    expect((await post(`${proxy}/leads`, lead(), V1)).status).toBe(403);
    host.answer = fleet;
    const { json } = await post(`${proxy}/a2a`, sending({ text: 'Hello' }), V1);
    expect(json.result.message.parts).toEqual([{ text: 'An ACP envelope was withheld.' }]);
  });

  test('localCaller names only direct callers on loopback, and none in production', async () => {
    const { url, host, log } = await start({ local: true, trust: true });
    await post(`${url}/leads`, lead());
    expect(host.calls[0].delivery.party).toBe('local');
    const proxy = await withTls(proxyTo(url, 'https'));
    expect((await post(`${proxy}/leads`, lead(), {}, trusting)).status).toBe(401);
    expect(log.join()).toContain('localCaller');

    vi.stubEnv('NODE_ENV', 'production');
    const secure = await start({ local: true }, withTls);
    expect((await post(`${secure.url}/leads`, lead(), {}, trusting)).status).toBe(401);
  });

  test('a card with an endpoint in the clear does not declare ACP', async () => {
    const { url, log } = await start({ url: 'http://dealer.example.com' });
    const { json } = await get(`${url}/.well-known/agent-card.json`, V1);
    expect(json.capabilities.extensions).toEqual([]);
    expect(log).toEqual([expect.stringContaining('https address')]);
  });
});

test('TLS: a card in the clear is refused at construction', () => {
  const { gate } = openGate();
  const card = cardAt('https://example.com', {}, [
    { url: 'http://example.com/old', protocolBinding: 'JSONRPC' },
  ]);
  expect(() => onExpress.acp(gate, { card })).toThrow('https address');
  expect(() => withAcp(gate, card, new InMemoryTaskStore(), executorOf(new Host()))).toThrow(
    'https address',
  );
});

test('TLS: withAcp rejects an envelope that a proxy took in the clear', async () => {
  const { url, host } = await mount('withAcp');
  const { json } = await post(
    `${await serve(proxyTo(url, 'http'))}/a2a`,
    sending({ data: lead() }),
    V1,
  );
  expect(json.result.task.status).toMatchObject({ state: 'TASK_STATE_REJECTED' });
  expect(host.calls).toEqual([]);
});

test('TLS: Koa on HTTP/2 gates a body of no stated length', async () => {
  const site = { host: new Host(), ...openGate() };
  const server = createSecureServer({ cert, key });
  const session = connect(
    await serve((url) => APPS.Koa({ ...site, url }), server, 'https'),
    trusting,
  );
  const ask = (envelope) =>
    json(
      session
        .request({
          ...V1,
          ':method': 'POST',
          ':path': '/leads',
          'content-type': 'application/json',
        })
        .end(JSON.stringify(envelope)),
    );
  expect(await ask(lead((envelope) => delete envelope.lead.consent))).toMatchObject({
    code: 'ACP_CONSENT_REQUIRED',
  });
  expect(await ask(lead())).toEqual({ noted: true });
  session.close();
});
