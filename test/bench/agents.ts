// Starts the agents under test, each on a new store.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Mounting } from './agent.js';

const here = (file: string) => fileURLToPath(new URL(file, import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), 'acp-gate-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));
let stores = 0;

export type Agent = Awaited<ReturnType<typeof startAgent>>;

export async function startAgent(mounting: Mounting, store = join(folder, `${++stores}.db`)) {
  const profile = process.env.PROFILE
    ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`]
    : [];
  const child = fork(here('agent.ts'), [mounting, store], {
    execArgv: ['--import', 'tsx', '--expose-gc', ...profile],
    env: { ...process.env, TSX_TSCONFIG_PATH: here('tsconfig.json') },
  });
  const next = async () => (await once(child, 'message'))[0] as number;
  return {
    port: await next(),
    store,
    /** The heap in use after a collection, in bytes. */
    heap() {
      child.send('heap');
      return next();
    },
    async stop() {
      child.disconnect();
      await once(child, 'exit');
    },
  };
}
