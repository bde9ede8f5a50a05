import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { umbrellaFields, umbrellaTypes } from '../../scripts/umbrella.js';
import {
  packages,
  readManifest,
  root,
  subpathsOf,
  typesVersionsOf,
} from '../../scripts/workspace.js';

const read = (...path) => readFileSync(join(root, ...path), 'utf8');
const FIX = 'run `npm run generate`, then `npm run pnpm -- install --ignore-scripts`';

describe('the root package', () => {
  test.each(Object.entries(umbrellaFields(packages)))(
    'has the %s of the packages',
    (field, value) => {
      expect(readManifest(root)[field], FIX).toEqual(value);
    },
  );

  test('has the types that its build needs', () => {
    expect(readManifest(root).devDependencies, FIX).toMatchObject(umbrellaTypes(packages));
  });

  test('cannot be made of packages that disagree on a range', () => {
    const needing = (range) => ({
      folder: '',
      manifest: { name: '@acp-gate/adf', exports: {}, dependencies: { luxon: range } },
    });
    expect(() => umbrellaFields([needing('^2.0.0'), needing('^3.0.0')])).toThrow(
      'The packages disagree on luxon: ^2.0.0 and ^3.0.0.',
    );
  });
});

describe.each(packages.map((each) => [each.manifest.name, each]))(
  '%s',
  (_, { folder, manifest }) => {
    test('has a README, and the version of the others', () => {
      expect(existsSync(join(folder, 'README.md'))).toBe(true);
      expect(manifest.version).toBe(readManifest(root).version);
    });

    test('has types for each subpath under the old module resolution', () => {
      expect(manifest.typesVersions, FIX).toEqual(typesVersionsOf(subpathsOf(manifest)));
    });

    // The root's dependencies resolve everywhere, and the build would bundle an undeclared one.
    test('declares every package that its source imports', () => {
      const imported = readdirSync(join(folder, 'src'), { recursive: true })
        .filter((file) => file.endsWith('.ts'))
        .map((file) => readFileSync(join(folder, 'src', file), 'utf8'))
        .flatMap((source) => [
          ...source.matchAll(/(?:\bfrom |\bimport[ (])'((?:@[\w-]+\/)?\w[\w.-]*)[/']/g),
        ])
        .map(([, name]) => name);
      const declared = { ...manifest.dependencies, ...manifest.peerDependencies };
      expect(imported.filter((name) => !(name in declared))).toEqual([]);
    });
  },
);

// Changesets takes a header that it cannot read for an empty one, and drops the entry.
test('each changeset names its packages, and keeps the version below 1', () => {
  const header = /^---\n(['"]@acp-gate\/\w+['"]: (minor|patch)\n)+---\n/;
  const broken = readdirSync(join(root, '.changeset')).filter(
    (file) => file.endsWith('.md') && !header.test(read('.changeset', file)),
  );
  expect(broken).toEqual([]);
});

test('the lockfile names no host, so it installs from any registry', () => {
  const lines = read('pnpm-lock.yaml').split('\n');
  expect(lines.filter((line) => line.includes('://') && !/^ +deprecated:/.test(line))).toEqual([]);
});
