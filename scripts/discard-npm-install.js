// `npm install` damages pnpm's node_modules in ways that pnpm does not notice. Plain JavaScript,
// since it runs before anything is installed.
import { existsSync, rmSync } from 'node:fs';

if (existsSync('node_modules/.package-lock.json')) rmSync('node_modules', { recursive: true });
