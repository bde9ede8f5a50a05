import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packages, root } from '../../scripts/workspace.js';

const pages = [
  join(root, 'README.md'),
  ...readdirSync(join(root, 'docs')).map((file) => join(root, 'docs', file)),
  ...packages.map(({ folder }) => join(folder, 'README.md')),
].filter((page) => page.endsWith('.md'));

/** Each TypeScript block of the docs. Blank lines in front keep the page's line numbers. */
export const docExamples = pages.flatMap((page) => {
  const text = readFileSync(page, 'utf8');
  return [...text.matchAll(/^ *```(?:ts|typescript)\b.*\n([\s\S]*?)^ *```$/gm)].map((block) => {
    const line = text.slice(0, block.index).split('\n').length;
    return {
      file: `${page.slice(root.length).replaceAll('/', '-')}-${line}.mts`,
      code: '\n'.repeat(line) + block[1],
    };
  });
});
