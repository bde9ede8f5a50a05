// Installs the project as users do, into empty folders outside the checkout, and uses it there.
// It takes the tarballs of `npm run tarballs`, and the last commit.
import assert from 'node:assert/strict';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run } from '../../scripts/run.js';
import { inUmbrella } from '../../scripts/umbrella.js';
import { packages, readManifest, root, subpathsOf } from '../../scripts/workspace.js';
import { docExamples } from './doc-examples.js';

type Rename = (text: string) => string;
const unchanged: Rename = (text) => text;

const { version, devDependencies } = readManifest(root);
const tools = { ...readManifest(join(root, 'test')).devDependencies, ...devDependencies };
const ranged = (name: string) => `${name}@${tools[name]}`;
const tarball = (name: string) =>
  join(root, 'tarballs', `${name.replace('@acp-gate/', 'acp-gate-')}-${version}.tgz`);
const entryPoints = packages
  .flatMap(({ manifest }) => subpathsOf(manifest).map((path) => manifest.name + path.slice(1)))
  .filter((specifier) => !specifier.endsWith('/internal'));

// `npm run` puts the checkout's tools on PATH, where a user's install would not find them.
const tool = (name: string) => join(root, 'node_modules', '.bin', name);
process.env.PATH = process.env.PATH?.split(delimiter)
  .filter((folder) => !folder.startsWith(root))
  .join(delimiter);

const scratch = mkdtempSync(join(tmpdir(), 'acp-gate-install-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

function install(name: string, ...specs: string[]): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run(folder, 'npm', 'install', '--loglevel=error', ...specs);
  return folder;
}

function lint(file: string): void {
  const inside = (path: string) => run(root, 'tar', '-xzOf', file, `package/${path}`);
  assert.match(inside('LICENSE'), /Apache License/);
  assert.match(inside('README.md'), /acp-gate/);
  assert.doesNotMatch(inside('package.json'), /workspace:/);
  run(root, tool('publint'), 'run', file, '--strict');
  run(root, tool('attw'), file);
}

function gatesARequest(folder: string, rename: Rename, specifiers: string[] = []): void {
  const host = readFileSync(new URL('host.cjs', import.meta.url), 'utf8');
  writeFileSync(join(folder, 'host.cjs'), rename(host));
  cpSync(join(root, 'examples', 'lead-snapshot.json'), join(folder, 'lead-snapshot.json'));
  for (const format of ['esm', 'cjs']) {
    rmSync(join(folder, '.acp'), { recursive: true, force: true });
    run(folder, 'node', 'host.cjs', format, ...specifiers.map(rename));
  }
}

function runsTheCommand(folder: string): void {
  const command = (...args: string[]) => run(folder, 'node_modules/.bin/acp-gate', ...args);
  assert.equal(command('--version').trim(), version);
  assert.match(command('show', 'example-motors:txn:88213'), /VEHICLE_SELECTED/);
}

function compiles(folder: string, rename: Rename): void {
  const needed = Object.keys(tools).filter(
    (name) =>
      name.startsWith('@types/') ||
      (!name.startsWith('@acp-gate/') &&
        docExamples.some(({ code }) => code.includes(`from '${name}`))),
  );
  run(folder, 'npm', 'install', '--loglevel=error', ...needed.map(ranged));
  const tsc = (...args: string[]) =>
    run(
      folder,
      tool('tsc'),
      '--noEmit',
      '--strict',
      '--target',
      'es2023',
      '--types',
      'node',
      ...args,
    );

  const imports = entryPoints.map((name, i) => `export * as entry${i} from '${rename(name)}';\n`);
  for (const file of ['all.mts', 'all.cts']) writeFileSync(join(folder, file), imports.join(''));
  tsc('--module', 'nodenext', 'all.mts', 'all.cts');

  assert.notEqual(docExamples.length, 0);
  for (const { file, code } of docExamples) writeFileSync(join(folder, file), rename(code));
  tsc('--module', 'nodenext', '--skipLibCheck', ...docExamples.map(({ file }) => file));
}

function check(name: string, body: () => void): void {
  try {
    body();
    console.log(`ok: ${name}`);
  } catch (error) {
    console.log(`FAILED: ${name}\n${error}`);
    process.exitCode = 1;
  }
}

function checkInstall(name: string, rename: Rename, ...specs: string[]): string {
  const folder = install(name, ...specs, ranged('express'), ranged('koa'));
  check(`${name}: ESM and CJS gate a request`, () => gatesARequest(folder, rename, entryPoints));
  check(`${name}: the command reads the store`, () => runsTheCommand(folder));
  check(`${name}: the types and ${docExamples.length} examples compile`, () =>
    compiles(folder, rename),
  );
  return folder;
}

const names = packages.map(({ manifest }) => manifest.name);
for (const name of names) check(`${name} is well packed`, () => lint(tarball(name)));

check('core and express alone gate a request, on Express 4', () => {
  const pair = ['@acp-gate/core', '@acp-gate/express'].map(tarball);
  gatesARequest(install('least', ...pair, 'express@4'), unchanged);
});

check('core and both adapters install beside A2A SDK 0.3', () => {
  const ours = ['@acp-gate/core', '@acp-gate/express', '@acp-gate/koa'].map(tarball);
  gatesARequest(install('sdk-0.3', ...ours, '@a2a-js/sdk@0.3.14', ranged('express')), unchanged);
});

checkInstall('tarballs', unchanged, ...names.map(tarball));

const commit = run(root, 'git', 'rev-parse', 'HEAD').trim();
const fromGit = checkInstall('git', inUmbrella, `git+${pathToFileURL(root)}#${commit}`);
const umbrella = join(fromGit, 'node_modules', 'acp-gate');

check('acp-gate is well packed', () => {
  run(fromGit, 'cp', '-R', umbrella, 'package');
  run(fromGit, 'tar', '-czf', 'acp-gate.tgz', '--exclude', 'node_modules', 'package');
  lint(join(fromGit, 'acp-gate.tgz'));
});

check('acp-gate holds one copy of core', () => {
  const dist = join(umbrella, 'dist');
  const copies = readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js'))
    .filter((file) => readFileSync(join(dist, file), 'utf8').includes('function createGate('));
  assert.equal(copies.length, 1);
});
