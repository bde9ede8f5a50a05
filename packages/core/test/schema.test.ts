import { readdirSync, readFileSync } from 'node:fs';
import { createGate, validate } from '@acp-gate/core';
import { canonical, checkCardParams, checkOf } from '@acp-gate/core/internal';
import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import errorSchema from '../../../schema/error.json' with { type: 'json' };
import { equal } from '../src/json.js';
import { dealer, delta, event, fleet, lead, ok, refusal, stateRequest } from './support.js';

const checkError = checkOf(errorSchema);

const nested = (levels) => JSON.parse(`${'['.repeat(levels)}${']'.repeat(levels)}`);

describe('what passes', () => {
  test.each([
    ['the sample lead', () => {}],
    ['any 1.x', (e) => Object.assign(e.acp, { version: '1.7.2' })],
    ['a null parent', (e) => Object.assign(e.acp, { parent_envelope_id: null })],
    ['source.provider', (e) => Object.assign(e, { source: { provider: 'p' } })],
    ['events[].type', (e) => e.events.push({ type: 'x', timestamp: e.acp.generated_at })],
    ['null for an optional member', (e) => Object.assign(e, { conversation: null, fleet: null })],
    ['an empty optional string', (e) => Object.assign(e.lead.contact, { email: '', phone: '' })],
    [
      'an international email',
      (e) => Object.assign(e.lead.contact, { email: 'josé@bücher.example' }),
    ],
    [
      'microseconds',
      (e) => Object.assign(e.acp, { generated_at: '2026-08-04T17:05:30.123456+00:00' }),
    ],
    ['members that are not known', (e) => Object.assign(e, { x_oem: { constructor: [1, null] } })],
    ['a NUL in a string', (e) => Object.assign(e.transaction, { id: 'a\0b', note: '\0' })],
  ])('%s, and comes back unchanged', async (_name, edit) => {
    const { send } = dealer();
    const envelope = lead(edit);
    await ok(send(envelope));
    expect((await ok(send(stateRequest(envelope)))).answer).toEqual(envelope);
  });

  test('a fleet snapshot and an inventory snapshot', () => {
    const { lead: _lead, transaction: _transaction, ...rest } = lead();
    expect(validate(fleet()).ok).toBe(true);
    expect(validate({ ...rest, inventory: { vehicles: [] } }).ok).toBe(true);
  });

  test('a delta needs only acp and source', () => {
    expect(validate(delta(lead())).ok).toBe(true);
  });
});

describe('bad input gets a code, a path and a reason, and never reaches the host', () => {
  const set = (block, values) => (e) => Object.assign(block(e), values);
  const acp = (values) => set((e) => e.acp, values);
  const top = (values) => set((e) => e, values);

  test.each([
    ['/lead/contact/email', 'format', set((e) => e.lead.contact, { email: 'zoe at example' })],
    ['/lead/consent/status', 'enum', set((e) => e.lead.consent, { status: 'yes' })],
    ['/acp/envelope_id', 'required', (e) => delete e.acp.envelope_id],
    ['/acp/protocol', 'const', acp({ protocol: 'adf' })],
    ['/acp/generated_at', 'format', acp({ generated_at: '2026-08-04T17:05:30' })],
    ['/acp/generated_at', 'pattern', acp({ generated_at: '2026-08-04T17:05:30+05' })],
    ['/acp/generated_at', 'formatMaximum', acp({ generated_at: '2999-01-01T00:00:00Z' })],
    ['/acp/parent_envelope_id', 'type', acp({ parent_envelope_id: 7 })],
    ['/source/system', 'required', top({ source: {} })],
    ['/dealership', 'required', (e) => delete e.dealership],
    ['/transaction', 'required', (e) => delete e.transaction],
    ['/events', 'type', top({ events: null })],
    ['/events/0/timestamp', 'required', (e) => delete e.events[0].timestamp],
    ['', 'oneOf', top({ inventory: {} })],
    ['/x', 'unsafeInteger', top({ x: 2 ** 53 })],
    ['/x/0', 'nonFinite', top({ x: [Number.POSITIVE_INFINITY] })],
    ['/x', 'loneSurrogate', top({ x: '\ud800' })],
    ['/x/__proto__', 'forbiddenName', top({ x: JSON.parse('{"__proto__":{}}') })],
    ['/x', 'type', top({ x: 1n })],
  ])('ACP_SCHEMA_INVALID at %j: %s', async (path, reason, edit) => {
    const onEnvelope = vi.fn();
    const { gate, send } = dealer({ onEnvelope });
    const envelope = lead();
    const { id: ref } = envelope.transaction;
    edit(envelope);

    const error = await refusal(send(envelope));
    expect(error.code).toBe('ACP_SCHEMA_INVALID');
    expect(error.details).toContainEqual({ path, reason });
    expect(checkError(error)).toEqual([]);
    expect(onEnvelope).not.toHaveBeenCalled();
    expect(await gate.find({ ref })).toEqual([]);
  });

  test.each([[null], [undefined], ['text'], [[]], [{}]])('%j is no envelope', async (document) => {
    expect((await refusal(dealer().send(document))).code).toBe('ACP_SCHEMA_INVALID');
  });

  test('another major version', async () => {
    expect(await refusal(dealer().send(lead(acp({ version: '2.0.0' }))))).toMatchObject({
      code: 'ACP_VERSION_UNSUPPORTED',
      details: [{ path: '/acp/version' }],
    });
  });

  test('a kind that is not accepted', async () => {
    const { send } = dealer({ accepts: ['snapshot'] });
    const snapshot = lead();
    await ok(send(snapshot));
    expect((await refusal(send(delta(snapshot)))).code).toBe('ACP_KIND_UNSUPPORTED');
  });

  test('64 levels pass, and more do not', async () => {
    const { send } = dealer();
    await ok(send(lead(top({ x: nested(63) }))));
    for (const levels of [64, 100_000]) {
      const error = await refusal(send(lead(top({ x: nested(levels) }))));
      expect(error.code).toBe('ACP_LIMIT_EXCEEDED');
    }
  });

  test.each([[{}], [{ transaction_ref: 'a', envelope_id: 'b' }], [{ transaction_ref: 7 }]])(
    'a state request with %j',
    async (members) => {
      const error = await refusal(dealer().send({ type: stateRequest(lead()).type, ...members }));
      expect(error.code).toBe('ACP_MESSAGE_INVALID');
      expect(error.details).not.toEqual([]);
    },
  );

  test('details stop at 20, and never quote the sender', async () => {
    const { send } = dealer();
    const many = await refusal(send(lead(top({ events: Array(50).fill({}) }))));
    expect(many.details).toHaveLength(20);
    const keyed = await refusal(send(lead(top({ x: { 'zoe@example.com': 2 ** 60 } }))));
    const named = await refusal(send(lead(top({ x: { Zoe_Quist: { tel_3125550142: 2 ** 60 } } }))));
    expect(named.details).toEqual(keyed.details);
    expect(keyed.details).toEqual([{ path: '/x', reason: 'unsafeInteger' }]);
  });
});

test('the canonical text is that of RFC 8785, as JavaScript writes it', () =>
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), (value) => {
      fc.pre(!JSON.stringify(value).includes('__proto__'));
      expect(canonical(value)).toBe(JSON.stringify(JSON.parse(canonicalize(value))));
    }),
    { seed: 8785, numRuns: 500 },
  ));

test('the card params have a schema', () => {
  const params = {
    acp_version: '1.0.0',
    schema_url: 'https://example.com/s.json',
    emits: ['delta'],
  };
  expect(checkCardParams({ ...params, accepts: ['snapshot'] })).toEqual([]);
  expect(checkCardParams({ ...params, accepts: [] })).toEqual([
    { path: '/accepts', reason: 'minItems' },
  ]);
});

describe('a schema of the host’s', () => {
  const options = {
    acpVersion: '1.2.0',
    schema: {
      $schema: 'http://json-schema.org/draft-07/schema#',
      required: ['acp'],
      properties: { deal: { properties: { price: { type: 'number' } } } },
    },
    pointers: { ref: ['/deal/no'], person: '/customer', contact: '/customer', consent: '/privacy' },
  };
  const deal = (members) => ({ acp: lead().acp, deal: { no: 'd1' }, ...members });
  const customer = { email: 'max@example.com' };

  test('says where the ref, the person and the consent are', async () => {
    const { gate, send } = dealer(options);
    expect((await refusal(send(deal({ customer })))).details).toEqual([
      { path: '/privacy/status', reason: 'required' },
    ]);
    const snapshot = deal({
      customer,
      privacy: { status: 'granted', channels: { email: 'granted' } },
    });
    const { transaction } = await ok(send(snapshot));
    expect(transaction.ref).toBe('d1');
    expect(await gate.consent.mayContact(customer, 'email')).toBe(true);

    await ok(send(delta(snapshot, { privacy: { status: 'revoked' }, events: [event('STOP')] })));
    expect(await gate.consent.mayContact(customer, 'email')).toBe(false);
  });

  test.each([
    ['/deal/price', { deal: { price: 'cheap' } }],
    ['/acp/envelope_id', { acp: { ...lead().acp, envelope_id: 5 } }],
    ['/events', { events: 'none' }],
    ['/privacy/status', { privacy: { status: 'maybe' } }],
  ])('is checked, and so are the gate’s own needs: %s', async (path, members) => {
    const { details } = await refusal(dealer(options).send(deal(members)));
    expect(details[0].path).toBe(path);
  });
});

test.each([
  [{ accepts: ['delta'] }, /recovery needs snapshots/],
  [{ emits: [] }, /recovery needs snapshots/],
  [{ acpVersion: '1.1.0' }, /Pass the schema of 1.1.0/],
  [{ schema: 'acp.json' }, /JSON Schema object/],
  [{ schema: { type: 'nothing' } }, /does not compile/],
  [{ schemaUrl: '/schema.json' }, /absolute/],
  [{ pointers: { person: '/customer' } }, /schema of your own/],
  [{ phoneRegion: 'USA' }, /two-letter/],
  [{ limits: { maxBytes: 0 } }, /positive integer/],
  [{ limits: { bytes: 1 } }, /limits takes maxBytes/],
  [{ store: 'gate.db' }, /sqliteStore/],
  [{ onEnvelop() {} }, /no option onEnvelop/],
])('wrong options throw at construction, naming the fix: %j', (options, fix) => {
  expect(() => createGate(options)).toThrow(fix);
});

test('two values are equal exactly when RFC 8785 gives them one text', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(null, 0, -0, '', '0'),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'length', 'constructor'), tie('value'), { maxKeys: 2 }),
    ),
  }));
  fc.assert(
    fc.property(value, value, (a, b) => {
      expect(equal(a, b)).toBe(canonicalize(a) === canonicalize(b));
      expect(equal(a, JSON.parse(canonicalize(a)))).toBe(true);
    }),
    { seed: 8785, numRuns: 2000 },
  );
  expect(equal({ a: undefined }, { b: undefined })).toBe(true);
});

const SCHEMAS = new URL('../../../schema/', import.meta.url);

test.each(readdirSync(SCHEMAS).filter((name) => name.endsWith('.json')))(
  '%s is a valid schema, which the gate does not check at start-up',
  (name) => {
    const schema = JSON.parse(readFileSync(new URL(name, SCHEMAS), 'utf8'));
    expect(checkOf(schema)(null)).toEqual([{ path: '', reason: 'type' }]);
    expect(() => checkOf({ ...schema, minLength: -1 })(null)).toThrow('schema is invalid');
  },
);
