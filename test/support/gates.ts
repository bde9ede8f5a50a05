import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGate, sqliteStore } from '@acp-gate/core';
import { onTestFinished } from 'vitest';

/** A gate in memory that closes with the test. `gate.logged` collects its log. */
export function testGate(options = {}) {
  const logged = [];
  const log = (line) => logged.push(line);
  const logger = { warn: log, error: log };
  const gate = createGate({ store: sqliteStore(':memory:'), logger, ...options });
  onTestFinished(() => gate.close());
  return Object.assign(gate, { logged });
}

/** A folder that goes with the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'acp-gate-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The value of a result that must be a success. */
export async function ok(pending) {
  const result = await pending;
  if (!result.ok) throw new Error(`refused: ${JSON.stringify(result.error)}`);
  return result.value;
}

/** The error of a result that must be a refusal. */
export async function refusal(pending) {
  const result = await pending;
  if (result.ok) throw new Error('accepted, but a refusal was expected');
  return result.error;
}
