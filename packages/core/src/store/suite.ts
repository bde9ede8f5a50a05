// The store contract as cases that any test runner can run.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Guess, Range, Read, Reader, Row, Store, Write } from './contract.js';

export interface StoreCase {
  name: string;
  /** Each call of `open` gives another store on the same data, which is empty at first. */
  run(open: () => Store): Promise<void>;
}

const write = (store: Store, ...writes: Write[]) => store.transact(async () => writes);

async function read<T>(store: Store, ask: (reader: Reader) => Promise<T>): Promise<T> {
  let answer!: T;
  await store.transact(async (reader) => {
    answer = await ask(reader);
    return [];
  });
  return answer;
}

const get = (store: Store, ...keys: string[]) => read(store, (reader) => reader.get(keys));
const scan = (store: Store, range: Range) => read(store, (reader) => reader.scan(range));
const rowsOf = (keys: string[]) => keys.map((key): Row => [key, `value of ${key}`]);
const numbers = (length: number) => Array.from({ length }, (_, n) => n);

/** Runs `step` on three stores at once, in ten rounds, so that the first to start cannot run alone. */
async function race(open: () => Store, step: (store: Store, node: number) => Promise<void>) {
  const stores = [open(), open(), open()];
  for (const _ of numbers(10)) await Promise.all(stores.map(step));
}

const CASES: Record<string, StoreCase['run']> = {
  async 'reads keys in the order asked, with null for a missing one'(open) {
    const store = open();
    await write(store, ['a', '1'], ['b', '2']);
    assert.deepEqual(await get(store, 'b', 'none', 'a', 'b'), ['2', null, '1', '2']);
    assert.deepEqual(await get(store), []);
  },

  async 'sets, replaces and deletes in one commit'(open) {
    const store = open();
    await write(store, ['a', '1'], ['b', '2']);
    await write(store, ['a', null], ['b', ''], ['c', '3'], ['none', null]);
    assert.deepEqual(await get(store, 'a', 'b', 'c', 'none'), [null, '', '3', null]);
  },

  async 'keeps any text as it is, and tells similar keys apart'(open) {
    const store = open();
    const syntax = ["'); --", '"', '\\', '\\x41', '{a,b}', '$1', '%', 'NULL', '\r\n\t\u0001'];
    const similar = ['a', 'A', 'a ', '1', '01', '1.0', '\u00e9', 'e\u0301', '\ufeffa', '🚗'];
    const texts = [...syntax, ...similar, 'k'.repeat(999)];
    await write(store, ...texts.map((text): Row => [text, text]));
    assert.deepEqual(await get(store, ...texts), texts);
  },

  async 'scans from one key up to another, in the order of their UTF-8 bytes'(open) {
    const store = open();
    const ordered = ['k/', 'k/ ', 'k/10', 'k/9', 'k/B', 'k/_', 'k/a', 'k/é', 'k/\uffee', 'k/🚗'];
    await write(store, ...rowsOf(['k', 'k0', ...ordered.toReversed()]));
    const range = { from: 'k/', to: 'k0' };
    assert.deepEqual(await scan(store, range), rowsOf(ordered));
    assert.deepEqual(await scan(store, { ...range, limit: 3 }), rowsOf(ordered.slice(0, 3)));
    assert.deepEqual(await scan(store, { from: 'k0', to: 'k/' }), []);
  },

  async 'holds a large value, and many keys in one call'(open) {
    const store = open();
    const large = 'é"\\\n'.repeat(2 ** 21);
    const keys = numbers(70_000).map(String);
    await store.transact(async () => [['large', large], ...rowsOf(keys)]);
    const values = await read(store, (reader) => reader.get(['large', ...keys]));
    assert.ok(values[0] === large);
    assert.ok(keys.every((key, n) => values[n + 1] === `value of ${key}`));
  },

  async 'answers reads that overlap'(open) {
    const store = open();
    const rows = rowsOf(numbers(10).map(String));
    await write(store, ...rows);
    const both = (reader: Reader, [key]: Row) =>
      Promise.all([reader.get([key]), reader.scan({ from: key, to: `${key}~` })]);
    assert.deepEqual(
      await read(store, (reader) => Promise.all(rows.map((row) => both(reader, row)))),
      rows.map((row) => [[row[1]], [row]]),
    );
  },

  async 'passes on what the work throws, runs it once, and lets go of the lock'(open) {
    const [store, other] = [open(), open()];
    const thrown = new Error('from the work');
    let runs = 0;
    const failing = store.transact(async (reader) => {
      runs++;
      await reader.get(['a']);
      throw thrown;
    });
    await assert.rejects(failing, (error) => error === thrown);
    await write(other, ['a', '1']);
    assert.deepEqual([runs, await get(store, 'a')], [1, ['1']]);
  },

  async 'refuses a read after its transaction, and takes no lock for it'(open) {
    const [store, other] = [open(), open()];
    const reader = await read(store, async (reader) => reader);
    await assert.rejects(async () => reader.get(['a']));
    await assert.rejects(async () => reader.scan({ from: 'a', to: 'b' }));
    await write(other, ['a', '1']);
  },

  async 'lets nothing commit between a first read and its commit'(open) {
    const [store, other] = [open(), open()];
    await write(other, ['a', 'before']);
    let intruding: Promise<void> | undefined;
    await store.transact(async (reader) => {
      await reader.get(['unrelated']);
      intruding = write(other, ['a', 'intruder']);
      await Promise.race([intruding, sleep(150)]);
      assert.deepEqual(await reader.get(['a']), ['before']);
      return [['a', 'holder']];
    });
    await intruding;
    assert.deepEqual(await get(store, 'a'), ['intruder']);
  },

  async 'loses no update when stores start together and race'(open) {
    const increment = (store: Store) =>
      store.transact(async (reader) => [['n', `${Number((await reader.get(['n']))[0]) + 1}`]]);
    await race(open, async (store) => {
      await Promise.all([increment(store), increment(store)]);
    });
    assert.deepEqual(await get(open(), 'n'), ['60']);
  },

  async 'ends a right guess as its work would'(open) {
    const store = open();
    await write(store, ['a', '1'], ['b', '']);
    const reads: Read[] = [
      ['a', '1'],
      ['b', ''],
      ['c', null],
    ];
    const writes: Write[] = [
      ['a', null],
      ['c', '3'],
    ];
    await store.transact(async () => writes, { reads, writes });
    assert.deepEqual(await get(store, 'a', 'b', 'c'), [null, '', '3']);
  },

  async 'runs the work, and writes nothing of a guess, if any of its reads is wrong'(open) {
    const store = open();
    await write(store, ['a', '1'], ['b', '']);
    const wrong: Read[] = [
      ['a', '2'],
      ['a', null],
      ['b', null],
      ['none', ''],
    ];
    for (const [n, read] of wrong.entries()) {
      const guess: Guess = {
        reads: [['b', ''], read],
        writes: [
          ['a', null],
          ['guessed', '1'],
        ],
      };
      await store.transact(async () => [['worked', `${n}`]], guess);
      assert.deepEqual(await get(store, 'a', 'guessed', 'worked'), ['1', null, `${n}`]);
    }
  },

  async 'loses no update when guesses race'(open) {
    const next = (n: string | null = null): Write[] => [['n', `${Number(n) + 1}`]];
    const increment = async (store: Store) => {
      const [n = null] = await get(store, 'n');
      const guess: Guess = { reads: [['n', n]], writes: next(n) };
      await store.transact(async (reader) => next((await reader.get(['n']))[0]), guess);
    };
    await race(open, async (store) => {
      await Promise.all([increment(store), increment(store)]);
    });
    assert.deepEqual(await get(open(), 'n'), ['60']);
  },

  async 'lets no row appear in a range that a racing transaction has scanned'(open) {
    const range = { from: 'row/', to: 'row0' };
    await race(open, (store, node) =>
      store.transact(async (reader) => {
        const { length } = await reader.scan(range);
        await sleep(5); // Time for the others to scan, if nothing stops them.
        return [[`row/${100 + length}/${node}`, `${length}`]];
      }),
    );
    const counted = (await scan(open(), range)).map(([, value]) => Number(value));
    assert.deepEqual(counted, numbers(30));
  },

  async 'never shows half of a racing commit'(open) {
    const keys = numbers(200).map((n) => `k${n}`);
    await race(open, (store, node) =>
      store.transact(async (reader) => {
        const values = [
          ...(await reader.get(keys.slice(0, 100))),
          ...(await reader.get(keys.slice(100))),
        ];
        assert.equal(new Set(values).size, 1);
        return keys.map((key) => [key, `${node}`]);
      }),
    );
  },

  async 'keeps what is live through a purge, while another store is open'(open) {
    const [store, other] = [open(), open()];
    await write(store, ['kept', '1'], ['gone', '2']);
    assert.deepEqual(await get(other, 'gone', 'kept'), ['2', '1']);
    await write(store, ['gone', null]);
    await store.purge();
    await write(other, ['new', '3']);
    assert.deepEqual(await get(store, 'kept', 'gone', 'new'), ['1', null, '3']);
  },

  async 'finishes what has begun when it closes, and begins nothing more'(open) {
    const store = open();
    let finished = false;
    const begun = store.transact(async (reader) => {
      await reader.get(['a']);
      await sleep(50);
      finished = true;
      return [['a', '1']];
    });
    await Promise.all([store.close(), store.close()]);
    assert.ok(finished);
    await assert.rejects(async () => write(store, ['b', '2']));
    assert.deepEqual(await get(open(), 'a', 'b'), ['1', null]);
    await begun;
  },
};

/** What every store must do. Each case closes the stores that it opens. */
export const storeSuite: readonly StoreCase[] = Object.entries(CASES).map(([name, run]) => ({
  name,
  async run(open) {
    const opened: Store[] = [];
    try {
      await run(() => {
        const store = open();
        opened.push(store);
        return store;
      });
    } finally {
      await Promise.all(opened.map((store) => store.close()));
    }
  },
}));
