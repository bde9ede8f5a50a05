import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { failureOf, READ, receiverOf, scripted, send, serve, signed } from './support.js';

const schema = { type: 'object' };
const inYaml = (url) => receiverOf(url, { schema, access: { format: 'yaml' } }).receiver;
const AWKWARD = {
  strings: ['no', 'ON', 'y', '007', '0x1F', '1e3', '1_000', '12:30', '~', 'null', '', ' a\n b\n'],
  dates: ['2026-05-04', '2026-05-04T10:00:00Z'],
  syntax: ['a: b', '# c', '*d', '!e', '\u0085\u2028\x7f\ufeff', ' 1e-7'],
  others: [0, -1.5, 1e-7, 2.5e-9, true, null, [], {}],
  no: 1,
  '007': 2,
  '1_000': 3,
  '2026-05-04': 4,
  '<<': { merged: false },
};

async function foreign(data) {
  const { url } = await scripted(
    () => `%YAML 1.1\r\n---
protocol_version: '1'
provider: identity-service
context_type: user_entitlements
timestamp: 2026-05-04T10:00:00Z
schema_version: '1.0'
ttl_seconds: 300
data: ${data}`,
  );
  return inYaml(url).get(READ);
}

it('gives the same values and digest as JSON', async () => {
  let data = {};
  const url = await serve({ context: { schema, ttlSeconds: 0, resolve: () => data } });
  const [json, yaml] = [receiverOf(url, { schema }).receiver, inYaml(url)];
  const carried = (_key, value) => (Math.abs(value) > 2 ** 52 ? 0 : value);
  const values = fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' });
  const property = fc.asyncProperty(values, async (value) => {
    data = JSON.parse(JSON.stringify({ value }, carried));
    const [a, b] = await Promise.all([json.get(READ), yaml.get(READ)]);
    expect(JSON.stringify(a.data)).toBe(JSON.stringify(data));
    expect(JSON.stringify(b.data)).toBe(JSON.stringify(data));
    expect(b.digest).toBe(a.digest);
  });
  const examples = [AWKWARD, JSON.parse('{"__proto__":{"a":1}}'), { ['k'.repeat(2000)]: 1e-7 }];
  await fc.assert(property, { seed: 5, examples: examples.map((example) => [example]) });
});

it('is written so that a YAML 1.1 reader finds the same values', async () => {
  const url = await serve({ context: { schema, resolve: () => AWKWARD } });
  const text = await (await send(url, signed({ query: 'format=yaml' }))).text();
  expect(parse(text, { version: '1.1' }).data).toEqual(AWKWARD);
  // Stricter 1.1 readers, such as PyYAML, need these two as well.
  expect(text).toMatch(/- 1\.0?e-7\n/);
  expect(text).toMatch(/^[\n -~]+$/);
});

it("reads another provider's bare scalars as JSON would hold them", async () => {
  const { data } = await foreign(
    '{ country: no, agent: 007, day: 2026-05-04, at: 12:30, 010: [7, -0.5, 1e3, true, null] }',
  );
  expect(data).toEqual({
    country: 'no',
    agent: '007',
    day: '2026-05-04',
    at: '12:30',
    '010': [7, -0.5, 1000, true, null],
  });
});

it("applies another provider's aliases and merge keys", async () => {
  const { data } = await foreign('{ base: &b { sms: denied }, copy: *b, zoe: { <<: *b, id: 1 } }');
  expect(data.copy).toEqual({ sms: 'denied' });
  expect(data.zoe).toEqual({ sms: 'denied', id: 1 });
});

const tenfold = (i) => `a${i + 1}: &a${i + 1} [${Array(10).fill(`*a${i}`)}]`;

it.each([
  ['a tag', '{ a: !!binary aGk= }'],
  ['a cycle', '&a { a: *a }'],
  ['aliases that multiply', `{ a0: &a0 [x], ${Array.from({ length: 9 }, (_, i) => tenfold(i))} }`],
  ['a key given twice', '{ a: 1, a: 2 }'],
  ['a second document', '{}\n---\n{}'],
  ['a list as a key', '{ [a]: b }'],
  ['a long id as a bare key', '{ 9007199254740993: a }'],
  ['a long id', '{ id: 9007199254740993 }'],
])('refuses %s, rather than guess', async (_name, data) => {
  expect((await failureOf(foreign(data))).code).toBe('RESPONSE_INVALID');
});
