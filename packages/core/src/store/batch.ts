// Runs many calls in one store transaction, with the outcome of running them one after another.
import { randomBytes } from 'node:crypto';
import type { Change } from '../api.js';
import { timestamp } from '../time.js';
import type { Reader, Write } from './contract.js';
import { keys, type Meta, readMeta, STORE_FORMAT } from './format.js';
import { type Source, Unit, type Writes } from './unit.js';

/** It may run twice, so it has no effect except through its unit. */
export type Work<T> = (unit: Unit) => Promise<T>;

export interface Batch {
  outcomes: PromiseSettledResult<unknown>[];
  writes: Write[];
  meta: Meta;
}

export const newHashKey = (): string => randomBytes(32).toString('base64url');

/**
 * All calls first run side by side, so that their reads share round trips. Then, in order, each
 * one that read what an earlier one wrote runs again. `hashKey` is a guess that saves a round
 * trip: the store's own key, if it has another, is one more reason to run again.
 */
export async function runBatch(
  reader: Reader,
  works: Work<unknown>[],
  hashKey: string,
): Promise<Batch> {
  const { source, failures } = gathering(reader);
  const writes: Writes = new Map();
  const changes: Change[] = [];
  const outcomes: Batch['outcomes'] = [];

  const attempt = async (work: Work<unknown>, key: string) => {
    const unit = new Unit(source, writes, key);
    try {
      return { work, unit, outcome: { status: 'fulfilled', value: await work(unit) } as const };
    } catch (reason) {
      return { work, unit, outcome: { status: 'rejected', reason } as const };
    }
  };

  const [stored, attempts] = await Promise.all([
    source.get(keys.meta),
    Promise.all(works.map((work) => attempt(work, hashKey))),
  ]);
  const meta = readMeta(stored) ?? { format: STORE_FORMAT, hashKey, cursor: 0 };
  const time = timestamp(Date.now());

  for (const first of attempts) {
    const stale = meta.hashKey !== hashKey || first.unit.hasRead(writes);
    const { unit, outcome } = stale ? await attempt(first.work, meta.hashKey) : first;
    outcomes.push(outcome);
    if (outcome.status === 'rejected') continue;
    for (const [key, value] of unit.writes) writes.set(key, value);
    for (const change of unit.changes) changes.push({ ...change, cursor: ++meta.cursor, time });
  }
  if (failures.length > 0) throw failures[0];

  // Cursors are given out under the store's lock, so their order is the order of the commits.
  if (changes.length > 0) writes.set(keys.changes(meta.cursor), JSON.stringify(changes));
  if (changes.length > 0 || (stored === null && writes.size > 0)) {
    writes.set(keys.meta, JSON.stringify(meta));
  }
  return { outcomes, writes: [...writes], meta };
}

/** Reads each key once, and asks for all the keys that are wanted at one moment together. */
function gathering(reader: Reader): { source: Source; failures: unknown[] } {
  const failures: unknown[] = [];
  const known = new Map<string, Promise<string | null>>();
  let round: { keys: string[]; values: Promise<(string | null)[]> } | undefined;

  const fail = (error: unknown): never => {
    failures.push(error);
    throw error;
  };

  const nextRound = () => {
    const wanted: string[] = [];
    // A tick queued from a promise job runs only when every other promise job has.
    const gathered = Promise.resolve().then(() => new Promise(process.nextTick));
    const values = gathered.then(() => {
      round = undefined;
      return reader.get(wanted);
    });
    return { keys: wanted, values: values.catch(fail) };
  };

  const get = (key: string) => {
    let value = known.get(key);
    if (!value) {
      round ??= nextRound();
      const index = round.keys.push(key) - 1;
      value = round.values.then((values) => values[index] ?? null);
      known.set(key, value);
    }
    return value;
  };

  return { source: { get, scan: (range) => reader.scan(range).catch(fail) }, failures };
}
