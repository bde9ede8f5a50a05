// Turns the changesets into the next version and its changelogs.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run.js';
import { packages, root, writeManifest } from './workspace.js';

// Before the first release, the changesets describe 0.1.0 itself and not a step beyond it.
if (!packages.some(({ folder }) => existsSync(join(folder, 'CHANGELOG.md')))) {
  for (const { folder, manifest } of packages) {
    writeManifest(folder, { ...manifest, version: '0.0.0' });
  }
}
console.log(run(root, 'changeset', 'version'));
