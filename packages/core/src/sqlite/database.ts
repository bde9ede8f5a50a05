// The SQL of the SQLite store. It blocks, so a file's database runs in a thread of its own.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'libsql';
import type { Guess, Range, Row, Write } from '../store/contract.js';
import { newerFormat, STORE_FORMAT } from '../store/format.js';

const APPLICATION_ID = 0x41435047; // "ACPG"
const LOCK_TIMEOUT_MS = 5000;
const PAGE_BYTES = 4096;
const SHORT_LENGTH = 512;
const CHECKPOINT_PAGES = 2000;

export type Database = ReturnType<typeof openDatabase>;

export function openDatabase(path: string) {
  if (path !== ':memory:') createPrivately(path);
  const db = new Sqlite(path);
  // One statement for all attempts. One that met a lock and was dropped would stay active, and
  // pin this connection to a snapshot on which it can never write.
  const retriable = (sql: string) => {
    const statement = patiently(() => db.prepare(sql).raw());
    return () => statement.all([])[0] as [number, number, number];
  };
  const rollback = () => void (db.inTransaction && db.exec('ROLLBACK'));
  const begin = () => void (db.inTransaction || patiently(() => db.exec('BEGIN IMMEDIATE')));

  // Look before changing anything: the file may be another program's, or a newer release's.
  const isEmpty = () => {
    const [id, format, tables] = patiently(
      retriable(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version`),
    );
    if (tables > 0 && id !== APPLICATION_ID) throw new Error(`${path} is not an acp-gate store`);
    if (format > STORE_FORMAT) throw newerFormat(format);
    return tables === 0;
  };

  try {
    const empty = isEmpty();
    patiently(() => db.exec('PRAGMA journal_mode = WAL'));
    db.exec(`PRAGMA synchronous = FULL; PRAGMA cache_size = -32000;
             PRAGMA wal_autocheckpoint = ${2 * CHECKPOINT_PAGES}`);
    if (empty) {
      begin();
      db.exec(`CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
               PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${STORE_FORMAT}; COMMIT`);
    }
  } catch (error) {
    rollback();
    db.close();
    throw error;
  }

  // libsql aborts the process on a bound boolean or Buffer: only strings and numbers go in.
  const select = db.prepare('SELECT value FROM records WHERE key = ?').raw();
  const range = db
    .prepare('SELECT key, value FROM records WHERE key >= ? AND key < ? ORDER BY key LIMIT ?')
    .raw();
  const upsert = db.prepare(
    'INSERT INTO records VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value',
  );
  const remove = db.prepare('DELETE FROM records WHERE key = ?');

  const valueAt = (key: string) => (select.get([key]) as [string] | undefined)?.[0] ?? null;

  /** Roughly, since the last checkpoint. */
  let pagesWritten = 0;

  function commit(writes: Write[]): void {
    begin();
    // Short rows are the ones that change. Side by side, they later dirty one page and not many.
    for (const write of writes.sort((a, b) => isLong(a) - isLong(b))) {
      if (write[1] === null) remove.run([write[0]]);
      else upsert.run(write);
      pagesWritten += 1 + (write[1]?.length ?? 0) / PAGE_BYTES;
    }
    db.exec('COMMIT');
  }

  return {
    get(keys: string[]): (string | null)[] {
      begin();
      return keys.map(valueAt);
    },
    scan({ from, to, limit = -1 }: Range): Row[] {
      begin();
      return range.all([from, to, limit]) as Row[];
    },
    commit,
    /** After a wrong guess the transaction goes on. */
    commitIf({ reads, writes }: Guess): boolean {
      begin();
      const right = reads.every(([key, value]) => valueAt(key) === value);
      if (right) commit(writes);
      return right;
    },
    rollback,
    /** SQLite's own checkpoint comes before the commit's answer, and so holds up every caller. */
    checkpointIfDue(): void {
      if (pagesWritten < CHECKPOINT_PAGES || db.inTransaction) return;
      pagesWritten = 0;
      try {
        db.exec('PRAGMA wal_checkpoint(PASSIVE)');
      } catch {
        // The log still has everything, and a disk that is full fails the next commit too.
      }
    },
    /** `secure_delete` is not enough: SQLite leaves copies behind when it moves rows between pages. */
    purge(): void {
      patiently(() => db.exec('VACUUM'));
      const checkpoint = retriable('PRAGMA wal_checkpoint(TRUNCATE)');
      patiently(() => {
        if (checkpoint()[0] === 1) throw new Error('database is locked');
      });
    },
    close(): void {
      pagesWritten = 0;
      db.close();
    },
  };
}

const isLong = ([, value]: Write): number => Number(value !== null && value.length > SHORT_LENGTH);

/** SQLite gives its other files the mode of this one. */
function createPrivately(path: string): void {
  const folder = dirname(path);
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) {
    writeFileSync(join(folder, '.gitignore'), '*\n', { mode: 0o600 });
  }
  try {
    // Never open a file that exists: closing it would drop this process's locks on it.
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

const pause = new Int32Array(new SharedArrayBuffer(4));

/** SQLite's own wait backs off to 100 ms, and then starves beside a busy process. */
function patiently<T>(attempt: () => T): T {
  const deadline = Date.now() + LOCK_TIMEOUT_MS;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (!/database is locked/.test(String(error)) || Date.now() > deadline) throw error;
      Atomics.wait(pause, 0, 0, 0.5);
    }
  }
}
