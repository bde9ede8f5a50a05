import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sqliteStore } from '@acp-gate/core';
import { boundaryOf } from '@acp-gate/core/internal';
import { describe, expect, test, vi } from 'vitest';
import {
  consent,
  dealer,
  delta,
  event,
  lead,
  ok,
  refusal,
  revised,
  scratch,
  stateRequest,
  typesOf,
  withdrawal,
} from './support.js';

const quoting = (delivery) =>
  delivery.reply({ transaction: { stage: 'quoted' }, events: [event('QUOTED')] });

function latch() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** A host that throws while `host.down` is set, and remembers what it was handed. */
function flakyHost() {
  const host = { down: false, deliveries: [] };
  host.onEnvelope = (delivery) => {
    host.deliveries.push(delivery);
    if (host.down) throw new Error('the CRM refused zoe@example.com');
  };
  return host;
}

test('the host gets a Delivery, and the sender a receipt', async () => {
  const { onEnvelope, deliveries } = flakyHost();
  const snapshot = lead();
  const { answer } = await ok(dealer({ onEnvelope }).send(snapshot));
  expect(answer).toEqual({
    envelope_id: snapshot.acp.envelope_id,
    transaction_ref: snapshot.transaction.id,
    duplicate: false,
  });
  expect(deliveries).toMatchObject([
    { envelope: snapshot, kind: 'snapshot', party: 'buyer', transport: 'local', redelivery: false },
  ]);
  expect(['email', 'sms', 'phone', 'status'].map(deliveries[0].consent.mayContact)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('what was acknowledged is there after a restart, in files that only their owner can read', async () => {
  const path = join(scratch(), 'state', 'gate.db');
  const onEnvelope = vi.fn();
  const snapshot = lead();
  const before = dealer({ store: sqliteStore(path), onEnvelope });
  await ok(before.send(snapshot));
  await ok(before.send(delta(snapshot, { events: [event('NEXT')] })));
  const { answer } = await ok(before.send(stateRequest(snapshot)));
  for (const file of [join(path, '..'), path, `${path}-wal`, `${path}-shm`])
    expect(statSync(file).mode & 0o077).toBe(0);
  await before.gate.close();

  const after = dealer({ store: sqliteStore(path), onEnvelope });
  expect((await ok(after.send(stateRequest(snapshot)))).answer).toEqual(answer);
  expect((await ok(after.send(snapshot))).duplicate).toBe(true);
  expect(onEnvelope).toHaveBeenCalledTimes(2);
});

describe('the same id', () => {
  test('with equal content, in any order of members, is a duplicate', async () => {
    const onEnvelope = vi.fn();
    const { send } = dealer({ onEnvelope });
    const snapshot = lead();
    await ok(send(snapshot));
    const reordered = Object.fromEntries(Object.entries(snapshot).reverse());
    expect((await ok(send(reordered))).answer).toMatchObject({ duplicate: true });
    expect(onEnvelope).toHaveBeenCalledOnce();
  });

  test('with other content is ACP_ENVELOPE_CONFLICT', async () => {
    const { send } = dealer();
    const snapshot = lead();
    await ok(send(snapshot));
    expect((await refusal(send({ ...snapshot, note: 1 }))).code).toBe('ACP_ENVELOPE_CONFLICT');
  });

  test('repeats the host’s reply while consent is unchanged, and else gets a receipt', async () => {
    const { gate, send } = dealer({ onEnvelope: quoting });
    const snapshot = lead();
    const { answer } = await ok(send(snapshot));
    expect((await ok(send(snapshot))).answer).toEqual(answer);
    await ok(gate.consent.restrict(snapshot.lead.contact, { channels: ['sms'] }));
    expect((await ok(send(snapshot))).answer).toMatchObject({ duplicate: true });
  });
});

describe('a host that fails', () => {
  test('leaves the commit standing, and gets the retry as a redelivery, once', async () => {
    const host = flakyHost();
    const { gate, send } = dealer({ onEnvelope: host.onEnvelope });
    const snapshot = lead();
    host.down = true;
    const failed = await send(snapshot);
    expect(failed).toMatchObject({ error: { code: 'ACP_UNAVAILABLE' }, retryable: true });
    expect(gate.logged).toEqual([expect.stringContaining('onEnvelope threw')]);
    expect(JSON.stringify([failed, gate.logged])).not.toContain('zoe@');
    expect((await ok(send(stateRequest(snapshot)))).answer).toEqual(snapshot);

    host.down = false;
    await ok(send(snapshot));
    await ok(send(snapshot));
    expect(host.deliveries.map(({ redelivery }) => redelivery)).toEqual([false, true]);
  });

  test('is spared the retry when consent has gone meanwhile', async () => {
    const host = flakyHost();
    const { gate, send } = dealer({ onEnvelope: host.onEnvelope });
    const [gone, narrowed] = [lead(), lead()];
    host.down = true;
    for (const snapshot of [gone, narrowed]) await refusal(send(snapshot));
    host.down = false;
    await ok(gate.consent.restrict(gone.lead.contact));
    await ok(gate.consent.restrict(narrowed.lead.contact, { channels: ['sms'] }));

    expect((await refusal(send(gone))).code).toBe('ACP_CONSENT_REQUIRED');
    await ok(send(narrowed));
    expect(host.deliveries).toHaveLength(3);
    expect(host.deliveries[2].envelope.lead.consent.channels.sms).toBe('revoked');
  });

  test('gets a withdrawal until it has heard, and then no more', async () => {
    const host = flakyHost();
    const { send } = dealer({ onEnvelope: host.onEnvelope });
    const snapshot = lead();
    await ok(send(snapshot));
    host.down = true;
    const first = withdrawal(snapshot);
    for (const attempt of [first, first]) expect((await send(attempt)).retryable).toBe(true);
    host.down = false;
    await ok(send(withdrawal(snapshot)));
    expect((await refusal(send(withdrawal(snapshot)))).code).toBe('ACP_CONSENT_REQUIRED');
    expect(host.deliveries).toHaveLength(4);
  });
});

describe('the lease', () => {
  test('keeps two copies from running at once, for longer than its own length', async () => {
    const { open, opened } = latch();
    const onEnvelope = vi.fn(() => opened);
    const { send } = dealer({ onEnvelope, limits: { leaseMs: 900 } });
    const snapshot = lead();
    const first = send(snapshot);
    expect((await send(snapshot)).retryable).toBe(true);
    await sleep(1200);
    expect((await send(snapshot)).retryable).toBe(true);
    open();
    await ok(first);
    expect(onEnvelope).toHaveBeenCalledOnce();
  });

  test('close finishes the deliveries in progress, and admits no more', async () => {
    const { open, opened } = latch();
    const { gate, send } = dealer({
      onEnvelope: (delivery) => opened.then(() => quoting(delivery)),
    });
    const first = send(lead());
    const closed = gate.close();
    expect((await send(lead())).retryable).toBe(true);
    setTimeout(open, 20);
    await closed;
    expect((await ok(first)).answer.transaction.stage).toBe('quoted');
  });
});

test('nothing that the host does to its objects changes what is stored', async () => {
  const { send } = dealer({
    async onEnvelope({ envelope, transaction }) {
      envelope.lead.consent.channels.phone = 'granted';
      (await transaction.snapshot()).events.length = 0;
      (await transaction.envelopes())[0].envelope.lead = null;
    },
  });
  const snapshot = lead();
  const mine = structuredClone(snapshot);
  const sent = send(mine);
  mine.transaction.stage = 'changed at once';
  await ok(sent);
  expect((await ok(send(stateRequest(snapshot)))).answer).toEqual(snapshot);
});

describe('a reply', () => {
  test('is in kind, and is recorded', async () => {
    const { send } = dealer({ onEnvelope: quoting });
    const snapshot = lead();
    const { answer: first, transaction } = await ok(send(snapshot));
    expect(first).toMatchObject({ lead: snapshot.lead, transaction: { stage: 'quoted' } });
    expect(first.acp.parent_envelope_id).toBeUndefined();

    const change = delta(first, { events: [event('ASKED')] });
    const { answer: second } = await ok(send(change));
    expect(second.acp.parent_envelope_id).toBe(change.acp.envelope_id);
    expect(typesOf(await transaction.snapshot()).slice(3)).toEqual(['QUOTED', 'ASKED', 'QUOTED']);
    expect(await transaction.envelopes()).toMatchObject(
      [snapshot, first, change, second].map((envelope, n) => ({
        envelope,
        party: 'buyer',
        direction: n % 2 ? 'outbound' : 'inbound',
      })),
    );
  });

  test('to a delta is a snapshot where only snapshots are emitted', async () => {
    const { send } = dealer({ onEnvelope: quoting, emits: ['snapshot'] });
    const snapshot = lead();
    await ok(send(snapshot));
    expect((await ok(send(delta(snapshot)))).answer.dealership).toEqual(snapshot.dealership);
  });

  test.each([
    [
      'a refused update',
      {},
      (d) => d.transaction.update({ dealership: null }),
      'ACP_SCHEMA_INVALID',
    ],
    ['invalid', {}, (d) => d.reply({ events: [{ no: 'type' }] }), 'ACP_SCHEMA_INVALID'],
    [
      'of a kind not emitted',
      { emits: ['snapshot'] },
      (d) => delta(d.envelope),
      'ACP_KIND_UNSUPPORTED',
    ],
    [
      'without consent',
      {},
      (d) => revised(d.envelope, (e) => delete e.lead.consent),
      'ACP_CONSENT_REQUIRED',
    ],
  ])(
    'that is %s is withheld and logged, and the delivery counts as done',
    async (_why, options, handler, code) => {
      const onEnvelope = vi.fn(handler);
      const { gate, send } = dealer({ onEnvelope, ...options });
      const snapshot = lead();
      expect((await ok(send(snapshot))).answer).toMatchObject({ duplicate: false });
      expect((await ok(send(snapshot))).answer).toMatchObject({ duplicate: true });
      expect(gate.logged).toEqual([expect.stringContaining(code)]);
      expect((await ok(send(stateRequest(snapshot)))).answer).toEqual(snapshot);
    },
  );

  test('may be the result of an update', async () => {
    const { send } = dealer({
      onEnvelope: ({ transaction }) => transaction.update({ events: [event('QUOTED')] }),
    });
    const { answer, transaction } = await ok(send(lead()));
    expect(typesOf(answer)).toEqual(['QUOTED']);
    expect((await transaction.envelopes())[1]).toMatchObject({ envelope: answer, party: 'buyer' });
  });

  test('cannot loosen consent either', async () => {
    const { send } = dealer({
      onEnvelope: (d) => d.reply(consent({ channels: { phone: 'granted' } })),
    });
    expect((await ok(send(lead()))).answer.lead.consent.channels.phone).toBe('denied');
  });

  test('is recalled only for a party, and only while consent holds', async () => {
    const { gate, send } = dealer({ onEnvelope: quoting });
    const { answer, transaction } = await ok(send(lead()));
    const recall = (party) => boundaryOf(gate).recall(answer.acp.envelope_id, party);
    expect([await recall('buyer'), await recall('rival'), await recall()]).toEqual([
      answer,
      undefined,
      undefined,
    ]);
    await ok(gate.consent.restrict(transaction.key));
    expect(await recall('buyer')).toBeUndefined();
  });
});

test('the feed holds keys in commit order, resumes from a cursor, and ends with its signal', async () => {
  const { gate, send } = dealer();
  const snapshot = lead();
  const { transaction } = await ok(send(snapshot));
  const stop = new AbortController();
  const seen = [];
  for await (const change of gate.changes({ signal: stop.signal })) {
    seen.push(change);
    if (seen.length === 2) setTimeout(() => gate.consent.erase(transaction.key), 5);
    if (change.type === 'erased') stop.abort();
  }
  expect(seen).toMatchObject([
    {
      cursor: 1,
      type: 'envelope',
      transaction: transaction.key,
      revision: 1,
      direction: 'inbound',
    },
    { cursor: 2, type: 'restricted', scopes: ['phone'], confirmed: true },
    { cursor: 3, type: 'erased', transactions: [transaction.key] },
  ]);
  expect(JSON.stringify(seen)).not.toMatch(/zoe|312555/i);

  const next = (after) => gate.changes({ after })[Symbol.asyncIterator]().next();
  expect((await next(1)).value).toEqual(seen[1]);
  await expect(next(4)).rejects.toThrow(/another store/);
});
