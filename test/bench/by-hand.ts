// The baseline: what a competent user writes in place of the gate. It does far less, and as durably.
import { readFileSync } from 'node:fs';
import type { Envelope } from '@acp-gate/core';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import Sqlite from 'libsql';
import pg from 'pg';

const TABLES = `
  CREATE TABLE opt_outs (contact text PRIMARY KEY);
  CREATE TABLE envelopes (party text, id text, body text, PRIMARY KEY (party, id));
  CREATE TABLE transactions (party text, ref text, state text, PRIMARY KEY (party, ref))`;
const OPTED_OUT = 'SELECT 1 FROM opt_outs WHERE contact IN ($1, $2)';
const ADD_ENVELOPE = 'INSERT INTO envelopes VALUES ($1, $2, $3) ON CONFLICT DO NOTHING';
const SET_STATE = `INSERT INTO transactions VALUES ($1, $2, $3)
                   ON CONFLICT (party, ref) DO UPDATE SET state = excluded.state`;

type Save = (contacts: string[], envelope: string[], state: string[]) => boolean | Promise<boolean>;

function inSqlite(path: string): Save {
  const db = new Sqlite(path);
  db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; ${TABLES}`);
  const prepare = (sql: string) => db.prepare(sql.replace(/\$\d/g, '?'));
  const [optedOut, add, set] = [prepare(OPTED_OUT), prepare(ADD_ENVELOPE), prepare(SET_STATE)];
  return db.transaction((contacts: string[], envelope: string[], state: string[]) => {
    if (optedOut.get(contacts)) return false;
    add.run(envelope);
    set.run(state);
    return true;
  });
}

async function inPostgres(connectionString: string): Promise<Save> {
  const pool = new pg.Pool({ connectionString }).on('error', () => {});
  await pool.query(TABLES);
  return async (contacts, envelope, state) => {
    const client = await pool.connect();
    try {
      await client.query('BEGIN');
      const allowed = (await client.query(OPTED_OUT, contacts)).rowCount === 0;
      if (allowed) await client.query(ADD_ENVELOPE, envelope);
      if (allowed) await client.query(SET_STATE, state);
      await client.query('COMMIT');
      return allowed;
    } finally {
      client.release();
    }
  };
}

/** Gives a function that says whether an envelope was accepted and stored. */
export async function gateByHand(store: string) {
  const ajv = new Ajv2020({ strict: false, formats: { 'idn-email': /^\S+@\S+$/ } });
  const schema = readFileSync(new URL('../../schema/acp-v1.0.0.json', import.meta.url), 'utf8');
  const isValid = formats.default(ajv).compile<Envelope>(JSON.parse(schema));
  const save = store.startsWith('postgres') ? await inPostgres(store) : inSqlite(store);

  return (envelope: unknown) => {
    if (!isValid(envelope) || envelope.lead?.consent?.status !== 'granted') return false;
    const { email, phone } = envelope.lead.contact ?? {};
    const contacts = [email?.toLowerCase() ?? '', phone?.replace(/\D/g, '') ?? ''];
    const body = JSON.stringify(envelope);
    const ref = envelope.transaction?.id ?? '';
    return save(contacts, ['buyer', envelope.acp.envelope_id, body], ['buyer', ref, body]);
  };
}
