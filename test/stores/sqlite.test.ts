import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newFile, storeAt, times } from './support/stores.js';

test('a host that exits in the middle of a call ends with its own exit code', async () => {
  const program = `
    const store = require('@acp-gate/core').sqliteStore(process.argv[1]);
    store.transact(async ({ get }) => {
      await get(['a']);
      get(Array(100_000).fill('a'));
      setTimeout(() => process.exit(7), 50);
      await new Promise(() => {});
    });`;
  const { status, stderr } = spawnSync(process.execPath, ['-e', program, await newFile()], {
    cwd: import.meta.dirname,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([7, '']);
});

test('the write-ahead log is emptied as it fills, and not only when the store closes', async () => {
  const file = await newFile();
  const store = storeAt(file);
  const value = 'x'.repeat(100_000);
  for (const key of times(400, String)) await store.transact(async () => [[key, value]]);
  const { size } = statSync(`${file}-wal`);
  await store.close();
  expect(size).toBeLessThan(12e6);
});
