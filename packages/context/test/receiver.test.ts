import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createProvider } from '@acp-gate/context';
import { acpContext } from '@acp-gate/context/express';
import canonicalize from 'canonicalize';
import express from 'express';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import {
  DATA,
  failureOf,
  latch,
  listen,
  providerOptions,
  READ,
  receiverOf,
  responseWith,
  scripted,
  serve,
  stopClock,
} from './support.js';

const status =
  (code, headers = {}) =>
  (res) =>
    void res.writeHead(code, headers).end('zoe@example.com');

describe('validation', () => {
  it('MUST 4.2 validate: data that fails its schema is not used, cached or recorded', async () => {
    const bad = { data: { ...DATA, roles: 'zoe@example.com' } };
    const { url } = await scripted((_res, count) => (count === 1 ? bad : {}));
    const { receiver, records } = receiverOf(url);
    expect(await failureOf(receiver.get(READ))).toMatchObject({
      code: 'DATA_INVALID',
      retryable: false,
      message:
        'user_entitlements from identity-service: the data fails its schema: must be array (#/properties/roles/type)',
    });
    expect(records).toEqual([]);
    expect(await receiver.get(READ)).toMatchObject({ data: DATA, cached: false });
  });

  const withData = (text) => JSON.stringify(responseWith({ data: 0 })).replace(':0,', `:${text},`);

  it.each([
    [{ provider: 'analytics-service' }, 'another provider'],
    [{ context_type: 'salaries' }, 'another context type'],
    [{ protocol_version: '2' }, 'protocol_version'],
    [{ ttl_seconds: undefined }, 'ttl_seconds'],
    [{ ttl_seconds: '300' }, 'ttl_seconds'],
    [{ ttl_seconds: -1 }, 'ttl_seconds'],
    [{ timestamp: 'today' }, 'timestamp'],
    [{ data: [] }, 'data'],
    ['null', 'malformed'],
    ['<html>zoe@example.com', 'not plain JSON'],
    [Buffer.from(withData('{"user":"Zoë"}'), 'latin1'), 'UTF-8'],
    [withData('{"id":9007199254740993}'), 'send it as a string'],
    [withData(`{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`), 'deeper than 64'],
  ])('MUST 4.2 validate: a lying or malformed response is refused (%#)', async (answer, reason) => {
    const { url, requests } = await scripted(() => answer);
    const error = await failureOf(receiverOf(url).receiver.get(READ));
    expect(error).toMatchObject({ code: 'RESPONSE_INVALID', provider: READ.provider });
    expect(error.message).toContain(reason);
    expect(`${error.message} ${error.cause}`).not.toMatch(/zoe|user:42/);
    expect(requests).toHaveLength(1);
  });

  it('reads a response with a BOM, or with members that it does not know', async () => {
    const { url } = await scripted(() => `\ufeff${JSON.stringify(responseWith({ etag: 1 }))}`);
    expect((await receiverOf(url).receiver.get(READ)).data).toEqual(DATA);
  });

  async function outcomeOf(schema, data, fields?) {
    const { url } = await scripted(() => ({ data }));
    return receiverOf(url, { schema })
      .receiver.get({ ...READ, fields })
      .then(
        (context) => context.data,
        (error) => error.code,
      );
  }

  it('relaxes required only for what fields leaves out', async () => {
    expect(await outcomeOf(undefined, { roles: [] }, ['roles'])).toEqual({ roles: [] });
    expect(await outcomeOf(undefined, { roles: [] })).toBe('DATA_INVALID');
    expect(await outcomeOf(undefined, { roles: [] }, ['roles', 'user'])).toBe('DATA_INVALID');
    expect(await outcomeOf(undefined, { limits: {} }, ['limits'])).toBe('DATA_INVALID');
    expect(await outcomeOf(undefined, DATA, ['roles'])).toEqual({ roles: DATA.roles });
  });

  it('relaxes through references and unions, but not below the top level', async () => {
    const person = { required: ['id', 'name'], properties: { boss: { $ref: '#/$defs/person' } } };
    const recursive = { allOf: [{ $ref: '#/$defs/person' }], $defs: { person } };
    const boss = { id: 1, name: 'Zoë' };
    expect(await outcomeOf(recursive, { boss }, ['boss'])).toEqual({ boss });
    expect(await outcomeOf(recursive, { boss: { id: 1 } }, ['boss'])).toBe('DATA_INVALID');

    const kind = (name) => ({ required: ['kind', name], properties: { kind: { const: name } } });
    const union = { oneOf: [kind('a'), kind('b')], not: { required: ['secret'] } };
    expect(await outcomeOf(union, { kind: 'a' }, ['kind'])).toEqual({ kind: 'a' });
    expect(await outcomeOf(union, { kind: 'a' }, ['kind', 'a'])).toBe('DATA_INVALID');
  });

  const required = ['a', 'b'];

  it.each([
    { $ref: 'User', $defs: { User: { $id: 'User', required } } },
    { $ref: '#user', $defs: { user: { $anchor: 'user', required } } },
    { dependentSchemas: { a: { required } } },
    { if: { required: ['c'] }, else: { required }, not: { anyOf: [{ required: ['d'] }] } },
    { $schema: 'http://json-schema.org/draft-07/schema#', required },
  ])('relaxes required however the top level reaches it: %j', async (schema) => {
    expect(await outcomeOf(schema, { a: 1 }, ['a'])).toEqual({ a: 1 });
    expect(await outcomeOf(schema, { a: 1 }, ['a', 'b'])).toBe('DATA_INVALID');
  });

  it.each([
    'http://json-schema.org/draft-07/schema#',
    'https://json-schema.org/draft/2019-09/schema',
    'https://json-schema.org/draft/2020-12/schema',
  ])('takes schemas of %s, with formats, annotations and a shared $id', async ($schema) => {
    const properties = { day: { type: 'string', format: 'date' } };
    const schema = { $schema, $id: 'https://example.com/s', 'x-owner': 'sales', properties };
    expect(await outcomeOf(schema, { day: '2026-05-04' })).toEqual({ day: '2026-05-04' });
    expect(await outcomeOf(schema, { day: 'May' })).toBe('DATA_INVALID');
  });
});

describe('the cache', () => {
  it('MUST 4.2 TTL: data is served until ttl_seconds, and never after', async () => {
    const pass = stopClock();
    const { url, requests } = await scripted();
    const { receiver } = receiverOf(url);
    const first = await receiver.get(READ);
    expect(first.expiresAt).toBe(new Date(Date.now() + 300_000).toISOString());
    pass(299.999);
    expect(await receiver.get(READ)).toEqual({ ...first, cached: true });
    pass(0.002);
    expect((await receiver.get(READ)).cached).toBe(false);
    expect(requests).toHaveLength(2);
  });

  it('MUST 4.2 TTL: 0 means no caching', async () => {
    const { url, requests } = await scripted(() => ({ ttl_seconds: 0 }));
    const { receiver } = receiverOf(url);
    await receiver.get(READ);
    await receiver.get(READ);
    expect(requests).toHaveLength(2);
  });

  it('MUST 4.2 TTL: it counts from the start of the request', async () => {
    const pass = stopClock();
    const { receiver } = receiverOf((await scripted(() => pass(200) && {})).url);
    await receiver.get(READ);
    pass(101);
    expect((await receiver.get(READ)).cached).toBe(false);
  });

  it('MUST 4.2 TTL: a clock that is set back does not extend it', async () => {
    const pass = stopClock();
    const { receiver } = receiverOf((await scripted()).url);
    await receiver.get(READ);
    pass(-3600);
    const steady = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 301_000);
    onTestFinished(() => steady.mockRestore());
    expect((await receiver.get(READ)).cached).toBe(false);
  });

  it('MUST 4.2 TTL: a failing provider gives an error, not the expired data', async () => {
    const pass = stopClock();
    const { url } = await scripted((res, count) => (count === 1 ? {} : void res.destroy()));
    const { receiver } = receiverOf(url, { limits: { retries: 0 } });
    await receiver.get(READ);
    pass(301);
    expect(await failureOf(receiver.get(READ))).toMatchObject({
      code: 'UNAVAILABLE',
      retryable: true,
      message: expect.stringContaining('the connection failed'),
    });
  });

  it('MUST 4.2 TTL: data that expires while its RECORD is written is fetched again', async () => {
    const pass = stopClock();
    const { receiver } = receiverOf((await scripted()).url, { record: () => pass(200) });
    await receiver.get(READ);
    expect((await receiver.get(READ)).cached).toBe(false);
  });

  it('MUST 4.2 TTL: a read does not share an earlier request for uncacheable data', async () => {
    const [arrived, held] = [latch(), latch()];
    const { url, requests } = await scripted(async (_res, count) => {
      arrived.open();
      await held.opened;
      return { ttl_seconds: 0, data: { ...DATA, user: `version ${count}` } };
    });
    const { receiver } = receiverOf(url);
    const early = [receiver.get(READ), receiver.get(READ)];
    await arrived.opened;
    const late = [receiver.get(READ), receiver.get(READ)];
    held.open();
    const users = (await Promise.all([...early, ...late])).map(({ data }) => data.user);
    expect(users).toEqual(['version 1', 'version 1', 'version 2', 'version 2']);
    expect(requests).toHaveLength(2);
  });

  it('makes one request for concurrent equal reads', async () => {
    const { url, requests } = await scripted();
    const { receiver, records } = receiverOf(url);
    const orders = [
      ['user', 'roles'],
      ['roles', ' user', 'roles'],
    ];
    await Promise.all(
      Array.from({ length: 50 }, (_, i) => receiver.get({ ...READ, fields: orders[i % 2] })),
    );
    expect(requests).toHaveLength(1);
    expect(records).toHaveLength(50);
  });

  it('never gives one scope the data of another', async () => {
    const { receiver } = receiverOf(await serve());
    const awkward = fc.constantFrom('a', 'a&fields=user', 'a b', 'a+b', 'a%20b', "a'#\r\nb");
    const scopes = fc.oneof(
      awkward,
      fc.string({ unit: 'grapheme' }).map((text) => `s${text}`),
    );
    const property = fc.asyncProperty(scopes, fc.boolean(), async (scope, narrow) => {
      const { data } = await receiver.get({
        ...READ,
        scope,
        fields: narrow ? ['user'] : undefined,
      });
      expect(data).toEqual(narrow ? { user: scope } : { ...DATA, user: scope });
    });
    await fc.assert(property, { seed: 5 });
  });

  it.each([{ cacheEntries: 1 }, { cacheBytes: 300 }, { ttlSeconds: 0 }])(
    'is bounded by %o',
    async (limits) => {
      const { url, requests } = await scripted();
      const { receiver } = receiverOf(url, { limits });
      for (const scope of ['a', 'b', 'a']) await receiver.get({ ...READ, scope });
      expect(requests).toHaveLength(3);
    },
  );

  it('cuts an endless TTL to a day', async () => {
    stopClock();
    const { receiver } = receiverOf((await scripted(() => ({ ttl_seconds: 1e300 }))).url);
    expect(Date.parse((await receiver.get(READ)).expiresAt) - Date.now()).toBe(86_400_000);
  });
});

it('MUST 4.2 read-only: context cannot be modified at any depth', async () => {
  const { receiver } = receiverOf(await serve());
  for (const fields of [undefined, undefined, ['limits', 'roles']]) {
    const context = await receiver.get({ ...READ, fields });
    expect(() => context.data.roles.push('admin')).toThrow(TypeError);
    expect(() => Object.assign(context.data.limits, { discount: 99 })).toThrow(TypeError);
    expect(() => Object.assign(context.data, { extra: 1 })).toThrow(TypeError);
    expect(() => Object.assign(context, { data: {} })).toThrow(TypeError);
  }
  expect((await receiver.get(READ)).data).toEqual(DATA);
});

describe('RECORD', () => {
  function scratch() {
    const folder = mkdtempSync(join(tmpdir(), 'context-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return folder;
  }
  const linesOf = (file) => readFileSync(file, 'utf8').trimEnd().split('\n');

  it('MUST 4.2 RECORD: every consumption is recorded, cache hits too', async () => {
    stopClock();
    const { url, requests } = await scripted();
    const { receiver, records } = receiverOf(url);
    await receiver.get(READ);
    await receiver.get(READ);
    const record = {
      message_type: 'RECORD',
      receiver: 'runbook-service',
      provider: 'identity-service',
      context_type: 'user_entitlements',
      schema_version: '1.0',
      scope: 'user:42',
      fields: null,
      request_id: requests[0].headers['x-acp-request-id'],
      digest: `sha256:${createHash('sha256').update(canonicalize(DATA)).digest('hex')}`,
      timestamp: new Date().toISOString(),
    };
    expect(records).toEqual([
      { ...record, cached: false },
      { ...record, cached: true },
    ]);
  });

  it.each([
    ['throws', () => JSON.parse('')],
    ['rejects', () => Promise.reject(new Error('down'))],
    ['hangs', () => new Promise(() => {})],
  ])('MUST 4.2 RECORD: the read fails when the recorder %s', async (_name, record) => {
    const fetch = async () => Response.json(responseWith());
    const options = { record, fetch, limits: { timeoutMs: 200 } };
    const { receiver } = receiverOf('http://localhost', options);
    for (const _ of ['fetched', 'cached']) {
      expect((await failureOf(receiver.get(READ))).code).toBe('RECORD_FAILED');
    }
  });

  it('MUST 4.2 RECORD: by default each is in a private file before the read returns', async () => {
    const [folder, before] = [scratch(), process.cwd()];
    const url = await serve();
    process.chdir(folder);
    const { receiver } = receiverOf(url, { record: undefined });
    process.chdir(before);
    const file = join(folder, '.acp/context-records.jsonl');
    const scopes = Array.from({ length: 20 }, (_, i) => `line\n${i}`);
    await Promise.all(
      scopes.map(async (scope) => {
        await receiver.get({ ...READ, scope });
        expect(linesOf(file).map((line) => JSON.parse(line).scope)).toContain(scope);
      }),
    );
    expect(linesOf(file)).toHaveLength(20);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(statSync(join(folder, '.acp')).mode & 0o777).toBe(0o700);
    expect(readFileSync(join(folder, '.acp/.gitignore'), 'utf8')).toBe('*\n');
  });

  it('recovers from a file that could not be written, a torn line and a rotation', async () => {
    const blocked = join(scratch(), 'logs');
    const file = join(blocked, 'records.jsonl');
    const url = await serve();
    const { receiver } = receiverOf(url, { record: file });
    writeFileSync(blocked, '');
    expect((await failureOf(receiver.get(READ))).code).toBe('RECORD_FAILED');
    rmSync(blocked);
    await receiver.get(READ);
    renameSync(file, `${file}.1`);
    await receiver.get(READ);
    expect(linesOf(file)).toHaveLength(1);

    writeFileSync(file, '{"torn":');
    await receiverOf(url, { record: file }).receiver.get(READ);
    expect(JSON.parse(linesOf(file)[1]).scope).toBe(READ.scope);
  });
});

describe('the request', () => {
  it('signs a retry afresh, so that a lost answer does not become a replay', async () => {
    const ids = [];
    const app = express().use((req, res, next) => {
      if (ids.push(req.headers['x-acp-request-id']) === 1) res.end = () => res.destroy();
      next();
    });
    const url = await listen(app.use(acpContext(createProvider(providerOptions()))));
    const context = await receiverOf(url).receiver.get(READ);
    expect(new Set(ids).size).toBe(2);
    expect(context).toMatchObject({ data: DATA, requestId: ids[1] });
  });

  it.each([
    [400, 'BAD_REQUEST', 1],
    [401, 'UNAUTHORIZED', 1],
    [403, 'FORBIDDEN', 1],
    [404, 'NOT_FOUND', 1],
    [204, 'RESPONSE_INVALID', 1],
    [429, 'UNAVAILABLE', 3],
    [503, 'UNAVAILABLE', 3],
  ])('turns %i into %s, after %i attempts', async (answer, code, attempts) => {
    const { url, requests } = await scripted(status(answer));
    const error = await failureOf(receiverOf(url).receiver.get(READ));
    expect(error).toMatchObject({ code, message: expect.stringContaining(String(answer)) });
    expect(error.message).not.toContain('zoe');
    expect(requests).toHaveLength(attempts);
  });

  it('says that a provider is dead, and how', async () => {
    const server = express().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const { receiver } = receiverOf(`http://127.0.0.1:${server.address().port}`, {
      limits: { retries: 0 },
    });
    await once(server.close(), 'close');
    expect((await failureOf(receiver.get(READ))).message).toBe(
      'user_entitlements from identity-service: the connection failed (ECONNREFUSED)',
    );
  });

  it('does not retry before Retry-After', async () => {
    const { url, requests } = await scripted(status(429, { 'retry-after': '60' }));
    expect((await failureOf(receiverOf(url).receiver.get(READ))).code).toBe('UNAVAILABLE');
    expect(requests).toHaveLength(1);
  });

  it.each([
    ['never answers', () => undefined, undefined],
    ['stops in mid-body', (res) => void res.write('{'), undefined],
    ['is behind a fetch that ignores its signal', () => ({}), () => new Promise(() => {})],
  ])('times out on a provider that %s', async (_name, script, fetch) => {
    const { url } = await scripted(script);
    const { receiver } = receiverOf(url, { fetch, limits: { timeoutMs: 100 } });
    expect(await failureOf(receiver.get(READ))).toMatchObject({
      code: 'TIMEOUT',
      message: 'user_entitlements from identity-service: no answer in 100 ms',
    });
  });

  it('stops reading at the size limit, counted after decompression', async () => {
    const { url } = await scripted((res) => {
      res.setHeader('content-encoding', 'gzip');
      return gzipSync(' '.repeat(100_000) + JSON.stringify(responseWith()));
    });
    const { receiver } = receiverOf(url, { limits: { responseBytes: 10_000 } });
    expect((await failureOf(receiver.get(READ))).message).toContain('over 10000 bytes');
  });

  it('follows no redirect', async () => {
    const elsewhere = await scripted();
    const { url } = await scripted(status(307, { location: elsewhere.url }));
    expect((await failureOf(receiverOf(url).receiver.get(READ))).message).toContain('redirects');
    expect(elsewhere.requests).toEqual([]);
  });

  it('lets one caller leave a shared request without harm to the other', async () => {
    const [arrived, held, leaving] = [latch(), latch(), new AbortController()];
    const { url, requests } = await scripted(() => {
      arrived.open();
      return held.opened;
    });
    const { receiver, records } = receiverOf(url);
    const [first, second] = [receiver.get({ ...READ, signal: leaving.signal }), receiver.get(READ)];
    await arrived.opened;
    leaving.abort('left');
    expect(await failureOf(first)).toBe('left');
    held.open({});
    expect((await second).data).toEqual(DATA);
    expect(await failureOf(receiver.get({ ...READ, signal: leaving.signal }))).toBe('left');
    expect([requests.length, records.length]).toEqual([1, 1]);
  });

  it('drops the connection when the last caller leaves', async () => {
    const [arrived, leaving] = [latch(), new AbortController()];
    const { url } = await scripted((res, count) => (count === 1 ? arrived.open(res) : {}));
    const { receiver } = receiverOf(url, { limits: { timeoutMs: 600_000 } });
    const read = failureOf(receiver.get({ ...READ, signal: leaving.signal }));
    const closed = once(await arrived.opened, 'close');
    leaving.abort();
    await closed;
    expect((await read).name).toBe('AbortError');
    expect((await receiver.get(READ)).data).toEqual(DATA);
  });

  it.each([
    [{ provider: 'identity' }, 'providers are identity-service'],
    [{ type: '../admin' }, 'has schemas for user_entitlements'],
    [{ scopes: 'user:42' }, 'scopes is not one of'],
    [{ scope: '' }, 'scope must be'],
    [{ scope: null }, 'scope must be'],
    [{ scope: '\ud800' }, 'scope must be'],
    [{ fields: [] }, 'fields must be'],
    [{ fields: 'user' }, 'fields must be'],
    [{ fields: ['user,roles'] }, 'fields must be'],
  ])('sends nothing for %j', async (changes, reason) => {
    const { url, requests } = await scripted();
    const error = await failureOf(receiverOf(url).receiver.get({ ...READ, ...changes }));
    expect(error).toMatchObject({
      code: 'REQUEST_INVALID',
      message: expect.stringContaining(reason),
    });
    expect(requests).toEqual([]);
  });
});

describe('construction', () => {
  it('demands TLS outside loopback', () => {
    for (const host of ['example.com', '127.0.0.1.example.com', 'localhost@example.com']) {
      expect(() => receiverOf(`http://${host}`)).toThrow(/must use https/);
    }
    for (const url of ['https://example.com', 'http://localhost:1', 'http://[::1]']) {
      expect(() => receiverOf(url)).not.toThrow();
    }
  });

  it.each([
    [{ access: { url: undefined } }, /url must be a URL/],
    [{ access: { url: 'https://a:b@example.com' } }, /no credentials/],
    [{ access: { secret: 'short' } }, /secret.*32 bytes/],
    [{ access: { format: 'xml' } }, /format/],
    [{ access: { schemas: undefined } }, /schemas must be an object/],
    [{ appId: undefined }, /appId/],
    [{ record: false }, /every consumption is recorded/],
    [{ limits: { timeoutMs: 0 } }, /limits\.timeoutMs/],
    [{ limits: { timeout: 5 } }, /limits\.timeout is not one of timeoutMs/],
  ])('names the fix for %j', (options, message) => {
    expect(() => receiverOf('https://example.com', options)).toThrow(message);
  });
});
