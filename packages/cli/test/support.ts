import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { scratch } from '../../../test/support/gates.js';
import { run } from '../src/program.js';

/** Runs the command in this process. `json` is its standard output, parsed. */
export async function cli(args, { stdin = '', isTTY = false } = {}) {
  const output = { stdout: '', stderr: '' };
  const sink = (name) => ({ isTTY, write: (text) => (output[name] += text) });
  const code = await run(args, {
    stdin: Readable.from([Buffer.from(stdin)]),
    stdout: sink('stdout'),
    stderr: sink('stderr'),
  });
  return { code, ...output, json: args.includes('--json') ? JSON.parse(output.stdout) : undefined };
}

/** The path of a file that goes with the test. */
export function file(content, name = 'input.json') {
  const path = join(scratch(), name);
  const raw = typeof content === 'string' || Buffer.isBuffer(content);
  writeFileSync(path, raw ? content : JSON.stringify(content, null, 2));
  return path;
}
