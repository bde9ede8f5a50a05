// Writes the TypeScript types of the documents in schema/. CI fails when they are out of date.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

const target = 'packages/core/src/schema/generated.ts';
const types = await Promise.all(
  readdirSync('schema').map((file) =>
    compile(JSON.parse(readFileSync(`schema/${file}`, 'utf8')), file, {
      bannerComment: '',
      ignoreMinAndMaxItems: true,
    }),
  ),
);

writeFileSync(target, ['// Generated from schema/ by `npm run generate`.', ...types].join('\n\n'));
execFileSync('biome', ['format', '--write', target]);
