import type { Pool } from 'pg';
import { Database, type PostgresOptions, type Tables } from './database.js';

/** Fits `ReplayMemory` of `@acp-gate/context`. */
export interface PostgresReplayMemory {
  remember(key: string, ttlSeconds: number): Promise<'fresh' | 'seen'>;
  close(): Promise<void>;
}

interface Call {
  key: string;
  ttlSeconds: number;
  resolve(outcome: 'fresh' | 'seen'): void;
  reject(reason: unknown): void;
}

const MAX_WAITING = 10_000;

const TABLES: Tables = {
  marker: 'acp_replays',
  create: (schema) => `
    CREATE TABLE ${schema}.acp_replays (key text COLLATE "C" PRIMARY KEY, expires timestamptz NOT NULL);
    CREATE INDEX ON ${schema}.acp_replays (expires)`,
};

const sweep = (schema: string) => `
  DELETE FROM ${schema}.acp_replays WHERE key = ANY (ARRAY(
    SELECT key FROM ${schema}.acp_replays WHERE expires < now() ORDER BY expires LIMIT $1))`;

const insert = (schema: string) => `
  INSERT INTO ${schema}.acp_replays
  SELECT unnest($1::text[]), clock_timestamp() + unnest($2::float8[]) * interval '1 second'
  ON CONFLICT (key) DO NOTHING RETURNING key`;

/** One memory of answered requests for all the nodes of a context provider. */
export function postgresReplayMemory(
  urlOrPool: string | Pool,
  options?: PostgresOptions,
): PostgresReplayMemory {
  const database = new Database(urlOrPool, TABLES, options);
  const waiting: Call[] = [];
  let draining: Promise<void> | undefined;
  let closed = false;

  /** The calls that are waiting share one commit, and so one flush. */
  async function commit(calls: Call[]): Promise<void> {
    let fresh = new Set<string>();
    await database.use(async (schema, transact) => {
      await transact(async (query) => {
        const [, rows] = await Promise.all([
          // Each commit clears more than it adds, but never a long backlog at once.
          query(sweep(schema), [calls.length + 1000]),
          query(insert(schema), [
            calls.map(({ key }) => key),
            calls.map((call) => call.ttlSeconds),
          ]),
        ]);
        fresh = new Set(rows.flat());
        return undefined;
      });
    });
    for (const { key, resolve } of calls) resolve(fresh.delete(key) ? 'fresh' : 'seen');
  }

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      const calls = waiting.splice(0);
      await commit(calls).catch((error) => {
        // Those behind would each wait out the same time-out.
        for (const call of [...calls, ...waiting.splice(0)]) call.reject(error);
      });
    }
    draining = undefined;
  }

  return {
    remember: (key, ttlSeconds) =>
      new Promise((resolve, reject) => {
        if (closed) throw new Error('the replay memory is closed');
        if (waiting.length >= MAX_WAITING) throw new Error(`${MAX_WAITING} calls are waiting`);
        waiting.push({ key, ttlSeconds, resolve, reject });
        draining ??= drain();
      }),
    async close() {
      closed = true;
      await draining;
      await database.close();
    },
  };
}
