#!/usr/bin/env node
import { run } from './program.js';

// A reader that has seen enough, such as `head`, closes the pipe. The work still ends as it would.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

void run(process.argv.slice(2), process).then((code) => {
  process.exitCode = code;
});
