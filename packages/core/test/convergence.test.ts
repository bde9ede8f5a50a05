import { createGate, sqliteStore } from '@acp-gate/core';
import { boundaryOf, canonical } from '@acp-gate/core/internal';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { blocksOf, event, lead, ok, typesOf } from './support.js';

const runs = { seed: 20270102, numRuns: Number(process.env.RUNS ?? 120) };
const silent = { warn() {}, error() {} };

// Ids settle ties, so they must not be random for a seed to mean anything.
vi.mock('node:crypto', async (original) => {
  let serial = 0;
  const randomUUID = () => `${++serial}`.padStart(12, '0');
  return { ...(await original()), randomUUID };
});

// The clock stands still unless a step moves it, so that writes also cross within a millisecond.
vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2027, 0, 2) });

const { patch } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 2 }, fc.constantFrom(1, 2, 3, null, null, [1]), tie('patch')),
  patch: fc.dictionary(fc.constantFrom('a', 'b'), tie('value'), { noNullPrototype: true }),
}));

function side(name, other, options) {
  const self = { name, other, replies: [] };
  const onEnvelope = (delivery) => self.replies.length > 0 && delivery.reply(self.replies.pop());
  self.start = () => {
    self.gate = createGate({
      store: sqliteStore(':memory:'),
      logger: silent,
      onEnvelope,
      ...options,
    });
  };
  self.find = async (ref) => (await self.gate.find({ party: other, ref }))[0];
  self.start();
  return self;
}

async function pair(options = {}) {
  const sides = [side('a', 'b', options), side('b', 'a', options)];
  const snapshot = lead((e) => {
    e.acp.envelope_id = 'acp_first';
    e.transaction.id = 'txn';
  });
  const ref = snapshot.transaction.id;
  await ok(boundaryOf(sides[0].gate).emit(snapshot, { party: 'b', transport: 'local' }));
  await ok(sides[1].gate.receive(snapshot, { party: 'a' }));
  const states = () =>
    Promise.all(
      sides.map(async (one) => {
        const { events, ...values } = blocksOf(await (await one.find(ref)).snapshot());
        return { values, events };
      }),
    );
  return { sides, ref, states, close: () => Promise.all(sides.map(({ gate }) => gate.close())) };
}

/** What the client does, over a network that may drop the answer to the nth envelope. */
async function sync(from, to, ref, { drop = -1, recover = false } = {}) {
  const boundary = boundaryOf(from.gate);
  const transaction = await from.find(ref);
  if (!transaction) return 0;
  const { accepts } = boundaryOf(to.gate).settings;
  const peer = { party: to.name, transport: 'local', accepts, recover };
  const owed = await ok(boundary.owed(transaction.key, peer));
  for (const [index, envelope] of owed.entries()) {
    const result = await to.gate.receive(envelope, { party: from.name });
    if (index === drop) return 1;
    if (result.error?.code === 'ACP_PARENT_UNKNOWN') return sync(from, to, ref, { recover: true });
    const { answer } = await ok(result);
    await ok(boundary.acknowledge(envelope.acp.envelope_id, to.name));
    const reply = answer.acp && (await from.gate.receive(answer, { party: to.name }));
    if (reply?.error?.code === 'ACP_PARENT_UNKNOWN') {
      const request = { type: 'org.acpspec.a2a.state_request', transaction_ref: ref };
      const state = await ok(to.gate.receive(request, { party: from.name }));
      await ok(from.gate.receive(state.answer, { party: to.name }));
    } else if (reply) await ok(reply);
  }
  return owed.length;
}

async function settle([a, b], ref) {
  for (const one of [a, b]) one.replies.length = 0;
  for (let round = 0; round < 12; round++) {
    if ((await sync(a, b, ref)) + (await sync(b, a, ref)) === 0) return;
  }
  throw new Error('the gates never stop talking');
}

test('two gates that exchange crossing deltas end with the same values', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(1), fc.option(patch, { freq: 3 })), { maxLength: 24, size: 'max' }),
      async (steps) => {
        const { sides, ref, states, close } = await pair();
        const inFlight = [[], []];
        const deliver = (from) =>
          ok(sides[1 - from].gate.receive(inFlight[from].shift(), { party: sides[from].name }));

        for (const [from, quote] of steps) {
          const transaction = await sides[from].find(ref);
          if (quote) inFlight[from].push(await ok(transaction.update({ transaction: { quote } })));
          else if (inFlight[from].length > 0) await deliver(from);
        }
        for (const from of [0, 1]) while (inFlight[from].length > 0) await deliver(from);

        const [a, b] = await states();
        expect(a.values).toEqual(b.values);
        await close();
      },
    ),
    runs,
  ));

const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ side: fc.nat(1), wait: fc.constant(50) }) },
  { weight: 4, arbitrary: fc.record({ side: fc.nat(1), update: patch }) },
  { weight: 2, arbitrary: fc.record({ side: fc.nat(1), reply: patch }) },
  { weight: 4, arbitrary: fc.record({ side: fc.nat(1), drop: fc.integer({ min: -2, max: 1 }) }) },
  { weight: 1, arbitrary: fc.record({ side: fc.nat(1), ask: fc.constant(true) }) },
);

async function converse(steps, options, loseStoreAt = -1) {
  const { sides, ref, states, close } = await pair(options);
  const written = [];
  for (const [n, { side: index, update, reply, drop, ask, wait }] of steps.entries()) {
    const [self, other] = [sides[index], sides[1 - index]];
    if (n === loseStoreAt) {
      await sides[1].gate.close();
      sides[1].start();
      written.length = 0;
    }
    const changes = { transaction: { quote: update ?? reply }, events: [event('STEP', { n })] };
    const transaction = await self.find(ref);
    if (update && transaction) written.push(n) && (await ok(transaction.update(changes)));
    if (wait) vi.advanceTimersByTime(wait);
    if (reply) self.replies.push(changes);
    if (drop !== undefined) await sync(self, other, ref, { drop });
    if (ask) {
      const request = { type: 'org.acpspec.a2a.state_request', transaction_ref: ref };
      const state = await other.gate.receive(request, { party: self.name });
      if (state.ok) await ok(self.gate.receive(state.value.answer, { party: other.name }));
    }
  }
  // A side that has lost its store hears of the transaction again with the next update.
  await ok((await sides[0].find(ref)).update({ events: [event('LAST')] }));
  await settle(sides, ref);
  const [a, b] = await states();
  await close();

  const numbers = a.events.filter((e) => e.event_type === 'STEP').map((e) => e.data.n);
  expect(numbers).toEqual(expect.arrayContaining(written));
  expect(new Set(numbers).size).toBe(numbers.length);
  expect(a.events.map(canonical).sort()).toEqual(b.events.map(canonical).sort());
  return [a, b];
}

const conversation = fc.array(step, { maxLength: 24, size: 'max' });

test('replies, dropped answers and state requests leave both gates alike', () =>
  fc.assert(
    fc.asyncProperty(conversation, async (steps) => {
      const [a, b] = await converse(steps);
      expect(a.values).toEqual(b.values);
    }),
    runs,
  ));

test('a gate that loses its store ends alike too', () =>
  fc.assert(
    fc.asyncProperty(conversation, fc.nat(12), async (steps, at) => {
      const [a, b] = await converse(steps, {}, at);
      expect(a.values).toEqual(b.values);
    }),
    runs,
  ));

test('gates that speak only snapshots lose neither side’s update', async () => {
  const { sides, ref, states, close } = await pair({ accepts: ['snapshot'], emits: ['snapshot'] });
  await ok((await sides[1].find(ref)).update({ transaction: { stage: 'quoted' } }));
  await ok((await sides[0].find(ref)).update({ transaction: { type: 'lease' } }));
  await settle(sides, ref);
  for (const { values } of await states()) {
    expect(values.transaction).toMatchObject({ stage: 'quoted', type: 'lease' });
  }
  await close();
});

test('a crossing that both gates see is recorded once on each', async () => {
  const { sides, ref, states, close } = await pair();
  const [first, second] = await Promise.all(
    sides.map(async (one) =>
      ok((await one.find(ref)).update({ transaction: { stage: one.name } })),
    ),
  );
  await ok(sides[1].gate.receive(first, { party: 'a' }));
  await ok(sides[0].gate.receive(second, { party: 'b' }));
  await settle(sides, ref);
  for (const state of await states()) {
    expect(typesOf(state).filter((type) => type === 'STATE_CONFLICT')).toHaveLength(1);
  }
  await close();
});
