import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { delta, event, lead, stateRequest, withdrawal } from '../support/envelopes.js';
import { deliveryLog, startNode } from './support/nodes.js';
import { eventually, follow, gateAt, onBothStores, times } from './support/stores.js';

const three = (location, options = {}) => [0, 1, 2].map(() => startNode(location, options));

onBothStores((newLocation) => {
  test('concurrent deltas all land once, and every node gives the same snapshot text', async () => {
    const deliveries = deliveryLog();
    const nodes = three(await newLocation(), { deliveries: deliveries.path });
    const first = lead();
    await nodes[0].receive(first);
    const deltas = times(90, (n) =>
      delta(first, { transaction: { notes: { [`n${n}`]: n } }, events: [event('NOTED', { n })] }),
    );

    // Each goes to two nodes at once, as it does when a sender's retry overtakes it.
    const outcomes = await Promise.all(
      deltas.map(async (one, n) => {
        const copies = [n, n + 1].map((node) => nodes[node % 3].receive(one));
        return (await Promise.all(copies)).map(({ outcome }) => outcome);
      }),
    );
    for (const pair of outcomes) {
      expect(pair.filter((outcome) => outcome !== 'accepted')).toEqual([
        expect.stringMatching(/^(duplicate|ACP_UNAVAILABLE)$/),
      ]);
    }
    const ids = [first, ...deltas].map(({ acp }) => acp.envelope_id);
    const handed = deliveries.read().map(({ id }) => id);
    expect(handed.sort()).toEqual(ids.sort());

    const answers = await Promise.all(nodes.map((node) => node.receive(stateRequest(first))));
    expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
    const { events, transaction } = JSON.parse(answers[0].text);
    const noted = events.slice(first.events.length).map(({ data }) => data.n);
    expect(noted.sort((a, b) => a - b)).toEqual(times(90, (n) => n));
    expect(Object.keys(transaction.notes)).toHaveLength(90);
    expect(nodes.flatMap(({ logged }) => logged)).toEqual([]);
  });

  test('no node admits a person once their withdrawal was acknowledged', async () => {
    const nodes = three(await newLocation());
    for (let round = 0; round < 12; round++) {
      const first = lead();
      const { contact } = first.lead;
      const again = () => lead((envelope) => Object.assign(envelope.lead, { contact }));
      await nodes[round % 3].receive(first);
      for (const node of nodes) expect(await node.mayContact(contact)).toBe(true);

      let acknowledged = false;
      const pressing = [...nodes, ...nodes].map(async (node) => {
        while (!acknowledged) await node.receive(again());
        const sent = await Promise.all([again(), delta(first)].map(node.receive));
        return [...sent.map(({ outcome }) => outcome), await node.mayContact(contact)];
      });
      const { outcome } = await nodes[(round + 1) % 3].receive(withdrawal(first));
      acknowledged = true;

      expect(outcome).toBe('accepted');
      expect(await Promise.all(pressing)).toEqual(
        times(6, () => ['ACP_CONSENT_REQUIRED', 'ACP_CONSENT_REQUIRED', false]),
      );
    }
  });

  test("a dead node's delivery is taken over, by one node, when its lease ends", async () => {
    const location = await newLocation();
    const deliveries = deliveryLog();
    const options = { deliveries: deliveries.path, limits: { leaseMs: 1500 } };
    const doomed = startNode(location, { ...options, hangs: true });
    const others = times(2, () => startNode(location, options));
    const envelope = lead();
    const id = envelope.acp.envelope_id;
    const retry = async () =>
      (await Promise.all(others.map((node) => node.receive(envelope)))).map((r) => r.outcome);

    void doomed.receive(envelope);
    await eventually(() => expect(deliveries.read()).toHaveLength(1));
    // While it lives, it renews the lease.
    await sleep(options.limits.leaseMs * 1.3);
    expect(await retry()).toEqual(['ACP_UNAVAILABLE', 'ACP_UNAVAILABLE']);

    await doomed.kill();
    await eventually(async () => expect(await retry()).toEqual(['duplicate', 'duplicate']));
    expect(deliveries.read()).toEqual([
      { id, redelivery: false },
      { id, redelivery: true },
    ]);
  });

  test('the feed skips nothing that any node commits, and has one order for all', async () => {
    const location = await newLocation();
    const nodes = three(location);
    const plain = () => lead((envelope) => delete envelope.lead.consent.channels);
    const end = ({ cursor }) => cursor >= 360;
    const live = follow(gateAt(location), end);

    const senders = times(18, async (sender) => {
      const keys = [];
      while (keys.length < 20) keys.push((await nodes[sender % 3].receive(plain())).key);
      return keys;
    });
    const sent = await Promise.all(senders);
    const seen = await live;

    expect(seen.map(({ cursor }) => cursor)).toEqual(times(360, (n) => n + 1));
    const order = seen.map(({ transaction }) => transaction);
    for (const keys of sent) expect(order.filter((key) => keys.includes(key))).toEqual(keys);
    expect(await follow(gateAt(location), end, 123)).toEqual(seen.slice(123));
  });
});
