// npm installs only the root of a git repository, so the root package holds all the others:
// `@acp-gate/core` is `acp-gate`, and `@acp-gate/koa/a2a` is `acp-gate/koa/a2a`.
import { join } from 'node:path';
import {
  type Package,
  programsOf,
  type Ranges,
  stemOf,
  subpathsOf,
  typesVersionsOf,
} from './workspace.js';

/** Renames the packages in an import specifier, or in a whole program. */
export const inUmbrella = (text: string): string =>
  text.replace(/@acp-gate(\/core\b)?/g, 'acp-gate');

/** Each exported subpath with its source. `/internal` only links the packages, here one build. */
export function umbrellaExports(packages: Package[]): [subpath: string, source: string][] {
  return packages
    .flatMap(({ folder, manifest }) =>
      subpathsOf(manifest)
        .filter((subpath) => subpath !== './internal')
        .map((subpath): [string, string] => [
          inUmbrella(manifest.name + subpath.slice(1)).replace('acp-gate', '.'),
          join(folder, 'src', `${stemOf(subpath)}.ts`),
        ]),
    )
    .sort(byName);
}

export const umbrellaPrograms = (packages: Package[]): [stem: string, source: string][] =>
  packages.flatMap(({ folder, manifest }) =>
    programsOf(manifest).map((stem): [string, string] => [stem, join(folder, 'src', `${stem}.ts`)]),
  );

/** The fields of the root manifest that follow from the packages' manifests. */
export function umbrellaFields(packages: Package[]) {
  const manifests = packages.map(({ manifest }) => manifest);
  const subpaths = umbrellaExports(packages).map(([subpath]) => subpath);
  const dependencies = merge(manifests.map((manifest) => manifest.dependencies));
  // What one package depends on is no peer here. A host on A2A SDK 0.3 could not install otherwise.
  const peers = merge(
    manifests.map((manifest) => manifest.peerDependencies),
    dependencies.map(([name]) => name),
  );
  const conditions = (stem: string) => ({
    import: `./dist/${stem}.js`,
    require: `./dist/${stem}.cjs`,
  });
  return {
    version: manifests[0]?.version,
    exports: {
      ...Object.fromEntries(subpaths.map((subpath) => [subpath, conditions(stemOf(subpath))])),
      './schema/*.json': './dist/schema/*.json',
      './package.json': './package.json',
    },
    typesVersions: typesVersionsOf(subpaths),
    imports: Object.fromEntries(merge(manifests.map((manifest) => manifest.imports))),
    bin: Object.fromEntries(merge(manifests.map((manifest) => manifest.bin))),
    dependencies: Object.fromEntries(dependencies),
    peerDependencies: Object.fromEntries(peers),
    peerDependenciesMeta: Object.fromEntries(peers.map(([name]) => [name, { optional: true }])),
  };
}

/** The type packages that the root's build needs, since npm installs no workspace. */
export const umbrellaTypes = (packages: Package[]): Ranges =>
  Object.fromEntries(
    merge(packages.map(({ manifest }) => manifest.devDependencies)).filter(([name]) =>
      name.startsWith('@types/'),
    ),
  );

function merge(fields: (Ranges | undefined)[], except: string[] = []): [string, string][] {
  const merged = new Map<string, string>();
  for (const [name, value] of fields.flatMap((field) => Object.entries(field ?? {}))) {
    if (name.startsWith('@acp-gate/') || except.includes(name)) continue;
    const other = merged.get(name) ?? value;
    if (other !== value)
      throw new Error(`The packages disagree on ${name}: ${other} and ${value}.`);
    merged.set(name, value);
  }
  return [...merged].sort(byName);
}

const byName = ([a]: [string, string], [b]: [string, string]): number => (a < b ? -1 : 1);
