import { postgresReplayMemory } from '@acp-gate/postgres';
import { expect, onTestFinished, test } from 'vitest';
import { sql } from '../support/postgres.js';
import { eventually, newDatabase, onPostgres, postgres, times } from './support/stores.js';

function open(url) {
  const memory = postgresReplayMemory(url);
  onTestFinished(() => memory.close());
  return memory;
}

onPostgres(() => {
  test('of calls that race with one key, on any nodes, exactly one is fresh', async () => {
    const url = await newDatabase();
    const nodes = times(3, () => open(url));
    const race = (n) => Promise.all([...nodes, ...nodes].map((one) => one.remember(`${n}`, 600)));
    for (const outcomes of await Promise.all(times(200, race))) {
      expect(outcomes.sort()).toEqual(['fresh', ...times(5, () => 'seen')]);
    }
  });

  test('a key is forgotten after its time, and no other with it', async () => {
    const url = await newDatabase();
    const memory = open(url);
    await Promise.all([
      memory.remember('long', 600),
      ...times(50, (n) => memory.remember(`${n}`, 0.1)),
    ]);
    await eventually(async () => {
      expect(await memory.remember('long', 600)).toBe('seen');
      expect(await sql(url, 'SELECT key FROM acp_replays')).toEqual([{ key: 'long' }]);
    });
    expect(await memory.remember('7', 600)).toBe('fresh');
  });

  test('it refuses while the server is down, and remembers across a crash', async () => {
    const [server, memory] = [await postgres(), open(await newDatabase())];
    await memory.remember('a', 600);
    await server.down('immediate');
    const [during] = await Promise.allSettled([memory.remember('b', 600)]);
    await server.up();
    expect(during.status).toBe('rejected');
    expect([await memory.remember('a', 600), await memory.remember('b', 600)]).toEqual([
      'seen',
      'fresh',
    ]);
  });

  test('what waits is bounded, and close() finishes it', async () => {
    const memory = open(await newDatabase());
    const calls = Promise.allSettled(times(10_005, (n) => memory.remember(`${n}`, 600)));
    await memory.close();
    expect((await calls).filter(({ value }) => value === 'fresh')).toHaveLength(10_001);
    await expect(memory.remember('late', 600)).rejects.toThrow('closed');
  });
});
