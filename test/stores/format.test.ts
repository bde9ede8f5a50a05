import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { copyStore, STORE_FORMAT } from '@acp-gate/core/store';
import { describe, expect, onTestFinished, test } from 'vitest';
import { delta, event, lead, revised } from '../support/envelopes.js';
import { ok } from '../support/gates.js';
import { sql } from '../support/postgres.js';
import { observe } from './formats/observe.js';
import {
  gateAt,
  newDatabase,
  newFile,
  onBothStores,
  onPostgres,
  postgres,
  rowsAt,
  send,
  storeAt,
} from './support/stores.js';

const fixture = (name) => gunzipSync(readFileSync(new URL(`formats/${name}.gz`, import.meta.url)));
const { sent, reply, scope, shown } = JSON.parse(fixture('1.json').toString());

const NEWER = /format 2, from a newer release, and this one reads format 1. Upgrade acp-gate/;

async function format1File() {
  const file = await newFile();
  writeFileSync(file, fixture('1.db'));
  return file;
}

function open(location) {
  const store = storeAt(location);
  onTestFinished(() => store.close());
  return store;
}

/** Runs SQL on a file as another program would. */
function sqlite(file, text) {
  const libsql = createRequire(new URL('../../packages/core/', import.meta.url)).resolve('libsql');
  const program = `const [, lib, file, text] = process.argv; new (require(lib))(file).exec(text)`;
  execFileSync(process.execPath, [
    '-e',
    program,
    libsql,
    file,
    `${text}; PRAGMA wal_checkpoint(TRUNCATE)`,
  ]);
}

/** The store shows what it showed when it was written, and goes on from there. */
async function expectWhole(location) {
  const gate = gateAt(location, { anonymous: true });
  const receive = (envelope, party = 'buyer') => ok(gate.receive(envelope, { party }));
  expect(await observe(gate, scope)).toEqual(shown);

  expect(await receive(sent.answered)).toMatchObject({ duplicate: true, answer: reply });
  expect((await ok(gate.receive(sent.anonymous, {}))).duplicate).toBe(true);
  expect((await receive(sent.failed)).delivery.redelivery).toBe(true);
  const { transaction } = await receive(delta(reply, { events: [event('FUNDED')] }), 'lender');
  expect(transaction.revision).toBe(shown.transactions[0].revision + 1);

  const late = await receive(
    delta(sent.fleet, { events: [shown.transactions[1].state.events[1]] }),
  );
  expect((await late.transaction.snapshot()).events).toEqual(shown.transactions[1].state.events);

  const again = (one) => lead((envelope) => (envelope.lead.contact = one.lead.contact));
  expect(await send(gate, revised(sent.lifted))).toBe('ok');
  expect(await send(gate, again(sent.withdrawn))).toBe('ACP_CONSENT_REQUIRED');
  expect(await send(gate, again(sent.erased))).toBe('ACP_CONSENT_REQUIRED');
}

async function expectRefused(location, message) {
  const gate = gateAt(location);
  expect(await send(gate, lead())).toBe('ACP_UNAVAILABLE');
  expect((await gate.consent.erase({ email: 'zoe@example.com' })).ok).toBe(false);
  await expect(gate.find({ ref: 'any' })).rejects.toThrow(message);
  expect(gate.logged).toEqual([expect.stringMatching(message)]);
  await gate.close();
}

test('the current format has a checked-in store, with every kind of record', async () => {
  const file = await newFile();
  writeFileSync(file, fixture(`${STORE_FORMAT}.db`));
  const kindOf = ([key]) =>
    key.split('/').filter((_, n) => n === 0 || (n === 2 && /^(tx|s)\//.test(key)));
  expect([...new Set((await rowsAt(file)).map((row) => kindOf(row).join('/')))].sort()).toEqual([
    ...['change', 'id', 'meta', 'ref', 's/', 's/h', 's/t'],
    ...['tx/', 'tx/brought', 'tx/entries', 'tx/log', 'tx/noted'],
  ]);
});

describe('SQLite', () => {
  test('a file of format 1 opens whole', async () => {
    await expectWhole(await format1File());
  });

  test.for([
    ['from a newer release', 'PRAGMA user_version = 2; ALTER TABLE records RENAME TO r', NEWER],
    [
      "of another program's",
      'PRAGMA application_id = 0; PRAGMA journal_mode = DELETE',
      /not an acp/,
    ],
  ])('a file %s is refused, and left untouched', async ([, change, message]) => {
    const file = await format1File();
    sqlite(file, change);
    const [bytes, names] = [readFileSync(file), readdirSync(dirname(file))];
    await expectRefused(file, message);
    expect(readFileSync(file).equals(bytes)).toBe(true);
    expect(names).toEqual(expect.arrayContaining(readdirSync(dirname(file))));
  });

  test('a file that is no database is refused, and left untouched', async () => {
    const [file, text] = [await newFile(), 'email,phone\n'.repeat(100)];
    writeFileSync(file, text);
    await expectRefused(file, /not a database/);
    expect(readFileSync(file, 'utf8')).toBe(text);
  });
});

onPostgres(() => {
  test('tables of format 1 open whole', async () => {
    const url = await newDatabase();
    const rows = await rowsAt(await format1File());
    await sql(
      url,
      `CREATE TABLE acp_format (format integer PRIMARY KEY); INSERT INTO acp_format VALUES (1);
       CREATE TABLE acp_records (key text COLLATE "C" PRIMARY KEY, value text NOT NULL)`,
    );
    await sql(url, 'INSERT INTO acp_records SELECT r->>0, r->>1 FROM json_array_elements($1) r', [
      JSON.stringify(rows),
    ]);
    await expectWhole(url);
  });

  test('tables from a newer release are refused, and left untouched', async () => {
    const url = await newDatabase();
    await copyStore(open(await format1File()), open(url));
    await sql(url, 'UPDATE acp_format SET format = 2; ALTER TABLE acp_records RENAME TO r');
    const program = join((await postgres()).bin, 'pg_dump');
    // Each dump has a random key of its own.
    const dump = () => `${execFileSync(program, [url])}`.replace(/^\\(un)?restrict .*/gm, '');
    const before = dump();
    await expectRefused(url, NEWER);
    expect(dump()).toBe(before);
  });
});

onBothStores((newLocation) => {
  test('a running node stops when a newer release has changed the records', async () => {
    const location = await newLocation();
    const gate = gateAt(location);
    await ok(gate.consent.restrict({ email: 'zoe@example.com' }));
    await open(location).transact(async () => [['meta', JSON.stringify({ format: 2 })]]);
    const before = await rowsAt(location);
    expect(await send(gate, lead())).toBe('ACP_UNAVAILABLE');
    expect(gate.logged).toEqual([expect.stringMatching(NEWER)]);
    expect(await rowsAt(location)).toEqual(before);
  });

  test('a copy, and a copy back, are whole', async () => {
    const [original, copy, back] = [await format1File(), await newLocation(), await newFile()];
    const rows = await rowsAt(original);
    expect(await copyStore(open(original), open(copy))).toBe(rows.length);
    await copyStore(open(copy), open(back));
    expect(await rowsAt(back)).toEqual(rows);
    await expectWhole(copy);
    await expect(copyStore(open(copy), open(copy))).rejects.toThrow('not empty');
  });

  test('a copy that was cut short cannot be opened', async () => {
    const copy = await newLocation();
    const cutShort = () => {
      throw new Error('cut short');
    };
    await expect(copyStore(open(await format1File()), open(copy), cutShort)).rejects.toThrow('cut');
    await expectRefused(copy, /unfinished copy/);
  });
});
