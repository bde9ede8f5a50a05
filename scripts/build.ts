// Builds the named packages, or all of them. `--no-types` skips the declarations, the slow part.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'tsup';

interface Manifest {
  exports: Record<string, unknown>;
  imports?: Record<string, string>;
  bin?: Record<string, string>;
}

const packages = fileURLToPath(new URL('../packages', import.meta.url));
const { values, positionals } = parseArgs({
  options: { 'no-types': { type: 'boolean' } },
  allowPositionals: true,
});

for (const name of positionals.length > 0 ? positionals : readdirSync(packages)) {
  // tsup reads the dependencies to leave unbundled from the current folder's manifest.
  process.chdir(`${packages}/${name}`);
  const manifest: Manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const exported = Object.keys(manifest.exports)
    .filter((subpath) => subpath !== './package.json')
    .map((subpath) => `src/${subpath === '.' ? 'index' : basename(subpath)}.ts`);
  const programs = Object.values({ ...manifest.imports, ...manifest.bin }).map(
    (file) => `src/${basename(file).replace(/\.c?js$/, '.ts')}`,
  );
  await build({
    entry: [...exported, ...programs],
    format: ['esm', 'cjs'],
    target: 'node20',
    splitting: true,
    shims: true,
    dts: !values['no-types'] && { entry: exported },
    clean: !values['no-types'],
    tsconfig: '../../tsconfig.json',
    esbuildOptions: (options) => Object.assign(options, { absWorkingDir: process.cwd() }),
    config: false,
    silent: true,
  });
}
