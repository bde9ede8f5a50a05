// A lead arrives while the CRM is down. Later the customer withdraws, and then asks to be erased.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGate, sqliteStore } from '@acp-gate/core';
import { bookmarkIn } from './bookmark.js';
import { exportToCrm } from './exporter.js';
import { startMockCrm } from './mock-crm.js';

const lead = JSON.parse(readFileSync(new URL('../lead-snapshot.json', import.meta.url), 'utf8'));
const folder = mkdtempSync(join(tmpdir(), 'acp-crm-'));
const gate = createGate({ store: sqliteStore(':memory:') });
const crm = await startMockCrm();
const running = new AbortController();

const held = () => [...crm.leads.values()].join();
const consentLine = () => /ACP consent:.*/.exec(held())?.[0] ?? 'nothing';

async function expectChange(step: string, cause: () => Promise<unknown>) {
  const before = held();
  await cause();
  while (held() === before) await sleep(10);
  console.log(`${step}. The CRM holds: ${consentLine()}`);
}

crm.mode = 'down';
const exporting = exportToCrm(gate, {
  crmUrl: crm.url,
  bookmark: bookmarkIn(folder),
  signal: running.signal,
  retryMs: 100,
  log(line) {
    console.log(`exporter: ${line}`);
    crm.mode = 'up';
  },
});

const zoe = { email: 'zoe@example.com' };
await expectChange('A lead arrived', () => gate.receive(lead, { party: 'buyer-agent' }));
await expectChange('Zoë texted STOP', () => gate.consent.restrict(zoe, { channels: ['sms'] }));
await expectChange('She withdrew her consent', () => gate.consent.restrict(zoe));
await expectChange('She was erased', () => gate.consent.erase(zoe));

running.abort();
await exporting;
await gate.close();
crm.close();
rmSync(folder, { recursive: true });
