// The packages of this workspace, as their manifests describe them.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export type Ranges = Record<string, string>;

export interface Manifest {
  name: string;
  version: string;
  exports: Record<string, unknown>;
  typesVersions?: Record<string, Record<string, string[]>>;
  imports?: Record<string, string>;
  bin?: Record<string, string>;
  dependencies?: Ranges;
  peerDependencies?: Ranges;
  devDependencies?: Ranges;
}

export interface Package {
  folder: string;
  manifest: Manifest;
}

export const root = fileURLToPath(new URL('..', import.meta.url));

export const readManifest = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

export const writeManifest = (folder: string, manifest: object): void =>
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);

export const packages: Package[] = readdirSync(join(root, 'packages'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => join(root, 'packages', name))
  .map((folder) => ({ folder, manifest: readManifest(folder) }));

/** The subpaths that are code. The others are JSON files. */
export const subpathsOf = ({ exports }: Manifest): string[] =>
  Object.keys(exports).filter((subpath) => !subpath.endsWith('.json'));

/** The name of a subpath's file, in src/ and in dist/. */
export const stemOf = (subpath: string): string => (subpath === '.' ? 'index' : subpath.slice(2));

/** The names of the files that are run rather than imported: the command and the worker thread. */
export const programsOf = ({ imports, bin }: Manifest): string[] =>
  Object.values({ ...imports, ...bin }).map((file) => basename(file).replace(/\.c?js$/, ''));

/** TypeScript's `"moduleResolution": "node"` does not read `exports`, and needs this instead. */
export const typesVersionsOf = (subpaths: string[]): Manifest['typesVersions'] => {
  const stems = subpaths.filter((subpath) => subpath !== '.').map(stemOf);
  if (stems.length === 0) return undefined;
  return { '*': Object.fromEntries(stems.map((stem) => [stem, [`./dist/${stem}.d.cts`]])) };
};
