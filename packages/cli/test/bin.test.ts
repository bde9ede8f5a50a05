import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { lead } from '../../../test/support/envelopes.js';
import { file } from './support.js';

const bin = fileURLToPath(new URL('../src/bin.ts', import.meta.url));

it.each(['stdout', 'stderr'])('keeps its exit code when nobody reads %s', async (stream) => {
  // A member that ADF has no place for is noted on standard error.
  const leads = file({ ...lead(), ours: true });
  const child = spawn(process.execPath, ['--import', 'tsx', bin, 'adf', 'export', leads]);
  child[stream].destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});
