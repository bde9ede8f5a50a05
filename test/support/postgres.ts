// A throw-away PostgreSQL on loopback. It needs no test runner, so benchmarks use it too.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';

const output = (command: string, ...args: string[]) =>
  spawnSync(command, args, { encoding: 'utf8' }).stdout?.trim() ?? '';

// Debian keeps the server's programs outside PATH.
const bin = output('pg_config', '--bindir');

/** Whether a server is installed. Tests skip without one, unless `ACP_REQUIRE_POSTGRES=1`. */
export const hasPostgres = bin !== '' && existsSync(join(bin, 'initdb'));

if (!hasPostgres && process.env.ACP_REQUIRE_POSTGRES === '1') {
  throw new Error('ACP_REQUIRE_POSTGRES=1, but `pg_config --bindir` names no PostgreSQL server.');
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

/** Runs SQL on a connection of its own, and gives the rows. */
export async function sql(url: string, text: string, values?: unknown[]) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a server with default durability. `stop` deletes it. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'acp-gate-postgres-'));
  // The server refuses to run as root.
  const owner =
    process.getuid?.() === 0
      ? { uid: Number(output('id', '-u', 'nobody')), gid: Number(output('id', '-g', 'nobody')) }
      : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const cluster = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  await promisify(execFile)(join(bin, 'initdb'), cluster, options);

  const port = await freePort();
  const urlOf = (database: string) => `postgres://postgres@127.0.0.1:${port}/${database}`;
  const url = urlOf('postgres');
  let server: ReturnType<typeof spawn> | undefined;
  let databases = 0;
  let log = '';
  const abandon = () => server?.kill('SIGQUIT');
  const running = () => server?.exitCode === null && server.signalCode === null;

  async function up(): Promise<void> {
    const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
    server = spawn(join(bin, 'postgres'), args, { ...options, stdio: 'pipe' });
    server.stderr?.on('data', (text) => {
      log += text;
    });
    while (!(await sql(url, 'SELECT').catch(() => undefined))) {
      if (!running()) throw new Error(`PostgreSQL did not start:\n${log}`);
      await sleep(25);
    }
  }

  /** `immediate` is a crash: the next start recovers from the write-ahead log. */
  async function down(mode: 'fast' | 'immediate' = 'fast'): Promise<void> {
    if (!server || !running()) return;
    server.kill(mode === 'fast' ? 'SIGINT' : 'SIGQUIT');
    await once(server, 'exit');
  }

  process.once('exit', abandon);
  await up();
  return {
    url,
    bin,
    folder,
    owner,
    up,
    down,
    pid: () => server?.pid,
    log: () => log,
    /** The URL of a new, empty database. `settings` follow CREATE DATABASE. */
    async database(settings = ''): Promise<string> {
      const name = `test_${++databases}`;
      await sql(url, `CREATE DATABASE ${name} TEMPLATE template0 ${settings}`);
      return urlOf(name);
    },
    async stop(): Promise<void> {
      await down('immediate');
      process.off('exit', abandon);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
