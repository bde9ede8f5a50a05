// npm run bench [-- part…]. This process makes the load; each agent runs in another.
import { cpus } from 'node:os';
import { history, million, postgres, size, snapshots, text } from './targets.js';
import { context, tour } from './tour.js';

const PARTS = new Map(
  Object.entries({ snapshots, text, history, size, postgres, tour, context, million }),
);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
if (!names.every((name) => PARTS.has(name))) {
  console.error(`The parts are: ${[...PARTS.keys()].join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of names) await PARTS.get(name)?.();
