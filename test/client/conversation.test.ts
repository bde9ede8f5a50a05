// Two gates on disk, each a server and a client, over a network that misbehaves.
import { join } from 'node:path';
import { sqliteStore } from '@acp-gate/core';
import { canonical } from '@acp-gate/core/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealer, event, lead, ok, reach, scratch } from './support.js';

const UPDATES = 200;
const RESTART_AT = 35;
const LOSS_AT = 70;
const SEEDS = Array.from({ length: Number(process.env.RUNS ?? 2) }, (_, n) => 20270102 + n);

const value = fc.oneof(fc.nat(99), fc.constant(null), fc.record({ apr: fc.nat(9) }));
const move = fc.record({
  terms: fc.dictionary(fc.constantFrom('price', 'months', 'down'), value, { minKeys: 1 }),
  call: fc.constantFrom('sync', 'sync', 'sync', 'send', 'none'),
  replies: fc.constantFrom(true, false, false, false),
});
const weather = fc.constantFrom('fine', 'fine', 'fine', 'fine', 'fine', 'drop', 'repeat', 'lose');

async function side(name, forecast, met) {
  const self = await dealer();
  const folder = scratch();
  const replies = [];
  self.answer = (delivery) => replies.length > 0 && delivery.reply(replies.pop());

  async function network(url, init) {
    const now = init.method === 'POST' ? forecast.pop() : 'fine';
    met[now]++;
    if (now === 'lose') throw new Error('the request was lost');
    if (now === 'repeat') await (await fetch(url, init)).text();
    const response = await fetch(url, init);
    if (now !== 'drop') return response;
    await response.text();
    throw new Error('the reply was lost');
  }

  return Object.assign(self, {
    name,
    replies,
    /** What the host handled while it had each store. */
    lives: new Map(),
    async boot(file, other) {
      await self.gate.close();
      self.start({ store: sqliteStore(join(folder, file)) });
      self.handled = self.lives.get(file) ?? [];
      self.lives.set(file, self.handled);
      const options = {
        party: other.name,
        headers: { 'x-party': name },
        fetch: network,
        retries: 2,
      };
      self.peer = await reach(other.url, self.gate, options);
    },
  });
}

test.each(SEEDS)('200 crossing updates end alike on both sides (seed %i)', async (seed) => {
  const forecast = fc.sample(weather, { seed, numRuns: 5000 });
  const moves = fc.sample(move, { seed, numRuns: 2 * UPDATES });
  const met = { fine: 0, drop: 0, repeat: 0, lose: 0 };
  const sides = [await side('buyer', forecast, met), await side('dealer', forecast, met)];
  const [buyer, seller] = sides;
  await buyer.boot('first.db', seller);
  await seller.boot('first.db', buyer);

  const snapshot = lead();
  const ref = snapshot.transaction.id;
  while (!(await buyer.peer.send(snapshot)).ok);

  // Only what the network does may go wrong.
  const check = (result) =>
    expect(result).toMatchObject(result.ok ? { value: { refused: [] } } : { retryable: true });
  const mustSurvive = [];
  let written = 0;
  async function write(self) {
    const { terms, call, replies } = moves.pop();
    const transaction = await self.find(ref);
    if (!transaction || written === UPDATES) return () => {};
    const data = { by: self.name, n: written++ };
    mustSurvive.push(data);
    const update = await ok(
      transaction.update({ transaction: { terms }, events: [event('OFFER', data)] }),
    );
    if (replies) self.replies.push({ transaction: { terms }, events: [event('ANSWER', data)] });
    return async () => {
      if (call === 'send') check(await self.peer.send(update));
      if (call === 'sync') check(await self.peer.sync(transaction.key));
    };
  }

  for (let round = 0; written < UPDATES; round++) {
    if (round === RESTART_AT) await buyer.boot('first.db', seller);
    if (round === LOSS_AT) {
      // What the dealer wrote and never delivered goes with its store.
      const known = canonical((await (await buyer.find(ref)).snapshot()).events);
      const kept = mustSurvive.filter((data) => known.includes(canonical(event('OFFER', data))));
      expect(kept.filter(({ by }) => by === 'buyer')).toHaveLength(LOSS_AT);
      mustSurvive.splice(0, Infinity, ...kept);
      await seller.boot('second.db', buyer);
    }
    // Both write before either sends, so every pair of updates crosses.
    const calls = [await write(buyer), await write(seller)];
    await Promise.all(calls.map((call) => call()));
  }

  for (let quiet = 0, round = 0; quiet < 2; round++) {
    expect(round).toBeLessThan(60);
    const self = sides[round % 2];
    const result = await self.peer.sync((await self.find(ref)).key);
    check(result);
    quiet = result.ok && result.value.sent.length === 0 ? quiet + 1 : 0;
  }

  const [ours, theirs] = await Promise.all(
    sides.map(async (self) => {
      const {
        acp: _acp,
        source: _source,
        events,
        ...values
      } = await (await self.find(ref)).snapshot();
      return { values, events: events.map(canonical).sort() };
    }),
  );
  expect(ours.values).toEqual(theirs.values);
  expect(ours.events).toEqual(theirs.events);
  expect(new Set(ours.events).size).toBe(ours.events.length);
  expect(ours.events).toEqual(
    expect.arrayContaining(mustSurvive.map((data) => canonical(event('OFFER', data)))),
  );
  expect(ours.events.join()).toContain('STATE_CONFLICT');

  for (const handled of sides.flatMap(({ lives }) => [...lives.values()])) {
    const ids = handled.map(({ acp }) => acp.envelope_id);
    expect(ids.length).toBeGreaterThan(10);
    expect(new Set(ids).size).toBe(ids.length);
  }
  for (const times of Object.values(met)) expect(times).toBeGreaterThan(10);
});
