// Times the context protocol over loopback: `npm run bench -- context`.
// The providers run in a second process, as they would in use. RECORDs go to a flushed file.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createAssembler, createProvider, createReceiver } from '@acp-gate/context';
import { acpContext } from '@acp-gate/context/express';
import express from 'express';

const PROVIDERS = 20;
const DELAY_MS = 50;
const TARGET = 1.3;
const secret = 'a-secret-for-the-benchmark-0123456789';
const row = {
  type: 'object',
  required: ['id', 'role', 'since', 'limit'],
  properties: {
    id: { type: 'string' },
    role: { enum: ['sales', 'finance'] },
    since: { type: 'string', format: 'date' },
    limit: { type: 'number' },
  },
};
const schema = { type: 'object', required: ['rows'], properties: { rows: { items: row } } };
const schemas = { slow: schema, miss: schema, hit: schema };

const dataOf = (length: number) => ({
  rows: Array.from({ length }, (_, i) => ({
    id: `user:${i}`,
    role: 'sales',
    since: '2026-05-04',
    limit: i / 4,
  })),
});
const SIZES = { small: dataOf(10), large: dataOf(10_000) };

async function serve(name: string): Promise<[string, string]> {
  const common = { schema, schemaVersion: '1.0' };
  const resolve = ({ scope }: { scope: string | undefined }) => SIZES[scope as keyof typeof SIZES];
  const provider = createProvider({
    name,
    apps: { bench: { secrets: [secret], types: Object.keys(schemas) } },
    contexts: {
      slow: { ...common, ttlSeconds: 0, resolve: () => sleep(DELAY_MS, SIZES.small) },
      miss: { ...common, ttlSeconds: 0, resolve },
      hit: { ...common, ttlSeconds: 300, resolve },
    },
  });
  const server = express().use(acpContext(provider)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return [name, `http://127.0.0.1:${(server.address() as AddressInfo).port}`];
}

/** The median time of each task. They take turns, so that a busy machine slows them alike. */
async function medians(rounds: number, tasks: (() => Promise<unknown>)[]): Promise<number[]> {
  const samples = tasks.map((task) => ({ task, times: [] as number[] }));
  const warmUp = Math.ceil(rounds / 2);
  for (let round = -warmUp; round < rounds; round++) {
    for (const { task, times } of samples) {
      const start = performance.now();
      await task();
      if (round >= 0) times.push(performance.now() - start);
    }
  }
  return samples.map(({ times }) => times.sort((a, b) => a - b)[rounds >> 1] ?? Number.NaN);
}

async function measure(urls: [string, string][], record: string): Promise<void> {
  const receiverIn = (format: 'json' | 'yaml') =>
    createReceiver({
      appId: 'bench',
      providers: Object.fromEntries(
        urls.map(([name, url]) => [name, { url, secret, schemas, format }]),
      ),
      record,
      limits: { timeoutMs: 60_000 },
    });
  const [json, yaml] = [receiverIn('json'), receiverIn('yaml')];

  const assembler = createAssembler({ receiver: json });
  const assemble = (count: number) => () =>
    assembler.assemble(
      Object.fromEntries(
        urls.slice(0, count).map(([provider]) => [provider, { provider, type: 'slow' as const }]),
      ),
    );
  const [one = 0, all = 0] = await medians(41, [assemble(1), assemble(PROVIDERS)]);
  console.log(
    `Providers of ${DELAY_MS} ms: 1 takes ${one.toFixed(1)} ms, ${PROVIDERS} take ${all.toFixed(1)} ms.`,
    `Ratio ${(all / one).toFixed(2)} (at most ${TARGET}).`,
  );
  if (all / one > TARGET) process.exitCode = 1;

  const table: Record<string, Record<string, number>> = {};
  for (const [scope, data] of Object.entries(SIZES)) {
    const source = { provider: 'provider-0', scope };
    const reads = {
      'hit, ms': () => json.get({ ...source, type: 'hit' }),
      'JSON miss, ms': () => json.get({ ...source, type: 'miss' }),
      'YAML miss, ms': () => yaml.get({ ...source, type: 'miss' }),
    };
    const cells: Record<string, number> = { bytes: JSON.stringify(data).length };
    for (const [name, read] of Object.entries(reads)) {
      const [ms = 0] = await medians(scope === 'small' ? 501 : 11, [read]);
      cells[name] = Number(ms.toPrecision(3));
    }
    table[scope] = cells;
  }
  console.table(table);
}

if (process.argv[2] === 'providers') {
  process.on('disconnect', () => process.exit());
  const names = Array.from({ length: PROVIDERS }, (_, i) => `provider-${i}`);
  process.send?.(await Promise.all(names.map(serve)));
} else {
  const folder = mkdtempSync(join(tmpdir(), 'context-bench-'));
  const providers = fork(fileURLToPath(import.meta.url), ['providers']);
  try {
    const [urls] = await once(providers, 'message');
    await measure(urls, join(folder, 'records.jsonl'));
  } finally {
    providers.disconnect();
    rmSync(folder, { recursive: true });
  }
}
