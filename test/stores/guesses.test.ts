// A new lead is decided before the store is asked. What the store holds must prevail all the same.
import { expect, onTestFinished, test, vi } from 'vitest';
import { lead, revised } from '../support/envelopes.js';
import { ok, testGate } from '../support/gates.js';
import {
  feedOf,
  gateAt,
  lock,
  newFile,
  onBothStores,
  rowsAt,
  send,
  storeAt,
  times,
} from './support/stores.js';

/** A gate that has taken enough new leads to guess. `commits` says how each one since then went. */
async function guessing(location, options = {}) {
  const store = storeAt(location);
  const commits = [];
  async function transact(work, guess) {
    let outcome = 'right';
    await store.transact((reader) => {
      outcome = guess ? 'wrong' : 'unguessed';
      return work(reader);
    }, guess);
    commits.push(outcome);
  }
  const watched = { ...store, transact };
  const gate = testGate({ store: watched, ...options });
  while (commits.at(-1) !== 'right') await send(gate, lead());
  commits.length = 0;
  return { gate, commits, store: watched };
}

onBothStores((newLocation) => {
  test('new leads are committed and marked as handled without a read', async () => {
    const location = await newLocation();
    const { gate, commits } = await guessing(location);
    const leads = times(20, () => lead());
    expect(await Promise.all(leads.map((one) => send(gate, one)))).toEqual(times(20, () => 'ok'));
    await send(gate, lead());
    expect(new Set(commits)).toEqual(new Set(['right']));

    const other = gateAt(location);
    for (const one of leads) {
      expect(await ok(other.receive(one, { party: 'buyer' }))).toMatchObject({ duplicate: true });
    }
  });

  test('an opt-out binds a lead that was taken for new', async () => {
    const location = await newLocation();
    const silenced = lead();
    await ok(gateAt(location).consent.restrict({ phone: silenced.lead.contact.phone }));
    const { gate, commits } = await guessing(location);
    const outcomes = await Promise.all([lead(), silenced, lead()].map((one) => send(gate, one)));
    expect(outcomes).toEqual(['ok', 'ACP_CONSENT_REQUIRED', 'ok']);
    expect(commits[0]).toBe('wrong');
  });

  test('a duplicate, a reused id and a later snapshot are not taken for new', async () => {
    const location = await newLocation();
    const first = lead();
    const outcomeOf = async (envelope) => {
      const { gate } = await guessing(location);
      const { value, error } = await gate.receive(envelope, { party: 'buyer' });
      await gate.close();
      return error?.code ?? [value.duplicate, value.transaction.revision];
    };
    expect(await outcomeOf(first)).toEqual([false, 1]);
    expect(await outcomeOf(first)).toEqual([true, 1]);
    expect(await outcomeOf({ ...lead(), acp: first.acp })).toBe('ACP_ENVELOPE_CONFLICT');
    expect(await outcomeOf(revised(first))).toEqual([false, 2]);
  });

  test('a lead sees the opt-out in another that shares its commit', async () => {
    const { gate } = await guessing(await newLocation());
    const leaving = lead((e) => Object.assign(e.lead.consent, { status: 'revoked' }));
    const same = lead((e) => Object.assign(e.lead, { contact: leaving.lead.contact }));
    const outcomes = await Promise.all([lead(), leaving, same].map((one) => send(gate, one)));
    expect(outcomes).toEqual(['ok', 'ACP_CONSENT_REQUIRED', 'ACP_CONSENT_REQUIRED']);
  });

  test('two nodes that both guess give each change a cursor of its own', async () => {
    const location = await newLocation();
    const nodes = [await guessing(location), await guessing(location)];
    const taken = await Promise.all(
      nodes.flatMap(({ gate }) => times(10, () => ok(gate.receive(lead(), { party: 'buyer' })))),
    );
    const feed = await feedOf(gateAt(location));
    expect(feed.map(({ cursor }) => cursor)).toEqual(times(feed.length, (n) => n + 1));
    expect(feed.map(({ transaction }) => transaction)).toEqual(
      expect.arrayContaining(taken.map(({ transaction }) => transaction.key)),
    );
  });

  test('the end of a delivery does not bring back what was erased meanwhile', async () => {
    const location = await newLocation();
    const erased = lead();
    const id = erased.acp.envelope_id;
    const { gate } = await guessing(location, {
      async onEnvelope({ envelope, transaction }) {
        if (envelope.acp.envelope_id !== id) return;
        await ok(gate.consent.erase(transaction.key));
        await send(gate, lead());
        await send(gate, lead());
      },
    });
    expect(await send(gate, erased)).toBe('ok');
    await gate.close();
    expect((await rowsAt(location)).filter(([key]) => key.includes(`"${id}"`))).toEqual([]);
  });
});

test('a lease runs from its commit, however long its lead has waited for a purge', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const late = lead();
  let copy: unknown;
  const { gate, store } = await guessing(await newFile(), {
    async onEnvelope({ envelope, redelivery }) {
      if (envelope === late && !redelivery) copy = await send(gate, late);
    },
  });
  const purge = store.purge;
  let first: unknown;
  store.purge = async () => {
    await send(gate, lead());
    await send(gate, lead());
    const unlock = await lock(store);
    first = send(gate, late);
    await new Promise(setImmediate);
    vi.setSystemTime(Date.now() + 60_000);
    await Promise.all([unlock(), purge()]);
  };
  await ok(gate.consent.erase({ email: 'someone@example.com' }));
  expect([await first, copy]).toEqual(['ok', 'ACP_UNAVAILABLE']);
});
