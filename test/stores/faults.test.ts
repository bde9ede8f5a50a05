import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { postgresStore } from '@acp-gate/postgres';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { lead, withdrawal } from '../support/envelopes.js';
import { scratch, testGate } from '../support/gates.js';
import { startNode } from './support/nodes.js';
import {
  eventually,
  follow,
  gateAt,
  lock,
  newDatabase,
  newFile,
  onBothStores,
  onPostgres,
  postgres,
  send,
  storeAt,
  times,
} from './support/stores.js';

const UNAVAILABLE = 'ACP_UNAVAILABLE';

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

/** `ulimit -f` for a running process, so that the room can come back while it runs. */
const limitFiles = (pid, bytes, owner = {}) =>
  execFileSync('prlimit', ['--pid', `${pid}`, `--fsize=${bytes}:`], owner);

const held = (gate, envelopes) =>
  Promise.all(
    envelopes.map(async ({ transaction }) => (await gate.find({ ref: transaction.id })).length),
  );

/** Fills a node's disk, makes room, and expects exactly what was acknowledged to be stored. */
async function fillDisk(location, node, bytes, makeRoom) {
  const outcomes = new Map();
  const large = () => lead((envelope) => (envelope.ai_analysis.summary = 'x'.repeat(bytes)));
  const having = (wanted) => [...outcomes.keys()].filter((one) => outcomes.get(one) === wanted);
  while (having(UNAVAILABLE).length < 12 && outcomes.size < 300) {
    const offer = async (envelope) =>
      outcomes.set(envelope, (await node.receive(envelope)).outcome);
    await Promise.all(times(4, large).map(offer));
  }
  expect(new Set(outcomes.values())).toEqual(new Set(['accepted', UNAVAILABLE]));

  makeRoom();
  const gate = gateAt(location);
  expect(new Set(await held(gate, having('accepted')))).toEqual(new Set([1]));
  expect(new Set(await held(gate, having(UNAVAILABLE)))).toEqual(new Set([0]));
  for (const envelope of having(UNAVAILABLE)) {
    await eventually(async () => expect((await node.receive(envelope)).outcome).toBe('accepted'));
  }
  expect(new Set(await held(gate, [...outcomes.keys()]))).toEqual(new Set([1]));
}

describe('SQLite', () => {
  test('a locked file is unavailable, to all who wait, until it is free', async () => {
    const location = await newFile();
    const gate = gateAt(location);
    const [first, second] = [lead(), lead()];
    await send(gate, first);
    const other = storeAt(location);
    onTestFinished(() => other.close());
    const unlock = await lock(other);

    // If each of these waited for the lock on its own, the test would time out.
    const [outcomes, reads] = await Promise.all([
      Promise.all([second, withdrawal(first)].map((envelope) => send(gate, envelope))),
      Promise.allSettled(times(40, (n) => gate.consent.history({ email: `${n}@example.com` }))),
    ]);
    expect(outcomes).toEqual([UNAVAILABLE, UNAVAILABLE]);
    expect(reads.map(({ reason }) => reason.code)).toEqual(times(40, () => UNAVAILABLE));
    expect(gate.logged).toEqual([expect.stringContaining('database is locked')]);

    await unlock();
    expect(await held(gate, [first, second])).toEqual([1, 0]);
    expect(await send(gate, second)).toBe('ok');
  });

  test.skipIf(!hasPrlimit)('a full disk is unavailable until there is room', async () => {
    const location = await newFile();
    const node = startNode(location);
    limitFiles(node.pid, 2 ** 20);
    await fillDisk(location, node, 20_000, () => limitFiles(node.pid, 'unlimited'));
    expect(node.logged[0]).toMatch(/the store is unavailable: .*disk/);
  });

  test('a file that cannot be made at first is opened once it can', async () => {
    const folder = join(scratch(), 'volume');
    writeFileSync(folder, '');
    const gate = gateAt(join(folder, 'gate.db'));
    expect(await send(gate, lead())).toBe(UNAVAILABLE);
    rmSync(folder);
    mkdirSync(folder);
    expect(await send(gate, lead())).toBe('ok');
  });
});

onPostgres(() => {
  test.for(['fast', 'immediate'])('a restart (%s) under load loses nothing', async (mode) => {
    const [server, location] = [await postgres(), await newDatabase()];
    // As many hosts leave it: with no listener for errors.
    const pool = new pg.Pool({ connectionString: location });
    onTestFinished(() => pool.end());
    const gates = [gateAt(location), testGate({ store: postgresStore(pool) })];
    const idle = gateAt(location);
    const last = lead((envelope) => delete envelope.lead.consent.channels);
    let lastKey: string;
    const feed = follow(idle, ({ transaction }) => lastKey && transaction === lastKey);

    const outcomes = gates.map(() => []);
    const acknowledged = [];
    let sending = true;
    const senders = times(16, async (n) => {
      while (sending) {
        const envelope = lead();
        const outcome = await send(gates[n % 2], envelope);
        outcomes[n % 2].push(outcome);
        if (outcome === 'ok') acknowledged.push(envelope);
        else await sleep(10);
      }
    });
    const allAre = (outcome) =>
      eventually(() => {
        for (const list of outcomes) expect(list.slice(-20)).toEqual(times(20, () => outcome));
      });

    await allAre('ok');
    await server.down(mode);
    await allAre(UNAVAILABLE);
    await expect(idle.consent.mayContact(last.lead.contact, 'email')).rejects.toMatchObject({
      code: UNAVAILABLE,
    });
    await server.up();
    await allAre('ok');
    sending = false;
    await Promise.all(senders);

    expect(new Set(outcomes.flat())).toEqual(new Set(['ok', UNAVAILABLE]));
    expect(new Set(await held(idle, acknowledged))).toEqual(new Set([1]));
    await idle.receive(last, { party: 'buyer' }).then(({ value }) => {
      lastKey = value.transaction.key;
    });
    const cursors = (await feed).map(({ cursor }) => cursor);
    expect(cursors).toEqual(times(cursors.length, (n) => n + 1));
  });

  test('a gate that starts before its server works once that is up', async () => {
    const [server, location] = [await postgres(), await newDatabase()];
    await server.down();
    const gate = gateAt(location);
    const outcome = await send(gate, lead());
    await server.up();
    expect([outcome, await send(gate, lead())]).toEqual([UNAVAILABLE, 'ok']);
    expect(gate.logged).toEqual([expect.stringContaining('ECONNREFUSED')]);
  });

  test.skipIf(!hasPrlimit)('a full disk is unavailable until there is room', async () => {
    const [server, location] = [await postgres(), await newDatabase()];
    const makeRoom = () => void limitFiles(server.pid(), 'unlimited', server.owner);
    onTestFinished(makeRoom);
    // Just enough for a segment of the write-ahead log. New connections inherit it.
    limitFiles(server.pid(), 2 ** 24, server.owner);
    const node = startNode(location);
    await fillDisk(location, node, 500_000, makeRoom);
    expect(node.logged[0]).toMatch(/the store is unavailable: could not extend file/);
    expect(server.log()).not.toMatch(/zoe\.|Zoë/);
  });
});

onBothStores((newLocation) => {
  test('only `maxWaiting` calls wait for a store that is busy', async () => {
    const location = await newLocation();
    const other = storeAt(location);
    onTestFinished(() => other.close());
    const gate = gateAt(location, { limits: { maxWaiting: 10 } });
    await gate.find({ ref: 'opened' });
    const unlock = await lock(other);

    const outcomes = times(100, () => send(gate, lead()));
    expect(await Promise.all(outcomes.slice(10))).toEqual(times(90, () => UNAVAILABLE));
    await unlock();
    expect(await Promise.all(outcomes.slice(0, 10))).toEqual(times(10, () => 'ok'));
    expect(gate.logged).toHaveLength(1);
  });

  test('close() finishes the commits, deliveries and replies that it began', async () => {
    const location = await newLocation();
    const gate = gateAt(location, {
      async onEnvelope(delivery) {
        await sleep(50);
        return delivery.reply({ transaction: { stage: 'contacted' } });
      },
    });
    const envelopes = times(150, () => lead());
    const begun = envelopes.map((envelope) => gate.receive(envelope, { party: 'buyer' }));
    const closing = gate.close();
    expect(await send(gate, lead())).toBe(UNAVAILABLE);
    await closing;

    const next = gateAt(location);
    for (const [n, result] of (await Promise.all(begun)).entries()) {
      expect(result.value.answer.transaction.stage).toBe('contacted');
      const again = await next.receive(envelopes[n], { party: 'buyer' });
      expect(again.value).toMatchObject({ duplicate: true, answer: result.value.answer });
    }
  });

  async function closeDuring(call, subjects) {
    const location = await newLocation();
    const gate = gateAt(location);
    const begun = gate.consent[call](subjects);
    await gate.close();
    expect(await begun).toMatchObject({ ok: true });
    return gateAt(location).consent.restrictions([subjects].flat().at(-1));
  }

  test('close() finishes an erasure', async () => {
    expect(await closeDuring('erase', { email: 'zoe@example.com' })).toEqual(['status']);
  });

  test('close() finishes a long list of restrictions', async () => {
    const people = times(4500, (n) => ({ email: `person.${n}@example.com` }));
    expect(await closeDuring('restrict', people)).toEqual(['status']);
  });
});
