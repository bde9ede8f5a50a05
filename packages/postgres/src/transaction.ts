// A transaction under an advisory lock, which puts those of all nodes in one order.
import type { Query, Session } from './session.js';

const LOCK_CLASS = 0x41435047; // "ACPG"
const LOCK_NOT_AVAILABLE = '55P03';

export interface Timeouts {
  connectMs: number;
  lockMs: number;
  /** How long a silent node keeps the lock. */
  stallMs: number;
  answerMs: number;
}

export type Statement = [text: string, values?: unknown[]];

/** Reads, and may return a statement to send along with the commit. */
export type Work = (query: Query) => Promise<Statement | undefined>;

/**
 * Every setting ends with the transaction. At a stricter isolation level the snapshot would be
 * taken before the wait for the lock, and miss what its last holder wrote. Every read is a walk
 * along an index, which the planner cannot tell without statistics.
 */
const begin = (lock: string, { lockMs, stallMs, answerMs }: Timeouts) => `
  BEGIN ISOLATION LEVEL READ COMMITTED;
  SET LOCAL lock_timeout = ${lockMs};
  SET LOCAL statement_timeout = ${answerMs};
  SET LOCAL idle_in_transaction_session_timeout = ${stallMs};
  SET LOCAL enable_seqscan = off;
  SET LOCAL enable_bitmapscan = off;
  SET LOCAL jit = off;
  SELECT pg_is_in_recovery()::text, pg_advisory_xact_lock(${LOCK_CLASS}, (${lock})::oid::int),
    CASE current_setting('synchronous_commit')
      WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END`;

/** No time-out of the server ends a node that falls silent in the middle of a message. */
const evictStalled = (lock: string, { stallMs }: Timeouts) => `
  ROLLBACK;
  SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
  WHERE locktype = 'advisory' AND granted AND datname = current_database()
    AND (classid, objid, objsubid) = (${LOCK_CLASS}, (${lock})::oid, 2)
    AND wait_event_type = 'Client' AND state_change < now() - interval '${stallMs} ms'`;

/**
 * Gives the rows of the work's last statement. `lock` is SQL for an oid. After a rejection the
 * session is fit only to be destroyed.
 */
export async function transact(session: Session, lock: string, timeouts: Timeouts, work: Work) {
  const begun = session.query(begin(lock, timeouts)).then(
    ([row]) => {
      if (row?.[0] === 'true') throw new Error('it is a standby. Connect to the primary');
    },
    async (error) => {
      if (error.code !== LOCK_NOT_AVAILABLE) throw error;
      await session.query(evictStalled(lock, timeouts)).catch(() => {});
      throw new Error(`another node held its lock for ${timeouts.lockMs} ms`, { cause: error });
    },
  );
  // The first failure is the cause of those behind it, and counts even if `work` swallows it.
  let sound: Promise<unknown> = begun;
  sound.catch(() => {});

  const query: Query = (text, values) => {
    const rows = session.query(text, values);
    rows.catch(() => {});
    const checked = sound.then(() => rows);
    sound = checked;
    return checked as never;
  };

  const last = await work(query);
  // The server refuses what follows a failed start, but knows nothing of a read that was given up on.
  if (sound !== begun) await sound;
  const [rows = []] = await Promise.all([last && query(...last), query('COMMIT')]);
  return rows;
}
