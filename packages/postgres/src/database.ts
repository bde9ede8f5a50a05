// What the store and the replay memory share: a pool, tables made on first use, and closing.
import pg, { type Pool } from 'pg';
import { borrow, type Query, type Session } from './session.js';
import { type Timeouts, transact, type Work } from './transaction.js';

export interface PostgresOptions {
  /**
   * The longest wait for a connection, and for the lock. A silent node loses the lock after twice
   * this, and a silent server is given up after three times this. 5,000 by default.
   */
  timeoutMs?: number;
}

/** Each function takes the quoted name of the schema. */
export interface Tables {
  /** The table that shows whether they exist, and whose oid names their lock. */
  marker: string;
  create(schema: string): string;
  /** Throws if this release must leave them alone. */
  check?(schema: string, query: Query): Promise<void>;
}

const CREATION_LOCK = '0';
const MAX_TIMEOUT_MS = 600_000;

// The catalogue is asked, since `to_regclass` may not see what was made during the wait for the lock.
const LOCATE = `
  SELECT current_setting('server_encoding'), quote_ident(current_schema()), (
    SELECT quote_ident(nspname) FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace
    WHERE relname = $1 AND nspname = ANY (current_schemas(false))
    ORDER BY array_position(current_schemas(false), nspname) LIMIT 1)`;

const ignore = () => {};

function demand(condition: unknown, fix: string): asserts condition {
  if (!condition) throw new TypeError(`acp-gate: ${fix}`);
}

function poolOf(source: string | Pool, { connectMs }: Timeouts): Pool {
  const fix = 'PostgreSQL is named by a URL, such as postgres://user@host/database, or a pg.Pool.';
  if (typeof source !== 'string') {
    demand(typeof source?.connect === 'function' && 'totalCount' in source, fix);
    return source;
  }
  demand(/^postgres(ql)?:\/\//i.test(source.trim()), fix);
  return new pg.Pool({
    connectionString: source.trim(),
    connectionTimeoutMillis: connectMs,
    fallback_application_name: 'acp-gate',
    allowExitOnIdle: true,
    pipeline: true,
  });
}

export class Database {
  readonly #tables: Tables;
  readonly #timeouts: Timeouts;
  readonly #pool: Pool;
  readonly #ownsPool: boolean;
  readonly #running = new Set<Promise<void>>();
  #schema: string | undefined;
  #closing: Promise<void> | undefined;

  constructor(source: string | Pool, tables: Tables, options: PostgresOptions = {}) {
    const { timeoutMs: ms = 5000, ...unknown } = options;
    demand(Object.keys(unknown).length === 0, 'the only option for PostgreSQL is timeoutMs.');
    demand(
      Number.isInteger(ms) && ms > 0 && ms <= MAX_TIMEOUT_MS,
      `timeoutMs must be an integer from 1 to ${MAX_TIMEOUT_MS}.`,
    );
    this.#tables = tables;
    this.#timeouts = { connectMs: ms, lockMs: ms, stallMs: 2 * ms, answerMs: 3 * ms };
    this.#pool = poolOf(source, this.#timeouts);
    this.#ownsPool = this.#pool !== source;
    // A pool that nobody listens to ends the process when it loses an idle connection.
    this.#pool.on('error', ignore);
  }

  /** Lends one connection to a task, for transactions under the tables' lock. */
  use(
    task: (schema: string, transact: (work: Work) => Promise<string[][]>) => Promise<void>,
  ): Promise<void> {
    return this.#use(this.#timeouts.answerMs, (session, schema) => {
      const lock = `${pg.escapeLiteral(`${schema}.${this.#tables.marker}`)}::regclass`;
      return task(schema, (work) => transact(session, lock, this.#timeouts, work));
    });
  }

  /** Runs a slow statement outside any transaction, while the other nodes go on. */
  maintain(statement: (schema: string) => string): Promise<void> {
    return this.#use(20 * this.#timeouts.answerMs, async (session, schema) => {
      await session.query(statement(schema));
    });
  }

  close(): Promise<void> {
    this.#closing ??= Promise.allSettled(this.#running).then(async () => {
      if (this.#ownsPool) await this.#pool.end();
      else this.#pool.off('error', ignore);
    });
    return this.#closing;
  }

  #use(answerMs: number, task: (session: Session, schema: string) => Promise<void>): Promise<void> {
    if (this.#closing) return Promise.reject(new Error('it is closed'));
    const done = borrow(this.#pool, this.#timeouts.connectMs, answerMs).then(async (session) => {
      try {
        // Found once, so that a later change of `search_path` cannot start a second, empty ledger.
        this.#schema ??= await this.#open(session);
        await task(session, this.#schema);
      } catch (error) {
        session.destroy();
        throw error;
      }
      session.release();
    });
    this.#running.add(done);
    return done.finally(() => this.#running.delete(done));
  }

  async #open(session: Session): Promise<string> {
    const { marker, create, check } = this.#tables;
    let schema = '';
    await transact(session, CREATION_LOCK, this.#timeouts, async (query) => {
      const [[encoding, current, found] = []] = await query(LOCATE, [marker]);
      if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and it must be UTF8`);
      schema = found ?? current ?? '';
      if (!schema) throw new Error('its search_path names no schema that exists. Create one');
      if (!found) return [create(schema)];
      await check?.(schema, query);
      return undefined;
    });
    return schema;
  }
}
