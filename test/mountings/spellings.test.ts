// However a request is spelt, and wherever the gate stands, the host sees only what the gate has.
import { brotliCompressSync, deflateSync, gunzipSync, gzipSync } from 'node:zlib';
import * as onExpress from '@acp-gate/express';
import * as onKoa from '@acp-gate/koa';
import { a2a } from '@acp-gate/koa/a2a';
import { bodyParser } from '@koa/bodyparser';
import compression from 'compression';
import express5 from 'express';
import express4 from 'express4';
import Koa3 from 'koa';
import oldBodyParser from 'koa-bodyparser';
import compress from 'koa-compress';
import koaMount from 'koa-mount';
import Koa2 from 'koa2';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { delta, lead } from '../support/envelopes.js';
import { Host, openGate, serve } from './support/agent.js';
import { byHeader, expressRoute, koaRoute, plainHandler, sdkRoutes } from './support/mountings.js';
import { get, legacyMessage, post, rpcBody, userMessage, V1 } from './support/wires.js';

const V03 = { 'x-party': 'buyer' };
const send = (data) => rpcBody('SendMessage', { message: userMessage([{ data }]) });
const sendPart = (part) => rpcBody('SendMessage', { message: userMessage([part]) });
const sendLegacy = (part) => rpcBody('message/send', { message: legacyMessage([part]) });
const rest = (data) => ({ message: userMessage([{ data }]) });
const legacyRest = (data) => ({
  message_id: 'm1',
  role: 'ROLE_USER',
  content: [{ data: { data } }],
});
const text = (data) => JSON.stringify(send(data));
const typed = (type) => ({ ...V1, 'content-type': type });
const packed = (name, pack) => (data) => [
  '/a2a',
  pack(text(data)),
  { ...V1, 'content-encoding': name },
];

const formOf = (value, name = '') =>
  typeof value === 'object'
    ? Object.entries(value)
        .map(([key, held]) => formOf(held, name ? `${name}[${key}]` : key))
        .join('&')
    : `${encodeURIComponent(name)}=${encodeURIComponent(value)}`;

/** Each of these is as good as the plain spelling. */
const ACCEPTED = {
  'a trailing slash': (data) => ['/a2a/', send(data), V1],
  gzip: packed('gzip', gzipSync),
  deflate: packed('deflate', deflateSync),
  brotli: packed('br', brotliCompressSync),
  'UTF-16': (data) => [
    '/a2a',
    Buffer.from(text(data), 'utf16le'),
    typed('application/json; charset=utf-16le'),
  ],
  'a byte order mark': (data) => ['/a2a', `\ufeff${text(data)}`, V1],
  'duplicate keys': (data) => [
    '/a2a',
    text(data).replace('"parts":', '"parts":[{"text":"hi"}],"parts":'),
    V1,
  ],
  'an escaped key': (data) => ['/a2a', text(data).replace('"acp":', '"\\u0061cp":'), V1],
  snake_case: (data) => ['/a2a', text(data).replace('messageId', 'message_id'), V1],
  'chunks after blanks': (data) => [
    '/a2a',
    `${' '.repeat(70_000)}${text(data)}`,
    { ...typed('text/plain'), 'content-length': undefined, 'transfer-encoding': 'chunked' },
  ],
  'text/plain': (data) => ['/a2a', send(data), typed('text/plain')],
  'no content type': (data) => ['/a2a', send(data), typed(undefined)],
  "curl's default content type": (data) => [
    '/leads',
    data,
    typed('application/x-www-form-urlencoded'),
  ],
  'the type of an image': (data) => ['/leads', data, typed('image/png')],
  'a charset that lies': (data) => ['/leads', data, typed('application/json; charset=utf-16')],
  'a body that is a string': (data) => ['/a2a', JSON.stringify(text(data)), V1],
};

/** Only the SDK's Express routes take these. */
const ACCEPTED_BY_EXPRESS = {
  'upper case': (data) => ['/A2A', send(data), V1],
  'upper case on HTTP+JSON': (data) => ['/REST/Message:SEND/', rest(data), V1],
  'a tenant': (data) => ['/rest/acme/message:send', rest(data), V1],
  'a2a+json': (data) => ['/rest/message:send', rest(data), typed('application/a2a+json')],
  '`request` for `message`': (data) => [
    '/rest/v1/message:send',
    { request: legacyRest(data) },
    V03,
  ],
};

const compat = { data_part_compat: true };

const REFUSED = {
  data_part_compat: (value) => ['/a2a', sendLegacy({ data: { value }, metadata: compat }), V03],
  'data_part_compat inside an envelope': (value) => [
    '/a2a',
    sendLegacy({ data: { ...lead(), value }, metadata: compat }),
    V03,
  ],
  'text and data in one part': (data) => ['/a2a', sendPart({ text: 'hi', data }), V1],
  'a string as data': (data) => ['/a2a', send(JSON.stringify(data)), V1],
  "a part's metadata": (data) => ['/a2a', sendPart({ text: 'hi', metadata: { data } }), V1],
  'a batch': (data) => ['/a2a', [send(data)], V1],
  'another method': (data) => ['/a2a', { ...send(data), method: 'tasks/send' }, V1],
  'a call inside an envelope': (data) => ['/a2a', { ...lead(), ...send(data) }, V1],
  'both `message` and `request`': (data) => [
    '/rest/v1/message:send',
    { message: legacyRest({}), request: legacyRest(data) },
    V03,
  ],
  'blocks alone, naming the extension': ({ acp: _, ...blocks }) => [
    '/a2a',
    send(blocks),
    { ...V1, 'a2a-extensions': 'https://acpspec.org/extensions/a2a/v0.1' },
  ],
  PUT: (data) => ['/leads', data, V1, { method: 'PUT' }],
  'a form': (data) => ['/leads', formOf(data), typed('application/x-www-form-urlencoded')],
  "text/plain from another site's page": (data) => [
    '/leads',
    data,
    { ...typed('text/plain'), origin: 'https://example.net' },
  ],
};

const lenient = (express) => [
  express.urlencoded({ extended: true }),
  express.json({ type: () => true, strict: false }),
];

const expressApp = (express, before, after) => (site) => {
  const app = express().use([...before, onExpress.acp(site.gate, byHeader), ...after]);
  return sdkRoutes(app, plainHandler(site)).all('/leads', expressRoute(site.host));
};

const koaApp = (Koa, before, after) => (site) => {
  const rest = [a2a(plainHandler(site)), koaRoute(site.host)];
  return [...before, onKoa.acp(site.gate, byHeader), ...after, ...rest].reduce(
    (app, use) => app.use(use),
    new Koa(),
  );
};

const squeeze = () => compression({ threshold: 0 });
const koaSqueeze = () => compress({ threshold: 0 });

/** A parser in front may turn a spelling down before the gate sees it: `strict` is false there. */
const LAYOUTS = {
  'Express 5, parsers and compression after': {
    strict: true,
    build: expressApp(express5, [], [squeeze(), ...lenient(express5)]),
  },
  'Express 4, parsers and compression after': {
    strict: true,
    build: expressApp(express4, [], [squeeze(), ...lenient(express4)]),
  },
  'Express 5, parser and compression before': {
    build: expressApp(express5, [squeeze(), express5.json()], lenient(express5)),
  },
  'Express 4, parser and compression before': {
    build: expressApp(express4, [squeeze(), express4.json()], lenient(express4)),
  },
  'Express 5, a raw parser before': {
    build: expressApp(express5, [express5.raw({ type: () => true })], []),
  },
  'Express 5, a text parser before': {
    build: expressApp(express5, [express5.text({ type: 'text/plain' })], []),
  },
  'Express 5, under a prefix': {
    strict: true,
    prefix: '/api/v2',
    build: (site) => express5().use('/api/v2', expressApp(express5, [], [])(site)),
  },
  'Koa 3, parser and compression after': {
    strict: true,
    build: koaApp(Koa3, [], [koaSqueeze(), bodyParser()]),
  },
  'Koa 2, parser and compression after': {
    strict: true,
    build: koaApp(Koa2, [], [koaSqueeze(), oldBodyParser()]),
  },
  'Koa 3, parser and compression before': { build: koaApp(Koa3, [koaSqueeze(), bodyParser()], []) },
  'Koa 2, parser and compression before': {
    build: koaApp(Koa2, [koaSqueeze(), oldBodyParser()], []),
  },
  'Koa 3, under a prefix': {
    strict: true,
    prefix: '/api/v2',
    build: (site) => new Koa3().use(koaMount('/api/v2', koaApp(Koa3, [], [])(site))),
  },
};

describe.each(Object.keys(LAYOUTS))('%s', (name) => {
  const { build, strict, prefix = '' } = LAYOUTS[name];
  const host = new Host();
  const site = { host };
  const call = ([path, ...rest]) => post(site.url + path, ...rest);
  beforeAll(async () => {
    const { gate } = openGate();
    site.url = (await serve((url) => build({ gate, host, url: url + prefix }))) + prefix;
  });
  beforeEach(() => host.reset());

  const accepted = { ...ACCEPTED, ...(name.startsWith('Express') && ACCEPTED_BY_EXPRESS) };
  test.each(Object.keys(accepted))('gates %s', async (spelling) => {
    const unconsented = lead((envelope) => delete envelope.lead.consent);
    const refusal = await call(accepted[spelling](unconsented));
    expect(host.calls.filter(({ data }) => data?.acp)).toEqual([]);
    if (!strict) return;

    expect(refusal.text).toContain('ACP_CONSENT_REQUIRED');
    const snapshot = lead();
    await call(accepted[spelling](snapshot));
    expect(host.calls).toMatchObject([{ data: snapshot, delivery: { envelope: snapshot } }]);
  });

  test.each(Object.keys(REFUSED))('refuses %s', async (spelling) => {
    const { text } = await call(REFUSED[spelling](lead()));
    expect(text).toContain('ACP_MESSAGE_INVALID');
    expect(host.calls).toEqual([]);
  });

  test.each([
    ['JSON-RPC', (data) => ['/a2a', send(data)]],
    ['a stream', (data) => ['/a2a', { ...send(data), method: 'SendStreamingMessage' }]],
    ['HTTPS', (data) => ['/leads', data]],
  ])('gates the answer to a caller that accepts gzip, on %s', async (_, spell) => {
    const ask = async (data) => {
      const { raw, headers } = await call([...spell(data), { ...V1, 'accept-encoding': 'gzip' }]);
      return `${headers['content-encoding'] ? gunzipSync(raw) : raw}`;
    };
    host.answer = (delivery) => ({ ...delta(delivery.envelope), events: 'secret' });
    expect(await ask(lead())).toMatch(/withheld|"duplicate":false/);
    host.answer = (delivery) => delivery.reply({ ai_analysis: { summary: 'Keen.' } });
    expect(await ask(lead())).toContain('Keen.');
  });

  test('declares a schema_url that resolves', async () => {
    const card = await (await fetch(`${site.url}/.well-known/agent-card.json`)).json();
    const { schema_url } = card.capabilities.extensions[0].params;
    expect(schema_url).toBe(`${site.url}/schema/acp-v1.0.0.json`);
    expect((await get(schema_url)).json.properties).toHaveProperty('acp');
  });
});
