import { join } from 'node:path';
import { sqliteStore } from '@acp-gate/core';
import { requireAcp } from '@acp-gate/express';
import { describe, expect, test } from 'vitest';
import {
  byHeader,
  dealer,
  delta,
  dropReply,
  event,
  introduced,
  kindsOf,
  lead,
  message,
  ok,
  reach,
  refusal,
  result,
  scratch,
  site,
  status,
  testGate,
} from './support.js';

const stage = (stage) => ({ transaction: { stage } });
const stageOf = async (transaction) => (await transaction.snapshot()).transaction.stage;
const task = (state, more) => ({ id: 't1', status: { state: `TASK_STATE_${state}` }, ...more });
const hang = () => {};

describe('kinds', () => {
  test('an envelope arrives as it was given, and an invalid one does not leave', async () => {
    const snapshot = lead();
    const { peer, them } = await introduced(snapshot);
    expect(them.handled).toEqual([snapshot]);
    const invalid = lead((it) => delete it.dealership);
    expect((await refusal(peer.send(invalid))).code).toBe('ACP_SCHEMA_INVALID');
    expect(them.arrived).toEqual([]);
  });

  test.each([
    ['the peer accepts', { theirs: { accepts: ['snapshot'] } }],
    ['we emit', { ours: { emits: ['snapshot'] } }],
  ])('only snapshots go when that is all that %s', async (_, options) => {
    const { peer, them, transaction } = await introduced(lead(), options);
    await ok(peer.send(await ok(transaction.update(stage('one')))));
    await ok(transaction.update(stage('two')));
    await ok(peer.sync(transaction.key));
    expect(kindsOf(them.arrived)).toEqual(['snapshot', 'snapshot']);
    expect(await stageOf(await them.find(transaction.ref))).toBe('two');
  });

  test('an endpoint without a card that refuses deltas is sent no second one', async () => {
    const gated = requireAcp(testGate({ accepts: ['snapshot'] }), byHeader);
    const url = await site((app) => app.post('/leads', gated, status(204)));
    const peer = await reach(`${url}/leads`, testGate());
    const snapshot = lead();
    await ok(peer.send(snapshot));
    expect(kindsOf((await ok(peer.send(delta(snapshot, stage('one'))))).sent)).toEqual([
      'snapshot',
    ]);
    expect(peer.accepts).toEqual(['snapshot']);
  });
});

describe('recovery', () => {
  test('an unknown parent gets one snapshot, and never the delta again', async () => {
    const { peer, them, transaction } = await introduced(lead(), { options: { retries: 1 } });
    them.start();
    them.mishaps.push((_req, _res, gate) => gate(), status(503), status(503));
    const update = await ok(transaction.update(stage('one')));
    expect(await peer.send(update)).toMatchObject({ ok: false, retryable: true });
    await ok(peer.send(update));
    await ok(peer.sync(transaction.key));
    expect(kindsOf(them.arrived)).toEqual(['delta', 'snapshot', 'snapshot', 'snapshot']);
    expect(await stageOf(await them.find(transaction.ref))).toBe('one');
  });

  test('a peer that knows no parent at all does not make us loop', async () => {
    const { peer, them, transaction } = await introduced(lead());
    const unknown = { type: 'org.acpspec.a2a.error', code: 'ACP_PARENT_UNKNOWN' };
    them.mishaps.push(...Array(5).fill(result({ message: message(unknown) })));
    await ok(transaction.update(stage('one')));
    expect(await refusal(peer.sync(transaction.key))).toEqual({
      ...unknown,
      message: '',
      details: [],
    });
    expect(kindsOf(them.arrived)).toEqual(['delta', 'snapshot']);
  });

  test('an update that the peer refuses does not hold up the one that mends it', async () => {
    const theirs = { limits: { maxDepth: 6 } };
    const { peer, them, transaction } = await introduced(lead(), { theirs });
    await ok(transaction.update({ transaction: { deep: [[[[[[[1]]]]]]] } }));
    expect((await refusal(peer.sync(transaction.key))).code).toBe('ACP_LIMIT_EXCEEDED');
    await ok(transaction.update({ transaction: { deep: null, stage: 'mended' } }));
    await ok(peer.sync(transaction.key));
    expect(await stageOf(await them.find(transaction.ref))).toBe('mended');
  });

  test('after a restart, sync sends only what was not acknowledged', async () => {
    const path = join(scratch(), 'gate.db');
    const options = { ours: { store: sqliteStore(path) }, options: { retries: 0 } };
    const { gate, peer, them, transaction } = await introduced(lead(), options);
    const updates = [];
    for (const name of ['one', 'two', 'three'])
      updates.push(await ok(transaction.update(stage(name))));
    them.mishaps.push((_req, _res, gate) => gate(), status(503));
    await refusal(peer.sync(transaction.key));
    await gate.close();

    const again = await reach(them.url, testGate({ store: sqliteStore(path) }));
    expect((await ok(again.sync(transaction.key))).sent).toEqual(updates.slice(1));
    expect((await ok(again.sync(transaction.key))).sent).toEqual([]);
  });

  test('calls that overlap, on any connection, send each update once and in order', async () => {
    const { gate, peer, them, transaction } = await introduced(lead());
    const peers = [peer, await reach(them.url, gate)];
    const [updates, calls] = [[], []];
    for (let n = 0; n < 12; n++) {
      updates.push(await ok(transaction.update(stage(`${n}`))));
      calls.push(ok(peers[n % 2].sync(transaction.key)));
    }
    await Promise.all(calls);
    expect(them.arrived).toEqual(updates);
  });

  test('a later send does not overtake a retry', async () => {
    const { peer, them, transaction } = await introduced(lead(), { options: { retryDelayMs: 40 } });
    const [one, two] = [
      await ok(transaction.update(stage('one'))),
      await ok(transaction.update(stage('two'))),
    ];
    them.mishaps.push(status(503));
    await Promise.all([ok(peer.send(one)), ok(peer.send(two))]);
    expect(them.arrived).toEqual([one, one, two]);
  });
});

describe('retries', () => {
  const rpcError = (code) => (req, res) =>
    res.json({ jsonrpc: '2.0', id: req.body.id, error: { code, message: 'zoe@example.com' } });

  test.each([
    ['a dropped reply', dropReply],
    ['a time-out', hang],
    ['a reply that stalls', (_req, res) => res.write('{')],
    ['HTTP 429', status(429)],
    ['HTTP 502', status(502)],
    ['an internal error', rpcError(-32603)],
    ['a failed task', result({ task: task('FAILED') })],
  ])('%s is tried again, and handled once', async (_, mishap) => {
    const options = { timeoutMs: 1000 };
    const { peer, them, transaction } = await introduced(lead(), { options });
    them.mishaps.push(mishap);
    const update = await ok(transaction.update(stage('one')));
    await ok(peer.send(update));
    expect(them.arrived.slice(0, 2)).toEqual([update, update]);
    expect(them.handled.slice(1)).toEqual([update]);
  });

  test.each([
    ['HTTP 401', 'ACP_UNAUTHENTICATED', status(401)],
    ['HTTP 404', 'ACP_PEER_INVALID', status(404)],
    ['HTTP 413', 'ACP_LIMIT_EXCEEDED', status(413)],
    ['an empty body', 'ACP_PEER_INVALID', status(200)],
    ['an empty result', 'ACP_PEER_INVALID', result({})],
    ['invalid params', 'ACP_PEER_INVALID', rpcError(-32602)],
    ['a rejected task', 'ACP_PEER_INVALID', result({ task: task('REJECTED') })],
    ['a task that wants a login', 'ACP_UNAUTHENTICATED', result({ task: task('AUTH_REQUIRED') })],
    ['a long Retry-After', 'ACP_UNAVAILABLE', status(503, { 'retry-after': '3600' })],
    ['an endless answer', 'ACP_LIMIT_EXCEEDED', (_req, res) => res.write(' '.repeat(500_000))],
  ])('%s is not, and the envelope stays owed', async (_, code, mishap) => {
    const ours = { limits: { maxBytes: 100_000 } };
    const { peer, them, transaction } = await introduced(lead(), { ours });
    them.mishaps.push(mishap);
    const update = await ok(transaction.update(stage('one')));
    const error = await refusal(peer.send(update));
    expect(error.code).toBe(code);
    expect(error.message).not.toContain('zoe');
    expect(them.arrived).toHaveLength(1);
    expect((await ok(peer.sync(transaction.key))).sent).toEqual([update]);
  });

  test('they are bounded', async () => {
    const { peer, them } = await introduced(lead(), { options: { retries: 2 } });
    them.mishaps.push(...Array(9).fill(status(503)));
    expect(await peer.send(lead())).toMatchObject({ ok: false, retryable: true });
    expect(them.arrived).toHaveLength(3);
  });

  test.each([
    ['a request', hang],
    ['a wait', status(503, { 'retry-after': '30' })],
  ])('a signal ends %s, and a call that waits its turn', async (_, mishap) => {
    const { peer, them, transaction } = await introduced(lead());
    const [running, waiting] = [new AbortController(), new AbortController()];
    await ok(transaction.update(stage('one')));
    them.mishaps.push(mishap);
    const [first, second] = [running, waiting].map(({ signal }) =>
      peer.sync(transaction.key, { signal }),
    );
    await expect.poll(() => them.arrived.length).toBe(1);
    waiting.abort('second');
    await expect(second).rejects.toBe('second');
    running.abort('first');
    await expect(first).rejects.toBe('first');
    expect((await ok(peer.sync(transaction.key))).sent).toHaveLength(1);
  });

  test('a closed gate gives a refusal, not an exception', async () => {
    const { gate, peer, transaction } = await introduced(lead(), { options: { retries: 0 } });
    await gate.close();
    const query = { transaction_ref: transaction.ref };
    for (const call of [peer.send(lead()), peer.sync(transaction.key), peer.state(query)]) {
      expect((await refusal(call)).code).toBe('ACP_UNAVAILABLE');
    }
  });
});

describe('replies', () => {
  test('one that was dropped comes with the retry', async () => {
    const { peer, them, transaction } = await introduced(lead());
    them.answer = (delivery) => delivery.reply(stage('quoted'));
    them.mishaps.push(dropReply);
    const { replies } = await ok(peer.send(await ok(transaction.update(stage('asked')))));
    expect(replies).toMatchObject([stage('quoted')]);
    expect(await stageOf(transaction)).toBe('quoted');
  });

  test('a running task is followed to its end, and its artifacts are read', async () => {
    const snapshot = lead();
    const [gate, reply] = [testGate(), delta(snapshot, stage('quoted'))];
    const them = await dealer();
    const done = task('COMPLETED', { artifacts: [{ artifactId: 'a', parts: [{ data: reply }] }] });
    them.mishaps.push(result({ task: task('WORKING') }), result(done));
    expect((await ok((await reach(them.url, gate)).send(snapshot))).replies).toEqual([reply]);
  });

  test('an unknown parent causes one state request', async () => {
    const { peer, them, transaction } = await introduced(lead());
    them.answer = async ({ transaction }) => {
      await transaction.update({ events: [event('UNSENT')] });
      return transaction.update(stage('quoted'));
    };
    const { replies } = await ok(peer.send(await ok(transaction.update(stage('asked')))));
    expect(kindsOf(them.arrived)).toEqual(['delta', 'request']);
    expect(kindsOf(replies)).toEqual(['snapshot']);
    expect((await transaction.snapshot()).events.at(-1)).toEqual(event('UNSENT'));
    expect(await stageOf(transaction)).toBe('quoted');
  });

  test.each([
    ['ACP_SCHEMA_INVALID', (parent) => [delta(parent, stage(7))]],
    ['ACP_MESSAGE_INVALID', (parent) => [delta(parent, stage('a')), delta(parent, stage('b'))]],
    ['ACP_CONSENT_REQUIRED', () => [lead((it) => delete it.lead.consent)]],
  ])('our gate refuses one with %s, and the delivery stands', async (code, repliesTo) => {
    const { gate, peer, them, transaction } = await introduced(lead());
    const update = await ok(transaction.update(stage('asked')));
    them.mishaps.push(result({ message: message(...repliesTo(update)) }));
    expect(await ok(peer.send(update))).toMatchObject({ replies: [], refused: [{ code }] });
    expect(await stageOf(transaction)).toBe('asked');
    expect(gate.logged.join()).toContain(code);
    expect((await ok(peer.sync(transaction.key))).sent).toEqual([]);
  });

  test('a host that throws is given the reply again', async () => {
    const seen = [];
    const onEnvelope = ({ redelivery }) => {
      if (seen.push(redelivery) === 1) throw new Error('not now');
    };
    const { peer, them, transaction } = await introduced(lead(), { ours: { onEnvelope } });
    them.answer = (delivery) => delivery.reply(stage('quoted'));
    await ok(peer.send(await ok(transaction.update(stage('asked')))));
    expect(seen).toEqual([false, true]);
    expect(them.arrived).toHaveLength(1);
  });

  test.each([
    ['returns', (delivery) => delivery.reply(stage('countered'))],
    [
      'sends by itself',
      async ({ transaction }, peer) => {
        await transaction.update(stage('countered'));
        await ok(peer.sync(transaction.key));
      },
    ],
  ])('the answer that our host %s reaches the peer', async (_, host) => {
    const ours = { onEnvelope: (delivery) => host(delivery, peer) };
    const { peer, them, transaction } = await introduced(lead(), { ours });
    them.answer = ({ envelope, reply }) =>
      envelope.transaction.stage === 'asked' && reply(stage('quoted'));
    const outcome = await ok(peer.send(await ok(transaction.update(stage('asked')))));
    expect(outcome.pending).toBe(false);
    expect(them.arrived).toMatchObject([stage('asked'), stage('countered')]);
  });

  test('two hosts that always answer are stopped, and lose nothing', async () => {
    const always = (delivery) => delivery.reply({ events: [event('AGAIN')] });
    const { gate, peer, them, transaction } = await introduced(lead(), {
      ours: { onEnvelope: always },
    });
    them.answer = always;
    const outcome = await ok(peer.send(await ok(transaction.update(stage('asked')))));
    expect(outcome.pending).toBe(true);
    expect(outcome.sent).toHaveLength(17);
    expect(gate.logged.join()).toContain('next sync');

    them.answer = () => {};
    expect(await ok(peer.sync(transaction.key))).toMatchObject({ sent: [{}], pending: false });
    const theirs = await (await them.find(transaction.ref)).snapshot();
    expect(theirs.events).toEqual((await transaction.snapshot()).events);
  });
});

describe('state', () => {
  test('a gate that has lost everything gets it back, by ref or by envelope id', async () => {
    const snapshot = lead();
    const { them } = await introduced(snapshot);
    const { envelope_id } = snapshot.acp;
    for (const query of [{ transaction_ref: snapshot.transaction.id }, { envelope_id }]) {
      const peer = await reach(them.url, testGate());
      for (const _ of ['new', 'duplicate']) {
        const state = await ok(peer.state(query));
        expect(state.snapshot).toEqual(snapshot);
        expect(state.transaction.parties).toEqual(['dealer']);
      }
    }
  });

  test('what is not a snapshot is refused', async () => {
    const snapshot = lead();
    const { peer, them } = await introduced(snapshot);
    const ask = (transaction_ref) => refusal(peer.state({ transaction_ref }));
    expect((await ask('none')).code).toBe('ACP_TRANSACTION_UNKNOWN');
    them.mishaps.push(result({ message: message(delta(snapshot)) }));
    expect((await ask(snapshot.transaction.id)).code).toBe('ACP_PEER_INVALID');
    await expect(peer.state({})).rejects.toThrow('transaction_ref');
  });
});
