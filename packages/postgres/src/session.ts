// One borrowed connection, on which nothing waits for ever and no error goes unheard.
import type { Pool, PoolClient } from 'pg';

export type Query = <Row extends string[]>(text: string, values?: unknown[]) => Promise<Row[]>;

export interface Session {
  /** Calls may overlap, and run in order. Every column comes as text. */
  query: Query;
  /** Gives the connection back. It must be outside a transaction. */
  release(): void;
  /** Drops the connection, which rolls back its transaction. */
  destroy(): void;
}

// The host may have given `pg` parsers of its own.
const AS_TEXT = { getTypeParser: () => String };

function within<T>(ms: number, problem: string, pending: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    // After a stall of this process, an answer that has arrived is read before giving up.
    const expire = () => setImmediate(() => reject(new Error(`${problem} within ${ms} ms`)));
    const timer = setTimeout(expire, ms);
    pending.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

async function connect(pool: Pool, ms: number): Promise<PoolClient> {
  const connecting = pool.connect();
  try {
    return await within(ms, 'no connection to PostgreSQL', connecting);
  } catch (error) {
    connecting.then((late) => late.release()).catch(() => {});
    throw error;
  }
}

export async function borrow(pool: Pool, connectMs: number, answerMs: number): Promise<Session> {
  const client = await connect(pool, connectMs);
  let last: Promise<unknown> = Promise.resolve();
  let ended: Error | undefined;
  const lose = (error: Error) => {
    ended ??= error;
  };
  client.on('error', lose);

  async function send(text: string, values: unknown[] = []) {
    if (ended) throw ended;
    const answer = client.query({ text, values, rowMode: 'array', types: AS_TEXT });
    const results = await within(answerMs, 'no answer from PostgreSQL', answer);
    return [results].flat().at(-1)?.rows as never;
  }

  function end(broken: boolean): void {
    ended = new Error('the transaction has ended');
    // A polite goodbye would wait for a server that may be frozen.
    if (broken) client.connection?.stream.destroy();
    client.release(broken);
    client.off('error', lose);
  }

  return {
    query(text, values) {
      // A pipelined connection sends at once, so calls that overlap share a round trip.
      const rows = client.pipeline ? send(text, values) : last.then(() => send(text, values));
      last = rows.catch(() => {});
      return rows;
    },
    release: () => end(false),
    destroy: () => end(true),
  };
}
