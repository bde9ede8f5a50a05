import { resolve } from 'node:path';
import { demand } from '../settings.js';
import type { Reader, Store } from '../store/contract.js';
import { direct, threaded } from './connection.js';
import { IN_MEMORY } from './database.js';

/** A store in one SQLite file, which several processes may share, or in `:memory:`. */
export function sqliteStore(path = '.acp/gate.db'): Store {
  demand(typeof path === 'string' && path !== '', "sqliteStore takes a file's path or ':memory:'.");
  const { call, close } = path === IN_MEMORY ? direct(path) : threaded(resolve(path));
  const reader: Reader = { get: (keys) => call('get', keys), scan: (range) => call('scan', range) };
  let last: Promise<unknown> = Promise.resolve();
  let closing: Promise<void> | undefined;

  function inTurn(task: () => Promise<void>): Promise<void> {
    if (closing) return Promise.reject(new Error('it is closed'));
    const done = last.then(task);
    last = done.catch(() => call('rollback').catch(() => {}));
    return done;
  }

  return {
    transact: (work) => inTurn(async () => call('commit', await work(reader))),
    purge: () => inTurn(() => call('purge')),
    close() {
      closing ??= last.then(close);
      return closing;
    },
  };
}
