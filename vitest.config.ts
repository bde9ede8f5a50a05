import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: {
    // Tests run on the source. Aliases rather than tsconfig paths, which would load core twice.
    alias: [
      { find: /^@acp-gate\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@acp-gate\/(\w+)\/([\w-]+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
