import { storeSuite } from '@acp-gate/core/store';
import { postgresStore } from '@acp-gate/postgres';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  newDatabase,
  newFile,
  onBothStores,
  onPostgres,
  rowsAt,
  storeAt,
} from './support/stores.js';

const cases = storeSuite.map(({ name, run }) => [name, run] as const);

onBothStores((newLocation) => {
  test.for(cases)('%s', async ([, run]) => {
    const location = await newLocation();
    await run(() => storeAt(location));
  });

  test('a right guess is committed without its work', async () => {
    const location = await newLocation();
    const store = storeAt(location);
    const guess = { reads: [['a', null]], writes: [['a', 'guessed']] };
    await store.transact(async () => [['a', 'worked']], guess);
    await store.close();
    expect(await rowsAt(location)).toEqual([['a', 'guessed']]);
  });
});

onPostgres(() => {
  describe("on a host's pool with other defaults, in a database with another collation", () => {
    test.for(cases)('%s', async ([, run]) => {
      const pool = new pg.Pool({
        connectionString: await newDatabase("LOCALE_PROVIDER icu ICU_LOCALE 'en-US'"),
        options: `-c default_transaction_isolation=serializable -c search_path="Dealer's.Own" -c standard_conforming_strings=off`,
        types: { getTypeParser: () => () => 'parsed by the host' },
      });
      onTestFinished(() => pool.end());
      await pool.query(`CREATE SCHEMA "Dealer's.Own"`);
      await run(() => postgresStore(pool));
    });
  });
});

test('the suite fails a store whose reads hold no lock', async () => {
  const unlocked = (location) => {
    const store = storeAt(location);
    const alone = (method) => async (argument) => {
      let answer: unknown;
      await store.transact(async (reader) => {
        answer = await reader[method](argument);
        return [];
      });
      return answer;
    };
    async function transact(work) {
      const writes = await work({ get: alone('get'), scan: alone('scan') });
      await store.transact(async () => writes);
    }
    return { ...store, transact };
  };
  const races = storeSuite.filter(({ name }) => /^(lets no|loses no)/.test(name));
  expect(races).toHaveLength(4);
  for (const { run } of races) {
    const location = await newFile();
    await expect(run(() => unlocked(location))).rejects.toMatchObject({ code: 'ERR_ASSERTION' });
  }
});

test('the suite fails a store that believes a guess', async () => {
  const store = storeAt(await newFile());
  const transact = (work, guess) => store.transact(work, guess && { ...guess, reads: [] });
  const { run } = storeSuite.find(({ name }) => name.includes('reads is wrong'));
  await expect(run(() => ({ ...store, transact }))).rejects.toMatchObject({
    code: 'ERR_ASSERTION',
  });
});
