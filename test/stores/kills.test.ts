import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { delta, event, lead, withdrawal } from '../support/envelopes.js';
import { deliveryLog, startNode } from './support/nodes.js';
import { feedOf, gateAt, onBothStores, rowsAt } from './support/stores.js';

const KILLS = 50;
const NODES = 2;
const SENDERS = 12;
const limits = { leaseMs: 300 };

const idOf = (envelope) => envelope.acp.envelope_id;

/** A lead, an update and an opt-out, and how many of them were acknowledged. */
function conversation() {
  const first = lead();
  const update = delta(first, { transaction: { stage: 'quoted' }, events: [event('QUOTED')] });
  return { envelopes: [first, update, withdrawal(update)], acknowledged: 0 };
}

/** Sends what is not acknowledged yet, and gives the outcome that stopped it, if one did. */
async function send(node, talk, onAnswer = () => {}) {
  for (const envelope of talk.envelopes.slice(talk.acknowledged)) {
    const { outcome } = await node.receive(envelope);
    if (outcome !== 'accepted' && outcome !== 'duplicate') return outcome;
    talk.acknowledged++;
    onAnswer();
  }
}

/** Every view of a conversation must agree on how much of it is stored. Gives that number. */
async function audit(gate, { envelopes, acknowledged }) {
  const [first] = envelopes;
  const { email, phone } = first.lead.contact;
  const found = await gate.find({ party: 'buyer', ref: first.transaction.id });
  const [transaction] = found;
  const log = (await transaction?.envelopes()) ?? [];
  const stored = log.length;

  expect([acknowledged, acknowledged + 1]).toContain(stored);
  expect(log.map(({ envelope }) => envelope)).toEqual(envelopes.slice(0, stored));
  for (const subject of [{ email }, { phone }]) {
    expect(await gate.find({ subject })).toEqual(found);
    const restrictions = await gate.consent.restrictions(subject);
    expect(restrictions.includes('status')).toBe(stored === 3);
    expect(restrictions.includes('phone')).toBe(stored > 0);
  }
  if (!transaction) return 0;
  const snapshot = await transaction.snapshot();
  expect(transaction.revision).toBe(stored);
  expect(snapshot.transaction.stage).toBe(stored > 1 ? 'quoted' : 'inquiry');
  expect(snapshot.events).toEqual([...first.events, ...(stored > 1 ? [event('QUOTED')] : [])]);
  return stored;
}

onBothStores((newLocation) => {
  test(`${KILLS} SIGKILLs under load lose nothing and leave nothing half stored`, async () => {
    const location = await newLocation();
    const deliveries = deliveryLog();
    const start = () => startNode(location, { limits, deliveries: deliveries.path });
    const moments = fc.sample(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.nat(8)), {
      seed: 6,
      numRuns: KILLS,
    });
    const talks = [];

    async function liveAndDie([answers, laterMs]) {
      const node = start();
      let left = answers;
      const onAnswer = () => --left === 0 && setTimeout(node.kill, laterMs);
      const sender = async () => {
        for (;;) {
          talks.push(conversation());
          const stopped = await send(node, talks.at(-1), onAnswer);
          if (stopped) return expect(stopped).toBe('died');
        }
      };
      await Promise.all(Array.from({ length: SENDERS }, sender));
      expect([await node.kill(), node.logged]).toEqual(['SIGKILL', []]);
    }
    const lane = async () => {
      while (moments.length > 0) await liveAndDie(moments.pop());
    };
    await Promise.all(Array.from({ length: NODES }, lane));

    const gate = gateAt(location);
    const stored = await Promise.all(talks.map((talk) => audit(gate, talk)));
    const delivered = new Set(deliveries.read().map(({ id }) => id));
    const acknowledged = talks.flatMap((talk) => talk.envelopes.slice(0, talk.acknowledged));
    expect(acknowledged.map(idOf).filter((id) => !delivered.has(id))).toEqual([]);
    // Some kills fell between a commit and its answer, and some after an opt-out.
    expect(talks.some((talk, n) => stored[n] > talk.acknowledged)).toBe(true);
    expect(talks.some((talk) => talk.acknowledged === 3)).toBe(true);

    // The senders retry, as they would.
    const survivor = start();
    await sleep(limits.leaseMs);
    const stops = await Promise.all(talks.map((talk) => send(survivor, talk)));
    expect(stops.filter(Boolean)).toEqual([]);
    await Promise.all(talks.map((talk) => audit(gate, talk)));

    const all = talks.flatMap(({ envelopes }) => envelopes.map(idOf));
    const handed = deliveries.read();
    expect(new Set(handed.map(({ id }) => id))).toEqual(new Set(all));
    const firsts = handed.filter(({ redelivery }) => !redelivery).map(({ id }) => id);
    expect(new Set(firsts).size).toBe(firsts.length);

    const feed = await feedOf(gate);
    expect(feed.map(({ cursor }) => cursor)).toEqual(feed.map((_, n) => n + 1));
    expect(feed.filter(({ type }) => type === 'envelope')).toHaveLength(all.length);
    const owners = (await rowsAt(location)).map(([key]) => /^tx\/(\w+)\//.exec(key)?.[1]);
    expect(new Set(owners.filter(Boolean)).size).toBe(talks.length);
  }, 300_000);
});
