// Hosts as people write them: their own ways to answer, and the middleware that they already have.
import { createHash } from 'node:crypto';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { acp } from '@acp-gate/express';
import { acp as koaAcp } from '@acp-gate/koa';
import compression from 'compression';
import express5 from 'express';
import express4 from 'express4';
import Koa from 'koa';
import { describe, expect, test } from 'vitest';
import { delta, event, lead } from '../support/envelopes.js';
import { cardAt, latch, openGate, serve } from './support/agent.js';
import { byHeader } from './support/mountings.js';
import { post, V1 } from './support/wires.js';

const hash = (bytes) => createHash('sha256').update(bytes).digest('hex');
const invalid = (envelope) => ({ ...delta(envelope), events: 'secret' });
const send = (url, body) =>
  fetch(url, {
    method: 'POST',
    headers: { ...V1, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

const onExpress = (answer) => (gate, reply) =>
  express5().use(acp(gate, byHeader), compression({ threshold: 0 }), async (req, res) =>
    answer(res, JSON.stringify(await reply(req.acp))),
  );
const onKoa = (bodyOf) => (gate, reply) =>
  new Koa().use(koaAcp(gate, byHeader)).use(async (ctx) => {
    ctx.body = bodyOf(JSON.stringify(await reply(ctx.state.acp)));
  });

const ANSWERS = {
  'res.send of a string': onExpress((res, text) => res.send(text)),
  'res.send of a buffer': onExpress((res, text) => res.send(Buffer.from(text))),
  'res.end': onExpress((res, text) => res.end(text)),
  'a piped stream': onExpress((res, text) =>
    Readable.from([text.slice(0, 9), text.slice(9)]).pipe(res.type('text')),
  ),
  'server-sent events': onExpress((res, text) =>
    res.type('text/event-stream').end(`data: ${text}\n\n`),
  ),
  'ctx.body as a string': onKoa((text) => text),
  'ctx.body as a stream': onKoa((text) => Readable.from([text])),
};

test.each(Object.keys(ANSWERS))('an answer by %s is gated', async (name) => {
  const { gate } = openGate();
  const replies = [
    (delivery) => invalid(delivery.envelope),
    (delivery) => delivery.reply({ events: [event('QUOTE_SENT')] }),
  ];
  const url = await serve(() => ANSWERS[name](gate, (delivery) => replies.shift()?.(delivery)));
  expect(await (await send(url, lead())).text()).toContain('"duplicate":false');
  const snapshot = lead();
  for (const _ of ['sent', 'repeated'])
    expect(await (await send(url, snapshot)).text()).toContain('QUOTE_SENT');
});

test("an envelope in the answer to other traffic at the card's endpoint is withheld", async () => {
  const url = await serve((url) =>
    express5().use(acp(openGate().gate, { card: cardAt(url) }), (_req, res) => res.json(lead())),
  );
  expect((await post(`${url}/a2a`, {})).json).toBe('An ACP envelope was withheld.');
});

describe.each([
  ['Express 5', express5],
  ['Express 4', express4],
])('%s', (_, express) => {
  const gated = (...before) => {
    const { gate, log } = openGate({ limits: { maxBytes: 100_000 } });
    return { log, app: express().use([...before, acp(gate, byHeader)]) };
  };
  const echoHash = async (req, res) => res.send(hash(await buffer(req)));

  test("the host's own events under /tasks may be compressed", async () => {
    const url = await serve(() =>
      gated().app.get('/tasks/events', compression({ threshold: 0 }), (_req, res) =>
        res.type('text/event-stream').end('data: 1\n\n'),
      ),
    );
    expect(await (await fetch(`${url}/tasks/events`)).text()).toBe('data: 1\n\n');
  });

  test('a listener in front that keeps the raw body hears each byte once', async () => {
    const tap = (req, _res, next) => {
      req.rawBody = '';
      req.on('data', (chunk) => (req.rawBody += chunk));
      next();
    };
    const url = await serve(() =>
      gated(tap).app.use(express.json(), (req, res) =>
        res.json([hash(req.rawBody), Object.keys(req.body)]),
      ),
    );
    for (const body of [{ event: 'paid' }, { note: 'x'.repeat(90_000) }, lead()])
      expect((await post(url, body, V1)).json).toEqual([
        hash(JSON.stringify(body)),
        Object.keys(body),
      ]);
  });

  const rows = 'vin,price\n'.repeat(20_000);
  test.each([
    ['JSON Lines', '{"vin":"1"}\n'.repeat(20_000), { 'content-type': 'application/x-ndjson' }],
    ['a log', '[info] started\n'.repeat(20_000), { 'content-type': 'text/plain' }],
    ['UTF-16', Buffer.from(rows, 'utf16le'), { 'content-type': 'text/csv; charset=utf-16le' }],
    ['gzip', gzipSync(rows), { 'content-type': 'text/csv', 'content-encoding': 'gzip' }],
    [
      'long gzip',
      gzipSync(rows, { level: 0 }),
      { 'content-type': 'text/csv', 'content-encoding': 'gzip' },
    ],
    ['brotli', brotliCompressSync(rows), { 'content-type': 'text/csv', 'content-encoding': 'br' }],
  ])('an upload of %s above the limit arrives whole', async (_, body, headers) => {
    const url = await serve(() => gated().app.use(echoHash));
    expect((await post(url, body, headers)).text).toBe(hash(body));
  });

  test('JSON Lines reach their route before they end', async () => {
    const begun = latch();
    const url = await serve(() =>
      gated().app.use((req, res) => req.once('data', begun.open).on('end', () => res.end())),
    );
    const upload = request(url, { method: 'POST' });
    upload.write('{"vin":"1"}\n{"vin":"2"}\n');
    await begun.opened;
    expect(await new Promise((resolve) => upload.on('response', resolve).end())).toMatchObject({
      statusCode: 200,
    });
  });

  const padded = `${' '.repeat(200_000)}${JSON.stringify(lead())}`;
  const emptyBlocks = Buffer.from('000000ffff'.repeat(30_000), 'hex');
  const packed = gzipSync(JSON.stringify(lead()));
  test.each([
    ['blanks', padded, {}],
    ['gzip', gzipSync(padded), { 'content-encoding': 'gzip' }],
    [
      'gzip that begins with nothing',
      Buffer.concat([packed.subarray(0, 10), emptyBlocks, packed.subarray(10)]),
      { 'content-encoding': 'gzip' },
    ],
    ['UTF-16', Buffer.from(padded, 'utf16le'), { 'content-type': 'text/plain; charset=utf-16le' }],
    ['a string', JSON.stringify(`{"a":"]}",${padded.replace('{', '')}`), {}],
  ])('what may be an envelope in %s is refused above the limit', async (_, body, headers) => {
    const url = await serve(() => gated().app.use(echoHash));
    expect((await post(url, body, { 'content-type': 'text/plain', ...headers })).status).toBe(413);
  });

  test('large JSON passes if a parser in front has read it, and the log says so', async () => {
    const count = (req, res) => res.json(req.body.rows.length);
    const [before, after] = [gated(express.json({ limit: '1mb' })), gated()];
    const url = await serve(() => before.app.use(count));
    expect((await post(url, { rows })).json).toBe(rows.length);
    expect((await post(url, { ...lead(), rows }, V1)).status).toBe(413);

    const unparsed = await serve(() => after.app.use(count));
    for (const _ of [1, 2]) expect((await post(unparsed, { rows })).status).toBe(413);
    expect(after.log).toEqual([expect.stringContaining('paths')]);
  });
});
