// What is not ACP goes through as if the gate were not there.
import { createHmac, randomBytes } from 'node:crypto';
import { Agent, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import * as onExpress from '@acp-gate/express';
import * as onKoa from '@acp-gate/koa';
import { bodyParser } from '@koa/bodyparser';
import compression from 'compression';
import express5 from 'express';
import express4 from 'express4';
import Koa3 from 'koa';
import Koa2 from 'koa2';
import multer from 'multer';
import { describe, expect, test } from 'vitest';
import { lead } from '../support/envelopes.js';
import { Host, latch, openGate, serve } from './support/agent.js';
import { byHeader, mount, plainHandler, sdkRoutes } from './support/mountings.js';
import { get, openStream, post, rpc, rpcBody, userMessage, V1 } from './support/wires.js';

const sign = (bytes) => createHmac('sha256', 'test-key').update(bytes).digest('hex');
const WEBHOOK = '{ "event": "paid",\n  "settings": { "acp": "on" }, "total": 1.50 }';
const hello = () => ({ message: userMessage([{ text: 'Hello' }]) });

describe.each([
  ['Express 5', express5],
  ['Express 4', express4],
])('%s', (_, express) => {
  const gated = (options) =>
    express().use(onExpress.acp(openGate().gate, { ...byHeader, ...options }));

  test('a signed webhook has its raw bytes, through any parser', async () => {
    const verify = (req, _res, bytes) => Object.assign(req, { bytes });
    const url = await serve(() =>
      gated()
        .post('/raw', express.raw({ type: '*/*' }), (req, res) => res.send(sign(req.body)))
        .post('/verify', express.json({ verify }), (req, res) => res.send(sign(req.bytes)))
        .post('/stream', async (req, res) => res.send(sign(await buffer(req)))),
    );
    for (const path of ['/raw', '/verify', '/stream']) {
      expect((await post(url + path, WEBHOOK)).text).toBe(sign(WEBHOOK));
    }
    const packed = gzipSync(WEBHOOK);
    expect((await post(`${url}/stream`, packed, { 'content-encoding': 'gzip' })).text).toBe(
      sign(packed),
    );
    const chunked = { 'content-length': undefined, 'transfer-encoding': 'chunked' };
    expect((await post(`${url}/raw`, '', chunked)).text).toBe(sign(''));
  });

  test('a multipart upload above the limit arrives whole', async () => {
    const url = await serve(() =>
      gated().post('/photos', multer().single('photo'), (req, res) =>
        res.send(sign(req.file.buffer)),
      ),
    );
    const photo = randomBytes(9 * 1024 * 1024);
    const body = new FormData();
    body.set('photo', new Blob([photo]), 'car.jpg');
    expect(await (await fetch(`${url}/photos`, { method: 'POST', body })).text()).toBe(sign(photo));
  });

  test('an upload reaches its route before it ends', async () => {
    const begun = latch();
    const url = await serve(() =>
      gated().post('/upload', (req, res) =>
        req.once('data', begun.open).on('end', () => res.end('done')),
      ),
    );
    const upload = request(`${url}/upload`, {
      method: 'POST',
      headers: { 'content-type': 'text/csv' },
    });
    upload.write('"vin","price"\n');
    await begun.opened;
    const response = await new Promise((resolve) => upload.on('response', resolve).end('1,2\n'));
    expect(`${await buffer(response)}`).toBe('done');
  });

  test('a body that the host never reads does not block the connection', async () => {
    const url = await serve(() => gated().use((_req, res) => res.end('ok')));
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    for (let round = 0; round < 3; round++) {
      expect(
        (await post(url, Buffer.alloc(500_000), { 'content-type': 'image/png' }, { agent })).text,
      ).toBe('ok');
    }
    agent.destroy();
  });

  test("a form, and the host's own /tasks routes, work as before", async () => {
    const sent = latch();
    const url = await serve(() =>
      gated()
        .post('/form', express.urlencoded({ extended: true }), (req, res) => res.json(req.body))
        .get('/tasks', (_req, res) =>
          res
            .status(203)
            .set('x-total', '1')
            .json([{ id: 1 }]),
        )
        .get('/tasks/export', (_req, res) => {
          res.type('csv').write('id\n');
          void sent.opened.then(() => res.end('1\n'));
        }),
    );
    const form = { 'content-type': 'application/x-www-form-urlencoded' };
    expect((await post(`${url}/form`, 'acp=1&a[b]=2', form)).json).toEqual({
      acp: '1',
      a: { b: '2' },
    });
    const list = await get(`${url}/tasks`);
    expect(list).toMatchObject({ status: 203, headers: { 'x-total': '1' }, json: [{ id: 1 }] });
    expect((await get(`${url}/tasks`, { 'if-none-match': list.headers.etag })).status).toBe(304);
    const download = await fetch(`${url}/tasks/export`);
    sent.open();
    expect(await download.text()).toBe('id\n1\n');
  });

  test('paths narrows what the gate looks at', async () => {
    const url = await serve(() =>
      gated({ paths: ['/a2a'] }).use(express.json(), (req, res) => res.json({ gated: !!req.acp })),
    );
    expect((await post(`${url}/archive`, lead(), V1)).json).toEqual({ gated: false });
    expect((await post(`${url}/a2a-old`, lead(), V1)).json).toEqual({ gated: false });
    expect((await post(`${url}/A2A/x`, lead(), V1)).json).toEqual({ gated: true });
  });

  test('an answer that holds no envelope stays compressed', async () => {
    const url = await serve((url) =>
      sdkRoutes(
        gated().use(compression({ threshold: 0 })),
        plainHandler({ url, host: new Host() }),
      ),
    );
    const { headers } = await post(`${url}/a2a`, rpcBody('SendMessage', hello()), {
      ...V1,
      'accept-encoding': 'gzip',
    });
    expect(headers['content-encoding']).toBe('gzip');
  });
});

test.each([
  ['Koa 3', Koa3],
  ['Koa 2', Koa2],
])('%s: a signed webhook and an upload have their raw bytes', async (_, Koa) => {
  const url = await serve(() =>
    new Koa()
      .use(onKoa.acp(openGate().gate))
      .use(bodyParser())
      .use(async (ctx) => {
        ctx.body = sign(ctx.request.rawBody ?? (await buffer(ctx.req)));
      }),
  );
  expect((await post(url, WEBHOOK)).text).toBe(sign(WEBHOOK));
  const upload = Buffer.concat([Buffer.from('--b\r\n'), randomBytes(9 * 1024 * 1024)]);
  expect(
    (await post(url, upload, { 'content-type': 'multipart/form-data; boundary=b' })).text,
  ).toBe(sign(upload));
});

const AGENTS = [
  'Express 5',
  'Express 4',
  'Koa 3',
  'Koa 2',
  'withAcp',
  'stacked on Express',
  'stacked on Koa',
];

test.each(AGENTS)('%s: a streamed reply is not held back', async (name) => {
  const { url, host } = await mount(name);
  const read = latch();
  host.script = async (publish) => {
    publish.task();
    await read.opened;
    publish.status('COMPLETED', [{ text: 'Done.' }]);
  };
  for (const params of [hello(), { message: userMessage([{ data: lead() }]) }]) {
    Object.assign(read, latch());
    const stream = await openStream(url, 'SendStreamingMessage', params);
    expect(await stream.next()).toHaveProperty('task');
    read.open();
    expect(await stream.rest()).toMatchObject([
      { statusUpdate: { status: { state: 'TASK_STATE_COMPLETED' } } },
    ]);
  }
});

test.each([...AGENTS, 'Express 4 with SDK 0.3', 'onEnvelope on Express', 'onEnvelope on Koa'])(
  '%s: malformed JSON-RPC gets -32700',
  async (name) => {
    const { url } = await mount(name);
    expect((await post(`${url}/a2a`, '{"jsonrpc": "2.0", ', V1)).json.error.code).toBe(-32700);
  },
);

test.each(['onEnvelope on Express', 'onEnvelope on Koa'])(
  '%s: a text is an unsupported operation',
  async (name) => {
    const { url } = await mount(name);
    expect(await rpc(url, 'SendMessage', hello())).toMatchObject({
      id: 7,
      error: { code: -32004 },
    });
    expect((await post(`${url}/elsewhere`, {})).status).toBe(404);
  },
);
