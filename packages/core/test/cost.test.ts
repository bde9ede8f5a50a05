// What an envelope costs, counted in bytes through the store rather than in time.
import { sqliteStore } from '@acp-gate/core';
import { expect, test } from 'vitest';
import { dealer, delta, event, lead, ok, refusal, revised, stateRequest } from './support.js';

function metered(options) {
  const store = sqliteStore(':memory:');
  let bytes = 0;
  const counting = (step) => async (argument) => {
    const result = await step(argument);
    bytes += JSON.stringify(result).length;
    return result;
  };
  const transact = (work) =>
    store.transact(({ get, scan }) => counting(work)({ get: counting(get), scan: counting(scan) }));
  const { send } = dealer({ store: { ...store, transact }, ...options });
  const costOf = async (document) => {
    bytes = 0;
    await send(document);
    return bytes;
  };
  return { send, costOf };
}

const members = (count, value, prefix = 'k') =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${prefix}${n}`, value]));

test('an ordinary delta costs the same however long the history is', async () => {
  const { send, costOf } = metered();
  const after = async (events) => {
    let last = lead((e) => e.events.push(...Array(events).fill(event('OLD'))));
    for (let n = 0; n < Math.min(events, 200); n++) {
      await ok(send(last));
      last = delta(last, { transaction: { stage: `${n}` }, events: [event('NEW')] });
    }
    return costOf(last);
  };
  expect(await after(5000)).toBeLessThan((await after(10)) * 1.1);
});

test('a flood of emails is refused, and its opt-out costs little', async () => {
  const { send, costOf } = metered();
  const emails = Object.keys(members(2000, 0)).map((name) => `${name}@example.com`);
  const flood = (status) =>
    lead((e) => Object.assign(e.lead, { contact: { emails }, consent: { status } }));
  expect((await refusal(send(flood('granted')))).details[0].reason).toBe('maxContacts');
  expect(await costOf(flood('revoked'))).toBeLessThan(100_000);
});

test('a long name or id is not stored again for each value below it', async () => {
  const { send, costOf } = metered();
  const snapshot = lead();
  const wide = (value) => ({ ['n'.repeat(20_000)]: members(2000, value) });
  const { transaction } = await ok(send(snapshot));
  await ok(transaction.update(wide(1)));
  await ok(send(stateRequest(snapshot)));
  expect(await costOf(delta(snapshot, wide(2), { envelope_id: 'i'.repeat(256) }))).toBeLessThan(
    500_000,
  );
  expect(await costOf(revised(snapshot, (e) => Object.assign(e, wide(3))))).toBeLessThan(500_000);
});

test('removals of what was never there count against the size limit', async () => {
  const { send } = metered({ limits: { maxBytes: 20_000 } });
  const snapshot = lead();
  await ok(send(snapshot));
  const results = [];
  for (const prefix of 'abcd')
    results.push(await send(delta(snapshot, { x: members(1000, null, prefix) })));
  expect(results.at(0).ok).toBe(true);
  expect(results.at(-1).error.code).toBe('ACP_LIMIT_EXCEEDED');
});
