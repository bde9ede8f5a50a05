import { validate } from '@acp-gate/core';
import { canonical } from '@acp-gate/core/internal';
import { describe, expect, test } from 'vitest';
import {
  at,
  dealer,
  delta,
  event,
  fleet,
  lead,
  ok,
  refusal,
  revised,
  stateRequest,
  typesOf,
  withdrawal,
} from './support.js';

async function held(edit, options) {
  const { gate, send } = dealer(options);
  const snapshot = lead(edit);
  const { transaction } = await ok(send(snapshot));
  const state = async (party) => (await ok(send(stateRequest(snapshot), party))).answer;
  return { gate, send, snapshot, transaction, state };
}

const stage = (value) => ({ transaction: { stage: value } });
const dated = (generated_at) => ({ generated_at });
const soon = () => new Date(Date.now() + 60_000).toISOString();

describe('the ref', () => {
  test('is transaction.id, else service_request.id, else the first envelope’s id', async () => {
    const { send } = dealer();
    const [sale, service, bare] = [lead(), fleet(), lead((e) => delete e.transaction.id)];
    expect((await ok(send(sale))).transaction.ref).toBe(sale.transaction.id);
    expect((await ok(send(service))).transaction.ref).toBe(service.service_request.id);
    expect((await ok(send(bare))).transaction.ref).toBe(bare.acp.envelope_id);
  });

  test('never changes', async () => {
    const { send, snapshot } = await held();
    expect(await refusal(send(delta(snapshot, { transaction: { id: 'other' } })))).toMatchObject({
      code: 'ACP_SCHEMA_INVALID',
      details: [{ path: '/transaction/id', reason: 'const' }],
    });
  });

  test('is carried by a built snapshot', async () => {
    const { send, snapshot, transaction } = await held((e) => delete e.transaction.id);
    await ok(send(delta(snapshot, stage('quoted'))));
    expect((await transaction.snapshot()).transaction.id).toBe(snapshot.acp.envelope_id);
  });
});

describe('a delta', () => {
  test('before its parent is ACP_PARENT_UNKNOWN, and is accepted after it', async () => {
    const { send } = dealer();
    const snapshot = lead();
    const early = delta(snapshot, stage('quoted'));
    expect(await send(early)).toMatchObject({
      error: { code: 'ACP_PARENT_UNKNOWN' },
      retryable: false,
    });
    await ok(send(snapshot));
    await ok(send(early));
  });

  test('merges as RFC 7396, and its acp and source describe itself alone', async () => {
    const { send, snapshot, state } = await held();
    const changes = {
      transaction: { trade_in: null, vehicle: { trim: 'EX' } },
      ai_analysis: { intents: [] },
    };
    await ok(send(delta(snapshot, changes)));
    const now = await state();
    expect(now.transaction.trade_in).toBeUndefined();
    expect(now.transaction.vehicle).toEqual({ ...snapshot.transaction.vehicle, trim: 'EX' });
    expect(now.ai_analysis).toEqual({ ...snapshot.ai_analysis, intents: [] });
    expect(now.source.system).toBe(snapshot.source.system);
    expect(now.acp.parent_envelope_id).toBeUndefined();
  });

  test.each([
    [{ events: null, conversation: { messages: null } }],
    [{ events: [], conversation: { messages: [] } }],
    [{ conversation: null }],
  ])('cannot remove events or messages: %j', async (changes) => {
    const { send, snapshot, state } = await held();
    await ok(send(delta(snapshot, changes)));
    const now = await state();
    expect(now.events).toEqual(snapshot.events);
    expect(now.conversation.messages).toEqual(snapshot.conversation.messages);
  });

  test('must leave a valid snapshot', async () => {
    const { send, snapshot, state } = await held();
    const error = await refusal(send(delta(snapshot, { dealership: null })));
    expect(error).toMatchObject({ code: 'ACP_SCHEMA_INVALID', details: [{ path: '/dealership' }] });
    expect(await state()).toEqual(snapshot);
  });

  test('may name any held ancestor, and one party’s apply as they arrive', async () => {
    const { send, snapshot, state } = await held();
    await ok(send(delta(snapshot, stage('second'), dated(at(900)))));
    await ok(send(delta(snapshot, stage('first'), dated(at(800)))));
    const now = await state();
    expect(now.transaction.stage).toBe('first');
    expect(now.events).toEqual(snapshot.events);
  });

  test('that is late does not add again what a snapshot has brought since its parent', async () => {
    const { send, snapshot, state } = await held();
    const first = delta(snapshot, { events: [event('A')] });
    const second = delta(first, { events: [event('B'), event('C')] });
    const third = delta(snapshot, { events: [event('A')] });
    await ok(send(revised(snapshot, (e) => e.events.push(event('A'), event('B')))));
    for (const late of [first, second, third]) await ok(send(late));
    expect(typesOf(await state()).slice(3)).toEqual(['A', 'B', 'C', 'A']);
  });

  test('that takes out the lead leaves a valid snapshot, without its consent', async () => {
    const { send, snapshot, state } = await held((e) => delete e.lead.contact);
    await ok(send(delta(snapshot, { lead: null, inventory: [] })));
    expect(validate(await state()).ok).toBe(true);
  });
});

describe('a snapshot of a held transaction', () => {
  test('replaces what its sender wrote, and removes nothing that another wrote last', async () => {
    const { send, snapshot, transaction, state } = await held();
    await ok(
      transaction.update({
        transaction: { quote: { total: '26900.00' }, trade_in: { offer: 9000 } },
      }),
    );
    await ok(
      send(
        revised(snapshot, (e) => {
          delete e.transaction.trade_in;
          delete e.ai_analysis;
          e.transaction.stage = 'negotiation';
        }),
      ),
    );
    const now = await state();
    expect(now.ai_analysis).toBeUndefined();
    expect(now.transaction).toMatchObject({ stage: 'negotiation', quote: { total: '26900.00' } });
    expect(now.transaction.trade_in).toEqual({ offer: 9000 });
  });

  test('does not undo, by repeating the old value, a write that its sender has not seen', async () => {
    const { send, snapshot, transaction, state } = await held();
    await ok(transaction.update(stage('quoted')));
    await ok(send(revised(snapshot, (e) => Object.assign(e.acp, dated(soon())))));
    expect((await state()).transaction.stage).toBe('quoted');
  });

  test('keeps held events in order, matches by content, and counts repeats', async () => {
    const { send, snapshot, state } = await held((e) =>
      Object.assign(e, { events: [event('A'), event('B')] }),
    );
    const reordered = { data: {}, timestamp: at(0), event_type: 'B' };
    await ok(
      send(
        revised(snapshot, (e) => Object.assign(e, { events: [event('C'), reordered, event('B')] })),
      ),
    );
    expect(typesOf(await state())).toEqual(['A', 'B', 'C', 'B']);
  });

  test('rolls nothing back when strictly older, but still brings its events', async () => {
    const { send, snapshot, state } = await held();
    const older = revised(snapshot, (e) => e.events.push(event('MISSED')));
    await ok(send(delta(snapshot, stage('sold'))));
    await ok(send(older));
    const now = await state();
    expect(now.transaction.stage).toBe('sold');
    expect(typesOf(now)).toContain('MISSED');
  });
});

describe('crossing writes', () => {
  test.each([
    ['ours', at(5)],
    ['theirs', soon()],
  ])('the later wins (%s), and a STATE_CONFLICT names the paths once', async (winner, date) => {
    const { send, snapshot, transaction, state } = await held();
    await ok(transaction.update({ transaction: { stage: 'ours', type: 'lease' } }));
    const crossing = delta(
      snapshot,
      { transaction: { stage: 'theirs', type: 'lease' } },
      dated(date),
    );
    await ok(send(crossing));
    await ok(send(crossing));
    const now = await state();
    expect(now.transaction.stage).toBe(winner);
    expect(now.events.slice(3)).toMatchObject([
      { event_type: 'STATE_CONFLICT', data: { paths: ['/transaction/stage'] } },
    ]);
  });

  test('a write that has seen the other is no conflict, whatever its clock says', async () => {
    const { send, transaction, state } = await held();
    const ours = await ok(transaction.update(stage('ours')));
    await ok(send(delta(ours, stage('theirs'), dated(at(5)))));
    const now = await state();
    expect(now.transaction.stage).toBe('theirs');
    expect(typesOf(now)).not.toContain('STATE_CONFLICT');
  });

  test('the gate’s events use the transaction’s spelling', async () => {
    const { send } = dealer();
    const snapshot = fleet();
    const { transaction } = await ok(send(snapshot));
    await ok(transaction.update({ service_request: { stage: 'scheduled' } }));
    await ok(send(delta(snapshot, { service_request: { stage: 'closed' } })));
    expect((await transaction.snapshot()).events.at(-1).type).toBe('STATE_CONFLICT');
  });
});

describe('a state request', () => {
  test('gets the very envelope received, where that is the whole state', async () => {
    const { send, snapshot, state } = await held();
    expect(await state()).toEqual(snapshot);
    const next = revised(snapshot, (e) => e.events.push(event('NEXT')));
    await ok(send(next));
    expect(await state()).toEqual(next);
  });

  test('else a built snapshot, by any of its ids, the same on any gate, that can be a parent', async () => {
    const { send, snapshot, state } = await held();
    const change = delta(snapshot, stage('quoted'));
    await ok(send(change));
    const built = await state();
    expect(built.acp.generated_at).toBe(change.acp.generated_at);
    expect(built.source).not.toHaveProperty('transport');

    for (const { acp } of [snapshot, change, built]) {
      const request = { type: stateRequest(snapshot).type, envelope_id: acp.envelope_id };
      expect((await ok(send(request))).answer).toEqual(built);
    }
    const other = dealer();
    for (const envelope of [snapshot, change]) await ok(other.send(envelope));
    expect(canonical((await ok(other.send(stateRequest(snapshot)))).answer)).toBe(canonical(built));

    await ok(send(delta(built, stage('sold'))));
    expect((await state()).acp.envelope_id).not.toBe(built.acp.envelope_id);
  });

  test('for nothing held is ACP_TRANSACTION_UNKNOWN', async () => {
    expect((await refusal(dealer().send(stateRequest(lead())))).code).toBe(
      'ACP_TRANSACTION_UNKNOWN',
    );
  });
});

test('a full transaction refuses more, and still takes a withdrawal', async () => {
  const { send, snapshot, state } = await held(undefined, { limits: { maxBytes: 4000 } });
  const fill = () => send(delta(snapshot, { events: [event('FILL')] }));
  while ((await fill()).ok);
  expect((await refusal(fill())).code).toBe('ACP_LIMIT_EXCEEDED');
  expect(Buffer.byteLength(canonical(await state()))).toBeLessThanOrEqual(4000);
  await ok(
    send({
      ...withdrawal(snapshot),
      events: [event('CONSENT_REVOKED', { text: 'STOP'.repeat(50) })],
    }),
  );
});

describe('the host’s own transactions', () => {
  test('open, update and envelopes', async () => {
    const { gate } = dealer();
    const { acp: _acp, source: _source, events: _events, ...blocks } = lead();
    const transaction = await ok(gate.open(blocks));
    const first = await transaction.snapshot();
    const update = await ok(transaction.update({ ...stage('quoted'), seen_at: new Date(0) }));

    expect(update).toMatchObject({
      acp: { parent_envelope_id: first.acp.envelope_id },
      seen_at: '1970-01-01T00:00:00.000Z',
    });
    expect(transaction).toMatchObject({ ref: blocks.transaction.id, revision: 2, parties: [] });
    expect((await gate.transaction(transaction.key)).revision).toBe(2);
    expect(await transaction.envelopes()).toMatchObject([
      { envelope: first, direction: 'outbound', transport: 'local', party: undefined },
      { envelope: update, time: expect.stringMatching(/Z$/) },
    ]);
  });

  test('pass the same rules', async () => {
    const { gate, transaction } = await held();
    expect((await refusal(gate.open({ dealership: {} }))).code).toBe('ACP_SCHEMA_INVALID');
    expect((await refusal(gate.open(lead((e) => delete e.lead.consent)))).code).toBe(
      'ACP_CONSENT_REQUIRED',
    );
    expect((await refusal(transaction.update({ lead: null }))).code).toBe('ACP_SCHEMA_INVALID');
    expect(await gate.transaction('no such key')).toBeUndefined();
  });

  test('updates made at once all land', async () => {
    const { transaction, state } = await held();
    await Promise.all(
      Array.from({ length: 100 }, (_, n) =>
        ok(transaction.update({ events: [event('N', { n })] })),
      ),
    );
    expect((await state()).events.slice(3).map((e) => e.data.n)).toEqual([...Array(100).keys()]);
  });

  test('an update is a snapshot where only snapshots are emitted', async () => {
    const { transaction } = await held(undefined, { emits: ['snapshot'] });
    expect(await ok(transaction.update(stage('quoted')))).toEqual(await transaction.snapshot());
  });
});
