// Builds each package with its types, and packs it into tarballs/.
import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { run } from './run.js';
import { packages, root } from './workspace.js';

const tarballs = join(root, 'tarballs');
rmSync(tarballs, { recursive: true, force: true });

for (const { folder, manifest } of packages) {
  run(root, 'tsx', 'scripts/build.ts', basename(folder));
  // Unlike npm, pnpm resolves `workspace:` ranges and adds the workspace's licence.
  const pack = ['--dir', folder, 'pack', '--pack-destination', tarballs];
  run(root, 'npm', 'run', 'pnpm', '--', ...pack);
  console.log(`Packed ${manifest.name}`);
}
