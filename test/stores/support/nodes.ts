import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratch } from '../../support/gates.js';

/** Starts a gate in a process of its own. A call that its death cuts short has the outcome `died`. */
export function startNode(location, options = {}) {
  const child = fork(
    new URL('node.mjs', import.meta.url),
    [JSON.stringify({ location, ...options })],
    { execArgv: [] },
  );
  const pending = new Map();
  const logged = [];
  let calls = 0;
  let dead = false;

  const exited = once(child, 'exit').then(([code, signal]) => {
    dead = true;
    for (const resolve of pending.values()) resolve({ outcome: 'died' });
    return signal ?? code;
  });
  child.on('message', ({ id, value, line }) => {
    if (line) logged.push(line);
    pending.get(id)?.(value);
    pending.delete(id);
  });

  const call = (method) => (argument) =>
    new Promise((resolve) => {
      if (dead) return resolve({ outcome: 'died' });
      pending.set(++calls, resolve);
      child.send({ id: calls, method, argument }, () => {});
    });

  /** Gives the signal or the code that the process ended with. */
  function kill() {
    child.kill('SIGKILL');
    return exited;
  }
  onTestFinished(kill);
  return { pid: child.pid, logged, kill, receive: call('receive'), mayContact: call('mayContact') };
}

/** A file in which nodes note what their host was handed. */
export function deliveryLog() {
  const path = join(scratch(), 'deliveries.jsonl');
  writeFileSync(path, '');
  const lines = () => readFileSync(path, 'utf8').split('\n').filter(Boolean);
  return { path, read: () => lines().map((line) => JSON.parse(line)) };
}
