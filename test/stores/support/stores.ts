// Runs the same tests on both stores. A store is named by its location: a path or a URL.
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { sqliteStore } from '@acp-gate/core';
import { postgresStore } from '@acp-gate/postgres';
import { afterAll, describe, vi } from 'vitest';
import { scratch, testGate } from '../../support/gates.js';
import { hasPostgres, startPostgres } from '../../support/postgres.js';

export const times = (length, make) => Array.from({ length }, (_, n) => make(n));

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

/** Sends the buyer's envelope, and gives `ok` or the code of the refusal. */
export async function send(gate, envelope) {
  const result = await gate.receive(envelope, { party: 'buyer' });
  return result.ok ? 'ok' : result.error.code;
}

/** Takes the store's lock, and gives the function that lets go of it. */
export async function lock(store) {
  const steps = new EventEmitter();
  const done = store.transact(async ({ get }) => {
    await get(['meta']);
    steps.emit('locked');
    await once(steps, 'unlock');
    return [['holder', 'committed']];
  });
  await Promise.race([once(steps, 'locked'), done]);
  return () => {
    steps.emit('unlock');
    return done;
  };
}

export const isUrl = (location) => location.startsWith('postgres:');

export const storeAt = (location) =>
  isUrl(location) ? postgresStore(location) : sqliteStore(location);

export const gateAt = (location, options = {}) =>
  testGate({ store: storeAt(location), ...options });

let started: ReturnType<typeof startPostgres> | undefined;
afterAll(async () => (await started)?.stop());

/** The server that the tests of one file share. */
export const postgres = () => (started ??= startPostgres());

export const newFile = async () => join(scratch(), 'gate.db');
export const newDatabase = async (settings = '') => (await postgres()).database(settings);

export const onPostgres = (tests) => describe.skipIf(!hasPostgres)('PostgreSQL', tests);

/** `tests` gets a function that gives the location of a new, empty store. */
export function onBothStores(tests) {
  describe('SQLite', () => tests(newFile));
  onPostgres(() => tests(newDatabase));
}

/** Every record of a store. */
export async function rowsAt(location) {
  const store = storeAt(location);
  let rows = [];
  await store.transact(async ({ scan }) => {
    rows = await scan({ from: '', to: '~' });
    return [];
  });
  await store.close();
  return rows;
}

/** Follows a gate's feed until `done` says so. */
export async function follow(gate, done, after = 0) {
  const seen = [];
  for await (const change of gate.changes({ after })) {
    seen.push(change);
    if (done(change, seen)) break;
  }
  return seen;
}

/** The feed up to now. It adds an entry of its own, to know where that is. */
export async function feedOf(gate) {
  await gate.consent.erase({ email: 'end.of.feed@example.com' });
  const isEnd = (change) => change.type === 'erased' && change.transactions.length === 0;
  return (await follow(gate, isEnd)).slice(0, -1);
}
