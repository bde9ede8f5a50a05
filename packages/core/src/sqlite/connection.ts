// Calls a database in this thread or in another, through the same interface.

import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Database } from './database.js';
import { type Activity, unwatch, watch } from './exit.js';
import type { Request } from './server.js';

type Method = keyof Database;

export type Response = { value: unknown } | { failure: string };

export interface ThreadData {
  path: string;
  activity: Activity;
}

export interface Connection {
  call<M extends Method>(
    method: M,
    ...args: Parameters<Database[M]>
  ): Promise<ReturnType<Database[M]>>;
  close(): Promise<void>;
}

/** libsql is loaded on demand, since a file's database needs it only in its own thread. */
export function direct(path: string): Connection {
  const answer = import('./server.js').then(({ server }) => server(path));
  return {
    call: async (method, ...args) => (await answer)([method, args[0]]) as never,
    close: async () => void (await answer)(['close']),
  };
}

export function threaded(path: string): Connection {
  const pending: { resolve(value: never): void; reject(error: Error): void }[] = [];
  let worker: Worker | undefined;
  let crash: Error | undefined;

  function start(): Worker {
    const file = createRequire(import.meta.url).resolve('#sqlite-thread');
    const workerData: ThreadData = { path, activity: watch() };
    const thread = new Worker(file, { workerData, execArgv: [] });
    return thread
      .on('message', (response: Response) => {
        const call = pending.shift();
        // An idle store must not keep the process alive.
        if (pending.length === 0) thread.unref();
        if ('failure' in response) call?.reject(new Error(response.failure));
        else call?.resolve(response.value as never);
      })
      .on('error', (error) => {
        crash = error;
      })
      .on('exit', () => {
        worker = undefined;
        unwatch(workerData.activity);
        crash ??= new Error('its thread has stopped');
        for (const call of pending.splice(0)) call.reject(crash);
      });
  }

  const call: Connection['call'] = (method, ...args) =>
    new Promise((resolve, reject) => {
      // A new thread holds no lock, so the transaction that lost the old one must end first.
      if (method === 'rollback') crash = undefined;
      if (crash) throw crash;
      worker ??= start();
      worker.postMessage([method, args[0]] satisfies Request);
      if (pending.push({ resolve, reject }) === 1) worker.ref();
    });

  return {
    call,
    async close() {
      if (!worker) return;
      await call('close');
      worker.ref();
      await worker.terminate();
    },
  };
}
