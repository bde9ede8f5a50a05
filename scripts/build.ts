// Builds the named packages, or all of them. `acp-gate` names the root package.
// `--no-types` skips the declarations, the slow part.
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'tsup';
import { umbrellaExports, umbrellaPrograms } from './umbrella.js';
import { packages, programsOf, readManifest, root, stemOf, subpathsOf } from './workspace.js';

type Entries = [stem: string, source: string][];

const { values, positionals } = parseArgs({
  options: { 'no-types': { type: 'boolean' } },
  allowPositionals: true,
});
const types = !values['no-types'];

for (const name of positionals.length > 0 ? positionals : everything()) {
  await (name === 'acp-gate' ? buildUmbrella() : buildPackage(join(root, 'packages', name)));
}

function everything(): string[] {
  return [...packages.map(({ folder }) => basename(folder)), 'acp-gate'];
}

function buildPackage(folder: string): Promise<void> {
  const manifest = readManifest(folder);
  const sources = (stems: string[]): Entries => stems.map((stem) => [stem, `src/${stem}.ts`]);
  return bundle(folder, sources(subpathsOf(manifest).map(stemOf)), sources(programsOf(manifest)));
}

/** One build of all the sources, so that its entry points share one copy of core. */
function buildUmbrella(): Promise<void> {
  const exported: Entries = umbrellaExports(packages).map(([path, file]) => [stemOf(path), file]);
  return bundle(root, exported, umbrellaPrograms(packages));
}

async function bundle(folder: string, exported: Entries, programs: Entries): Promise<void> {
  // tsup reads the dependencies to leave unbundled from the current folder's manifest.
  process.chdir(folder);
  await build({
    entry: Object.fromEntries([...exported, ...programs]),
    format: ['esm', 'cjs'],
    target: 'node20',
    splitting: true,
    shims: true,
    // With this base, one package's types come from its source, and the order does not matter.
    dts: types && { entry: Object.fromEntries(exported), compilerOptions: { baseUrl: root } },
    clean: types,
    tsconfig: join(root, 'tsconfig.json'),
    esbuildOptions: (options) => Object.assign(options, { absWorkingDir: folder }),
    config: false,
    silent: true,
  });
  if ('./schema/*.json' in readManifest(folder).exports) {
    cpSync(join(root, 'schema'), 'dist/schema', { recursive: true });
  }
}
