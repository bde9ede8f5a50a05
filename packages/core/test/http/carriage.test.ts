import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lead } from '../../../../test/support/envelopes.js';
import { IN_PROCESS, V1, V03_JSON_RPC, V03_REST } from '../../src/carriage/dialect.js';
import { carriedByBody, carriedByMessage } from '../../src/carriage/inbound.js';
import { parseJson, TOO_DEEP } from '../../src/carriage/parse.js';
import { detach } from '../../src/carriage/references.js';
import { isInTheClear } from '../../src/carriage/tls.js';

const seeded = { seed: 20270104, numRuns: 200 };
const envelope = lead();
const { email } = envelope.lead.contact;

const dialect = fc.constantFrom(V1, V03_JSON_RPC, V03_REST, IN_PROCESS);
const steps = fc.array(fc.constantFrom(0, 'data', 'value', 'metadata', 'history', 'status', 'x'), {
  minLength: 1,
  maxLength: 6,
});
const wrap = (path, value) =>
  path.reduce((inner, step) => (step === 0 ? [inner] : { [step]: inner }), value);
const messageOf = (spelling, values) => ({
  [spelling.parts]: values.map((value) => spelling.data(value)),
});

test('an envelope is found at any place among unrelated parts', () => {
  const unrelated = fc.array(fc.dictionary(fc.constantFrom('a', 'source', 'type'), fc.string()));
  fc.assert(
    fc.property(dialect, unrelated, unrelated, (spelling, before, after) => {
      const message = messageOf(spelling, [...before, envelope, ...after]);
      expect(carriedByMessage({ message }, message, spelling, true)).toEqual({
        ok: true,
        value: { document: envelope, index: before.length },
      });
    }),
    seeded,
  );
});

test('a wrapped envelope is refused on the way in, and withheld on the way out', () => {
  fc.assert(
    fc.property(dialect, steps, fc.boolean(), (spelling, path, asText) => {
      const wrapped = wrap(path, asText ? JSON.stringify(envelope) : envelope);
      const message = messageOf(spelling, [wrapped]);
      expect(carriedByMessage({ message }, message, spelling, false).error.code).toBe(
        'ACP_MESSAGE_INVALID',
      );
      expect(carriedByBody(wrapped).error.details).toEqual([
        { path: `/${path.toReversed().join('/')}`, reason: 'misplaced' },
      ]);
      for (const outbound of [message, wrapped]) {
        const { value, misplaced } = detach(outbound, spelling);
        expect([misplaced, JSON.stringify(value).includes(email)]).toEqual([true, false]);
      }
    }),
    seeded,
  );
});

test('other JSON is neither refused nor copied', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(carriedByBody(value)).toEqual({ ok: true, value: undefined });
      expect(detach(value, V1).value).toBe(value);
    }),
    seeded,
  );
});

test('detaching changes no original, and filling restores all but the history', () => {
  fc.assert(
    fc.property(dialect, (spelling) => {
      const message = messageOf(spelling, [{ note: 1 }, envelope]);
      const task = { status: { message }, artifacts: [message], history: [message] };
      const before = structuredClone(task);
      const { value, slots } = detach(task, spelling);
      expect(task).toEqual(before);
      expect(JSON.stringify(value)).not.toContain(email);
      for (const slot of slots) slot.fill(slot.envelope);
      expect({ ...value, history: task.history }).toEqual(task);
      expect(JSON.stringify(value.history)).not.toContain(email);
    }),
    seeded,
  );
});

describe('a long text', () => {
  test('is not parsed when it nests too deeply', () => {
    expect(parseJson('[{"a":'.repeat(100_000))).toBe(TOO_DEEP);
  });

  test('may hold any number of brackets in its strings', () => {
    const value = ['\\', '"['.repeat(200_000)];
    expect(parseJson(JSON.stringify(value))).toEqual(value);
  });
});

test.each([
  ['https://example.com/a2a', false],
  ['http://localhost:4100', false],
  ['http://[::1]:4100', false],
  ['example.com:443', false],
  ['HTTP://example.com', true],
  ['http://127.0.0.1.example.com', true],
  ['http://localhost@example.com', true],
  ['ws://example.com', true],
])('%s is in the clear: %s', (address, expected) => {
  expect(isInTheClear(address)).toBe(expected);
});
