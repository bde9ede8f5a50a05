import {
  type Guess,
  newerFormat,
  type Reader,
  type Row,
  STORE_FORMAT,
  type Store,
  type Write,
} from '@acp-gate/core/store';
import type { Pool } from 'pg';
import { Database, type PostgresOptions, type Tables } from './database.js';
import type { Query } from './session.js';
import { textArray } from './text-array.js';
import type { Statement } from './transaction.js';

const TABLES: Tables = {
  marker: 'acp_format',
  // Statistics would keep samples of people's data beyond an erasure, and compression would
  // spend its time under the lock.
  create: (schema) => `
    CREATE TABLE ${schema}.acp_format (format integer PRIMARY KEY);
    INSERT INTO ${schema}.acp_format VALUES (${STORE_FORMAT});
    CREATE TABLE ${schema}.acp_records (key text COLLATE "C" PRIMARY KEY, value text NOT NULL)
      WITH (toast_tuple_target = 8160);
    ALTER TABLE ${schema}.acp_records
      ALTER key SET STATISTICS 0, ALTER value SET STATISTICS 0, ALTER value SET STORAGE EXTERNAL`,
  async check(schema, query) {
    const [[format] = []] = await query(`SELECT max(format)::text FROM ${schema}.acp_format`);
    if (Number(format) > STORE_FORMAT) throw newerFormat(Number(format));
  },
};

// Keys and values go as parameters only: PostgreSQL logs the text of a statement that fails.
const readerOf = (schema: string, query: Query): Reader => ({
  async get(keys) {
    const text = `SELECT key, value FROM ${schema}.acp_records WHERE key = ANY ($1::text[])`;
    const found = new Map(await query<Row>(text, [textArray(keys)]));
    return keys.map((key) => found.get(key) ?? null);
  },
  scan: ({ from, to, limit }) =>
    query<Row>(
      `SELECT key, value FROM ${schema}.acp_records
       WHERE key >= $1 AND key < $2 ORDER BY key LIMIT $3`,
      [from, to, limit],
    ),
});

/** Writes only if every read holds, and says whether they did. */
function commitIf(schema: string, { reads, writes }: Guess): Statement {
  const rows = writes.filter(([, value]) => value !== null);
  const deleted = writes.filter(([, value]) => value === null);
  const keys = (pairs: Write[]) => textArray(pairs.map(([key]) => key));
  const values = (pairs: Write[]) => textArray(pairs.map(([, value]) => value));
  const text = `
    WITH wrong AS (
      SELECT FROM (SELECT unnest($1::text[]), unnest($2::text[])) AS read (key, value)
      WHERE value IS DISTINCT FROM (SELECT value FROM ${schema}.acp_records WHERE key = read.key)
    ), written AS (
      INSERT INTO ${schema}.acp_records SELECT unnest($3::text[]), unnest($4::text[])
      WHERE NOT EXISTS (TABLE wrong) ON CONFLICT (key) DO UPDATE SET value = excluded.value
    ), deleted AS (
      DELETE FROM ${schema}.acp_records WHERE key = ANY ($5::text[]) AND NOT EXISTS (TABLE wrong)
    ) SELECT (NOT EXISTS (TABLE wrong))::text`;
  return [text, [keys(reads), values(reads), keys(rows), values(rows), keys(deleted)]];
}

/** A store that any number of nodes share. It connects on first use, and never ends a host's pool. */
export function postgresStore(urlOrPool: string | Pool, options?: PostgresOptions): Store {
  const database = new Database(urlOrPool, TABLES, options);
  return {
    transact: (work, guess) =>
      database.use(async (schema, transact) => {
        if (guess) {
          const [[right] = []] = await transact(async () => commitIf(schema, guess));
          if (right === 'true') return;
        }
        await transact(async (query) => {
          const writes = await work(readerOf(schema, query));
          return writes.length > 0 ? commitIf(schema, { reads: [], writes }) : undefined;
        });
      }),
    // VACUUM FULL would stop every node for as long as it takes to rewrite the table.
    purge: () =>
      database.maintain((schema) => `VACUUM (SKIP_LOCKED, TRUNCATE false) ${schema}.acp_records`),
    close: () => database.close(),
  };
}
