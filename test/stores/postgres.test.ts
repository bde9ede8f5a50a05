import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { postgresStore } from '@acp-gate/postgres';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { lead } from '../support/envelopes.js';
import { testGate } from '../support/gates.js';
import { sql } from '../support/postgres.js';
import {
  eventually,
  gateAt,
  lock,
  newDatabase,
  onPostgres,
  postgres,
  rowsAt,
  send,
  times,
} from './support/stores.js';

const QUICK = { timeoutMs: 400 };

function open(source, options = {}) {
  const store = postgresStore(source, options);
  onTestFinished(() => store.close());
  return store;
}

function poolAt(connectionString, config = {}) {
  const pool = new pg.Pool({ connectionString, ...config });
  onTestFinished(() => pool.end());
  return pool;
}

const put = (store, key, value = '1') => store.transact(async () => [[key, value]]);
const keysAt = async (url) => (await rowsAt(url)).map(([key]) => key);

/** A way to the server that goes silent, without closing, after so many bytes from the node. */
async function failingNetwork(url, bytes) {
  const sockets = [];
  const proxy = createServer((node) => {
    const server = connect(Number(new URL(url).port), '127.0.0.1');
    sockets.push(...[node, server].map((socket) => socket.on('error', () => {})));
    server.pipe(node);
    node.on('data', (chunk) => node.bytesRead < bytes && server.write(chunk));
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });
  return Object.assign(new URL(url), { port: proxy.address().port }).href;
}

test.for([undefined, '', 'gate.db', 'mysql://user:secret@example.com/db', {}, new pg.Client()])(
  'wrong source %# throws at once, and is not quoted',
  (source) => {
    expect(() => postgresStore(source)).toThrow(/^acp-gate: PostgreSQL is named by a URL/);
    expect(() => postgresStore(source)).not.toThrow(/secret/);
  },
);

test.for([{ timeoutMs: 0 }, { timeoutMs: '1' }, { timeout: 1 }])('%j throws at once', (options) => {
  expect(() => postgresStore('postgres://127.0.0.1/unused', options)).toThrow(/timeoutMs/);
});

onPostgres(() => {
  test('nodes that start together make the tables once, and share one hash key', async () => {
    const url = await newDatabase();
    const gates = times(12, () => gateAt(url));
    const { contact } = lead().lead;
    const same = () => lead((envelope) => (envelope.lead.contact = contact));
    expect(await Promise.all(gates.map((gate) => send(gate, same())))).toEqual(
      gates.map(() => 'ok'),
    );
    expect(await gates[0].find({ subject: contact })).toHaveLength(12);
    expect(await sql(url, 'TABLE acp_format')).toEqual([{ format: 1 }]);
  });

  test('each schema holds a store of its own, with a lock of its own', async () => {
    const url = await newDatabase();
    const [north, south] = ['north', 'south'].map((s) => `${url}?options=-c%20search_path%3D${s}`);
    await expect(put(open(north), 'a')).rejects.toThrow(/search_path names no schema/);
    await sql(url, 'CREATE SCHEMA north; CREATE SCHEMA south');
    const unlock = await lock(open(north));
    await put(open(south), 'b');
    await unlock();
    expect([await keysAt(north), await keysAt(south)]).toEqual([['holder'], ['b']]);
  });

  test('a role that may only use the tables is enough, once they exist', async () => {
    const url = await newDatabase();
    await put(open(url), 'a');
    await sql(
      url,
      `CREATE ROLE node LOGIN; CREATE SCHEMA node AUTHORIZATION node; GRANT SELECT ON acp_format TO node;
       GRANT SELECT, INSERT, UPDATE, DELETE ON acp_records TO node`,
    );
    const store = open(url.replace('postgres@', 'node@'));
    await put(store, 'b');
    await store.purge();
    expect(await keysAt(url)).toEqual(['a', 'b']);
  });

  test('a database that cannot hold every name is refused', async () => {
    const store = open(await newDatabase("ENCODING 'LATIN1'"));
    await expect(put(store, 'a')).rejects.toThrow('its encoding is LATIN1, and it must be UTF8');
  });

  test.for([
    ['off', 'on'],
    ['remote_apply', 'remote_apply'],
  ])('with synchronous_commit %s, it commits with %s', async ([given, used]) => {
    const url = await newDatabase();
    const store = open(poolAt(url, { options: `-c synchronous_commit=${given}` }));
    await put(store, 'a');
    await sql(
      url,
      "ALTER TABLE acp_records ADD used text DEFAULT current_setting('synchronous_commit')",
    );
    await put(store, 'b');
    expect(await sql(url, "SELECT used FROM acp_records WHERE key = 'b'")).toEqual([{ used }]);
  });

  test("a host's pool is left as it was, and open", async () => {
    const url = await newDatabase();
    const pool = poolAt(url, { max: 1, options: '-c synchronous_commit=off' });
    async function state() {
      const client = await pool.connect();
      const { rows } = await client.query(`SELECT pg_backend_pid(), now() = statement_timestamp(),
        ARRAY(SELECT name || setting FROM pg_settings) settings,
        (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory') locks,
        (SELECT count(*) FROM pg_prepared_statements) statements`);
      client.release();
      return [rows, client.listenerCount('error'), pool.listenerCount('error')];
    }
    const before = await state();
    const gate = testGate({ store: postgresStore(pool) });
    expect(await send(gate, lead())).toBe('ok');
    expect(await gate.consent.erase(lead().lead.contact)).toMatchObject({ ok: true });
    await gate.close();
    expect(await state()).toEqual(before);
  });

  test("the host's later SET search_path does not move the store", async () => {
    const url = await newDatabase();
    const pool = poolAt(url, { max: 1 });
    const store = open(pool);
    await put(store, 'a');
    await pool.query('CREATE SCHEMA other; SET search_path = other');
    await put(store, 'b');
    expect(await keysAt(url)).toEqual(['a', 'b']);
  });

  test('an exhausted pool is given up on, and loses no connection by it', async () => {
    const pool = poolAt(await newDatabase(), { max: 1 });
    const store = open(pool, QUICK);
    const client = await pool.connect();
    await expect(put(store, 'a')).rejects.toThrow('no connection to PostgreSQL within 400 ms');
    client.release();
    await eventually(() => put(store, 'a'));
  });

  const sources = { 'a URL': (url) => url, "a host's pool": poolAt };
  for (const [name, sourceOf] of Object.entries(sources)) {
    test(`with ${name}, a write that fails takes its whole commit with it`, async () => {
      const url = await newDatabase();
      const store = open(sourceOf(url));
      await put(store, 'a');
      await sql(url, "ALTER TABLE acp_records ADD CHECK (key <> 'c')");
      const writes = [
        ['a', null],
        ['b', '1'],
        ['c', '1'],
      ];
      await expect(store.transact(async () => writes)).rejects.toThrow(/check constraint/);
      const swallowing = store.transact(async ({ get }) => {
        await get(['\0']).catch(() => {});
        return [];
      });
      await expect(swallowing).rejects.toThrow(/invalid byte sequence/);
      expect(await keysAt(url)).toEqual(['a']);
    });

    test(`with ${name}, a frozen server is given up on, and used again when it thaws`, async () => {
      const [server, url] = [await postgres(), await newDatabase()];
      const store = open(sourceOf(url), QUICK);
      await eventually(() => put(store, 'a'));
      const backends = await sql(
        server.url,
        'SELECT pid FROM pg_stat_activity WHERE datname = $1',
        [new URL(url).pathname.slice(1)],
      );
      const signal = (name) => {
        for (const pid of [...backends.map(({ pid }) => pid), server.pid()])
          process.kill(pid, name);
      };
      signal('SIGSTOP');
      try {
        await expect(put(store, 'b')).rejects.toThrow('no answer from PostgreSQL within 1200 ms');
        await expect(put(store, 'b')).rejects.toThrow(/connection/i);
      } finally {
        signal('SIGCONT');
      }
      await eventually(() => put(store, 'c'));
      expect(await keysAt(url)).toEqual(['a', 'c']);
    });

    test(`with ${name}, a stalled node loses the lock, and its commit fails`, async () => {
      const url = await newDatabase();
      const other = open(url, { timeoutMs: 100 });
      await eventually(() => put(other, 'a'));
      const unlock = await lock(open(sourceOf(url), QUICK));
      await expect(put(other, 'b')).rejects.toThrow('another node held its lock for 100 ms');
      await put(open(url), 'c');
      await expect(unlock()).rejects.toThrow(/terminat/i);
      expect(await keysAt(url)).toEqual(['a', 'c']);
    });
  }

  test('a node that is cut off in the middle of a write loses the lock', async () => {
    const url = await newDatabase();
    const cutOff = open(await failingNetwork(url, 200_000), QUICK);
    await expect(put(cutOff, 'a', 'x'.repeat(2 ** 20))).rejects.toThrow(/no answer/);
    const other = open(url, QUICK);
    await eventually(() => put(other, 'b'));
    expect(await keysAt(url)).toEqual(['b']);
  });

  test('a standby, whose ledger may lag, is refused', async () => {
    const [server, url] = [await postgres(), await newDatabase()];
    const store = open(url);
    await put(store, 'a');
    await server.down();
    spawnSync('touch', ['standby.signal'], { ...server.owner, cwd: server.folder });
    await server.up();
    onTestFinished(() => sql(url, 'SELECT pg_promote()'));
    await expect(store.transact(async () => [])).rejects.toThrow('it is a standby');
  });

  test('the CommonJS build works, and an idle store lets the process end', async () => {
    const program = `require('@acp-gate/postgres').postgresStore(process.argv[1]).transact(async () => [['a', '1']])`;
    const url = await newDatabase();
    const cwd = new URL('..', import.meta.url);
    const { status } = spawnSync(process.execPath, ['-e', program, url], { cwd, timeout: 9000 });
    expect([status, await keysAt(url)]).toEqual([0, ['a']]);
  });
});
