import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createProvider, createReplayMemory, sign } from '@acp-gate/context';
import { acpContext as forExpress } from '@acp-gate/context/express';
import { acpContext as forKoa } from '@acp-gate/context/koa';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { parse } from 'yaml';
import {
  DATA,
  listen,
  providerOptions,
  READ,
  receiverOf,
  SECRET,
  send,
  serve,
  signed,
  stopClock,
} from './support.js';

const require = createRequire(new URL('../../../test/package.json', import.meta.url));
const onExpress = (name) => (provider) =>
  require(name)()
    .use(forExpress(provider))
    .use((_req, res) => res.status(418).end());
const onKoa = (name) => (provider) =>
  new (require(name))()
    .use(forKoa(provider))
    .use((ctx) => {
      ctx.status = 418;
    })
    .callback();

const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();
const statusOf = async (url, request?) => (await send(url, request)).status;
async function allOf(response) {
  const { date: _, ...headers } = Object.fromEntries(response.headers);
  return { status: response.status, headers, body: await response.text() };
}

describe.each([
  ['Express 5', onExpress('express')],
  ['Express 4', onExpress('express4')],
  ['Koa 3', onKoa('koa')],
  ['Koa 2', onKoa('koa2')],
])('on %s', (_name, mount) => {
  const start = () => listen(mount(createProvider(providerOptions())));

  it('MUST 4.1 endpoint: GET /acp/v1/context/{context_type} gives the specified response', async () => {
    stopClock();
    const response = await send(await start());
    expect(response.status).toBe(200);
    expect(response.headers.get('content-type')).toBe('application/json; charset=utf-8');
    expect(response.headers.get('cache-control')).toBe('no-store');
    expect(await response.json()).toEqual({
      protocol_version: '1',
      provider: 'identity-service',
      context_type: 'user_entitlements',
      timestamp: new Date().toISOString(),
      schema_version: '1.0',
      data: DATA,
      ttl_seconds: 300,
    });
  });

  it('MUST 4.1 headers: a request without any one of the four is refused', async () => {
    const url = await start();
    for (const name of Object.keys(signed().headers)) {
      const request = signed();
      delete request.headers[name];
      expect(await statusOf(url, request), name).toBe(401);
    }
  });

  it('MUST 4.1 scope: the entity or filter reaches the host as it was meant', async () => {
    const url = await start();
    for (const query of ['scope=Zo%C3%AB+a%3Db%26c', 'scope=Zo%c3%ab%20a=b%26c&other=?']) {
      const { data } = await (await send(url, signed({ query }))).json();
      expect(data.user).toBe('Zoë a=b&c');
    }
    expect(await statusOf(url, signed({ query: 'scope=user:0' }))).toBe(404);
  });

  it('MUST 4.1 fields: only the listed members are sent', async () => {
    const request = signed({ query: 'scope=x&fields=roles,+limits,manager,' });
    const { data } = await (await send(await start(), request)).json();
    expect(data).toEqual({ roles: DATA.roles, limits: DATA.limits });
  });

  it('MUST 4.1 format: yaml holds the same response as json', async () => {
    stopClock();
    const url = await start();
    const json = await send(url, signed({ query: 'scope=no&format=json' }));
    const yaml = await send(url, signed({ query: 'scope=no&format=yaml' }));
    expect(yaml.headers.get('content-type')).toBe('application/yaml; charset=utf-8');
    expect(parse(await yaml.text())).toEqual(await json.json());
  });

  it('passes other paths on, and refuses other methods', async () => {
    const url = await start();
    expect((await fetch(`${url}/acp/v1/other`)).status).toBe(418);
    const { path, headers } = signed();
    const response = await fetch(url + path, { method: 'PUT', headers });
    expect([response.status, response.headers.get('allow')]).toEqual([405, 'GET']);
  });
});

describe('authentication', () => {
  it('matches the test vector of the docs, as openssl does', () => {
    const docs = readFileSync(new URL('../../../docs/context.md', import.meta.url), 'utf8');
    const [, command, vector] = /```sh\n(printf[^`]+)\n# ([\da-f]{64})\n```/.exec(docs);
    const parts = {
      provider: 'identity-service',
      type: 'user_entitlements',
      query: 'scope=user%3A42&format=json',
      timestamp: '2026-05-04T10:00:00Z',
      appId: 'runbook-service',
      requestId: 'req-0001',
    };
    expect(sign(parts, 'example-secret-of-at-least-32-bytes')).toBe(vector);
    expect(execFileSync('sh', ['-c', command], { encoding: 'utf8' })).toContain(vector);
  });

  it('refuses every wrong request with the very same answer, and tells only the log why', async () => {
    const reasons = [];
    const resolve = vi.fn(() => DATA);
    const url = await serve({ context: { resolve }, onRefusal: (r) => reasons.push(r.reason) });
    const used = signed();
    await send(url, used);
    const withHeader = (name, value, request = signed()) => ({
      ...request,
      headers: { ...request.headers, [name]: value },
    });
    const cases = [
      ['signature', { ...signed(), path: signed({ query: 'scope=user%3A43' }).path }],
      ['signature', { ...signed(), path: `${used.path}&fields=roles` }],
      ['signature', { ...signed(), path: signed({ type: 'salaries' }).path }],
      ['signature', signed({ provider: 'analytics-service' })],
      ['signature', signed({ secret: `${SECRET}!` })],
      ['signature', withHeader('X-ACP-Request-Id', 'another', used)],
      ['signature', withHeader('X-ACP-Timestamp', inSeconds(9))],
      ['signature', withHeader('X-ACP-Signature', 'hmac-sha256=')],
      ['signature', withHeader('X-ACP-Signature', `hmac-sha256=${'é'.repeat(64)}`)],
      ['app', signed({ appId: 'stranger' })],
      ['app', signed({ appId: 'constructor' })],
      ['replay', used],
      ['timestamp', signed({ timestamp: inSeconds(-400) })],
      ['timestamp', signed({ timestamp: inSeconds(400) })],
      ['timestamp', signed({ timestamp: inSeconds(0).replace('Z', '') })],
      ['timestamp', signed({ timestamp: '2026-13-45T10:00:00Z' })],
      ['headers', { path: '/acp/v1/context/no_such_type', headers: {} }],
    ];
    const answers = [];
    for (const [, request] of cases) answers.push(await allOf(await send(url, request)));

    expect(reasons).toEqual(cases.map(([reason]) => reason));
    expect(answers[0].status).toBe(401);
    expect(answers).toEqual(answers.map(() => answers[0]));
    expect(resolve).toHaveBeenCalledOnce();
  });

  it('accepts a clock that is off by 300 s either way, and no more', async () => {
    stopClock();
    const url = await serve();
    const statuses = [-300.001, -300, 300, 300.001].map((off) =>
      statusOf(url, signed({ timestamp: inSeconds(off) })),
    );
    expect(await Promise.all(statuses)).toEqual([401, 200, 200, 401]);
  });

  it('accepts timestamps, hex and paths as other platforms write them', async () => {
    stopClock();
    vi.setSystemTime('2026-05-04T10:00:00Z');
    const url = await serve();
    for (const timestamp of ['2026-05-04T10:00:00.123456+00:00', '2026-05-04T05:00:00-0500']) {
      expect(await statusOf(url, signed({ timestamp }))).toBe(200);
    }
    const request = signed({ query: '' });
    request.path += '/';
    request.headers['X-ACP-Signature'] = request.headers['X-ACP-Signature'].toUpperCase();
    expect(await statusOf(url, request)).toBe(200);
  });

  it('reads a type that the client has percent-encoded in the path', async () => {
    const url = await serve({
      apps: { 'runbook-service': { secrets: [SECRET], types: ['crm:user'] } },
      contexts: { 'crm:user': providerOptions().contexts.user_entitlements },
    });
    const { path, headers } = signed({ type: 'crm:user' });
    expect(await statusOf(url, { path: path.replace(':', '%3A'), headers })).toBe(200);
  });

  it.each([
    ['a promise', async (parts, secret) => sign(parts, secret)],
    ['an object', () => ({})],
    ['nothing', () => {}],
    ['an empty string', () => ''],
  ])('lets no one in when a sign option gives %s', async (_name, faulty) => {
    const onRefusal = vi.fn();
    const url = await serve({ sign: faulty, onRefusal });
    const request = signed();
    request.headers['X-ACP-Signature'] = `hmac-sha256=${faulty({}, 'a guess')}`;
    expect(await statusOf(url, request)).toBe(500);
    expect(onRefusal.mock.calls[0][0].cause.message).toContain('sign must return a string');
    const { receiver } = receiverOf(url, { access: { sign: faulty } });
    await expect(receiver.get(READ)).rejects.toThrow('sign must return a string');
  });

  it('answers a forbidden type exactly as one that does not exist', async () => {
    const url = await serve();
    const forbidden = await allOf(await send(url, signed({ type: 'salaries' })));
    expect(forbidden.status).toBe(403);
    expect(await allOf(await send(url, signed({ type: '__proto__' })))).toEqual(forbidden);
  });

  it("accepts each of an app's secrets and no other app's, at one cost for all callers", async () => {
    const [next, other] = ['n'.repeat(32), 'o'.repeat(32)];
    const counted = vi.fn(sign);
    const url = await serve({
      sign: counted,
      apps: {
        'runbook-service': { secrets: [SECRET, next], types: ['user_entitlements'] },
        other: { secrets: [other], types: ['user_entitlements'] },
      },
    });
    for (const [request, status] of [
      [{ secret: SECRET }, 200],
      [{ secret: next }, 200],
      [{ secret: other }, 401],
      [{ appId: 'other', secret: other }, 200],
      [{ appId: 'stranger' }, 401],
    ]) {
      counted.mockClear();
      expect(await statusOf(url, signed(request))).toBe(status);
      expect(counted).toHaveBeenCalledTimes(2);
    }
  });

  it('takes another signature recipe at both ends, and a prefix in the path', async () => {
    const other = (parts, secret) => sign({ ...parts, provider: 'v2' }, secret);
    const provider = createProvider(providerOptions({ sign: other }));
    const url = `${await listen(require('express')().use('/identity', forExpress(provider)))}/identity`;
    const { receiver } = receiverOf(`${url}/`, { access: { sign: other } });
    expect((await receiver.get(READ)).data).toEqual(DATA);
    expect(await statusOf(url)).toBe(401);
  });
});

describe('the replay memory', () => {
  it('lets one of many racing copies through, across nodes that share it', async () => {
    const replayMemory = createReplayMemory();
    const nodes = [await serve({ replayMemory }), await serve({ replayMemory })];
    const request = signed();
    const statuses = Array.from({ length: 10 }, (_, i) => statusOf(nodes[i % 2], request));
    expect((await Promise.all(statuses)).sort()).toEqual([200, ...Array(9).fill(401)]);
  });

  it('holds a request dated ahead for as long as its timestamp is good', async () => {
    const pass = stopClock();
    const url = await serve();
    const request = signed({ timestamp: inSeconds(300) });
    expect(await statusOf(url, request)).toBe(200);
    pass(600);
    expect(await statusOf(url, request)).toBe(401);
  });

  it('refuses a copy whose timestamp ran out while the memory was asked', async () => {
    const pass = stopClock();
    const remember = async () => pass(301) && 'fresh';
    expect(await statusOf(await serve({ replayMemory: { remember } }))).toBe(401);
  });

  it('refuses rather than forgets when full, and is not filled by strangers', async () => {
    const pass = stopClock();
    const url = await serve({ replayMemory: createReplayMemory({ capacity: 1 }) });
    const first = signed();
    expect(await statusOf(url, signed({ secret: 'wrong' }))).toBe(401);
    expect(await statusOf(url, first)).toBe(200);
    expect(await statusOf(url)).toBe(503);
    expect(await statusOf(url, first)).toBe(401);
    pass(601);
    expect(await statusOf(url)).toBe(200);
  });

  it('refuses when it fails, or answers anything but fresh', async () => {
    for (const remember of [() => Promise.reject(new Error('down')), async () => true]) {
      expect(await statusOf(await serve({ replayMemory: { remember } }))).toBe(503);
    }
  });

  it("does not let one app use up another's request ids", async () => {
    const app = { secrets: [SECRET], types: ['user_entitlements'] };
    const url = await serve({ apps: { a: app, b: app }, replayMemory: createReplayMemory() });
    expect(await statusOf(url, signed({ appId: 'a', requestId: '1' }))).toBe(200);
    expect(await statusOf(url, signed({ appId: 'b', requestId: '1' }))).toBe(200);
  });

  it('agrees with a plain model over any history', async () => {
    const pass = stopClock();
    const step = fc.tuple(fc.constantFrom(...'abcde'), fc.nat(4), fc.nat(2));
    const property = fc.asyncProperty(fc.array(step, { size: 'medium' }), async (steps) => {
      const memory = createReplayMemory({ capacity: 3 });
      let live = [];
      for (const [key, ttl, wait] of steps) {
        pass(wait);
        live = live.filter(({ until }) => until >= Date.now());
        const room = live.length < 3 ? 'fresh' : 'full';
        const outcome = live.some((held) => held.key === key) ? 'seen' : room;
        if (outcome === 'fresh') live.push({ key, until: Date.now() + ttl * 1000 });
        expect(await memory.remember(key, ttl)).toBe(outcome);
      }
    });
    await fc.assert(property, { seed: 5 });
  });
});

describe('what is sent', () => {
  const cyclic = { ...DATA };
  cyclic.self = cyclic;

  it.each([
    ['a wrong type', { ...DATA, roles: 'zoe@example.com' }],
    ['a fault outside the fields asked for', { ...DATA, limits: {} }],
    ['NaN', { ...DATA, score: Number.NaN }],
    ['a rounded id', { ...DATA, id: 2 ** 60 }],
    ['a BigInt', { ...DATA, id: 1n }],
    ['a Set', { ...DATA, denied: new Set(['x']) }],
    ['a forgotten await', { ...DATA, denied: Promise.resolve([]) }],
    ['an iterator', { ...DATA, denied: new Set(['x']).values() }],
    ['an invalid Date', { ...DATA, optedOutAt: new Date('yesterday') }],
    ['undefined in a list', { ...DATA, denied: [undefined] }],
    ['65 levels', { ...DATA, tree: JSON.parse('['.repeat(64) + ']'.repeat(64)) }],
    ['a cycle', cyclic],
    ['a list', [DATA]],
  ])('withholds data with %s', async (_name, data) => {
    const onRefusal = vi.fn();
    const url = await serve({ context: { resolve: () => data }, onRefusal });
    const response = await send(url, signed({ query: 'fields=roles' }));
    expect(response.status).toBe(500);
    expect(await response.json()).toEqual({
      error: { code: 'INTERNAL', message: 'The context could not be provided' },
    });
    expect(onRefusal.mock.calls[0][0].reason).toBe('data');
    expect(onRefusal.mock.calls[0][0].message).not.toContain('zoe');
  });

  it("validates data as it is sent, and leaves the host's object alone", async () => {
    const data = { ...DATA, manager: new Date(0), limits: undefined };
    const url = await serve({ context: { resolve: () => data } });
    expect((await (await send(url)).json()).data.manager).toBe('1970-01-01T00:00:00.000Z');
    expect(Object.isFrozen(data.roles)).toBe(false);
  });

  it("shows the host's exception to the console, never to the caller", async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const error = new Error('database password');
    const context = { resolve: () => Promise.reject(error) };
    const response = await send(await serve({ context, onRefusal: undefined }));
    expect(response.status).toBe(500);
    expect(await response.text()).not.toContain('password');
    expect(logged).toHaveBeenCalledWith(expect.stringContaining('user_entitlements'), error);

    const url = await serve({ context, onRefusal: () => Promise.reject(new Error('no log')) });
    expect(await statusOf(url)).toBe(500);
  });

  it.each([
    ['format=xml', 'json or yaml'],
    ['scope=a&scope=b', 'scope is given more than once'],
    ['scope=Zo%EB', 'percent-encoded UTF-8'],
    ['fields=,', 'names no field'],
    ['fields=limits.discount', 'no top-level member'],
    ['fields=constructor', 'no top-level member'],
  ])('says what is wrong with %s', async (query, reason) => {
    const response = await send(await serve(), signed({ query }));
    expect(response.status).toBe(400);
    expect((await response.json()).error.message).toContain(reason);
  });
});

describe('construction', () => {
  const app = (changes) => ({ apps: { a: { secrets: [SECRET], types: [], ...changes } } });

  it.each([
    [app({ secrets: [SECRET, 'x'.repeat(31)] }), /apps\.a\.secrets.*32 bytes/],
    [app({ secrets: [undefined] }), /apps\.a\.secrets.*openssl rand/],
    [app({ secrets: [`${SECRET}\n`] }), /white space/],
    [app({ secrets: SECRET }), /must list a secret/],
    [app({ types: ['user_entitlement'] }), /user_entitlement: add it to contexts/],
    [{ name: 'two\nlines' }, /name must be/],
    [{ apps: {} }, /at least one/],
    [{ context: { ttlSeconds: -1 } }, /ttlSeconds/],
    [{ context: { schemaVersion: 1 } }, /schemaVersion/],
    [{ context: { resolve: undefined } }, /resolve must be a function/],
    [{ context: { schema: { type: 'objekt' } } }, /schema is not a valid JSON Schema/],
    [{ context: { schema: { $ref: '#/$defs/gone' } } }, /schema is not a valid JSON Schema/],
    [{ context: { schema: { $async: true } } }, /plain JSON Schema/],
    [{ context: { schema: new (class Validator {})() } }, /plain JSON Schema/],
    [{ clockSkewSeconds: Number.NaN }, /clockSkewSeconds/],
  ])('names the fix for wrong options (%#)', (options, message) => {
    expect(() => createProvider(providerOptions(options))).toThrow(message);
  });

  it('refuses options where a provider is due', () => {
    for (const adapter of [forExpress, forKoa]) {
      expect(() => adapter(providerOptions())).toThrow(/createProvider/);
    }
  });
});
