import { resolve } from 'node:path';
import { demand } from '../exceptions.js';
import type { Reader, Store } from '../store/contract.js';
import { direct, threaded } from './connection.js';

/** A store in one SQLite file, which several processes may share, or in `:memory:`. */
export function sqliteStore(path = '.acp/gate.db'): Store {
  demand(typeof path === 'string' && path !== '', "sqliteStore takes a file's path or ':memory:'.");
  const { call, close } = path === ':memory:' ? direct(path) : threaded(resolve(path));
  let last: Promise<unknown> = Promise.resolve();
  let closing: Promise<void> | undefined;

  function inTurn(task: () => Promise<void>): Promise<void> {
    if (closing) return Promise.reject(new Error('it is closed'));
    const done = last.then(task);
    last = done.catch(() => call('rollback').catch(() => {}));
    return done;
  }

  async function transact(...[work, guess]: Parameters<Store['transact']>): Promise<void> {
    if (guess && (await call('commitIf', guess))) return;
    // A late read would begin a transaction that nobody ends, and keep the file locked.
    let read = call;
    const reader: Reader = {
      get: (keys) => read('get', keys),
      scan: (range) => read('scan', range),
    };
    try {
      const writes = await work(reader);
      return call('commit', writes);
    } finally {
      read = () => Promise.reject(new Error('the transaction has ended'));
    }
  }

  return {
    transact: (work, guess) => inTurn(() => transact(work, guess)),
    purge: () => inTurn(() => call('purge')),
    close() {
      closing ??= last.then(close);
      return closing;
    },
  };
}
