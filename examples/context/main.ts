// Four providers feed an A2A agent, whose advice follows the customer's consent in a real gate:
// npx tsx examples/context/main.ts
import { readFileSync } from 'node:fs';
import type { ContextRecord } from '@acp-gate/context';
import { createGate, sqliteStore } from '@acp-gate/core';
import { startRunbook } from './runbook.js';

const gate = createGate({ store: sqliteStore(':memory:') });
const running = new AbortController();
const records: ContextRecord[] = [];

try {
  const runbook = await startRunbook(gate, (record) => records.push(record), running.signal);
  const lead = JSON.parse(readFileSync(new URL('../lead-snapshot.json', import.meta.url), 'utf8'));
  const received = await gate.receive(lead, { party: 'buyer-agent' });
  if (!received.ok) throw new Error(JSON.stringify(received.error));
  const request = { user: 'user:42', transaction: received.value.transaction.key };
  const customer = { email: lead.lead.contact.email };

  console.log('The lead allows email and sms:', await runbook.execute(request));
  await gate.consent.restrict(customer, { channels: ['sms'], reason: 'Replied STOP' });
  console.log('The customer stops sms:', await runbook.execute(request));
  await gate.consent.restrict(customer, { reason: 'Asked to be left alone' });
  console.log('The customer withdraws:', await runbook.execute(request));

  const cached = records.filter((record) => record.cached);
  console.log(`${records.length} RECORDs, ${cached.length} of them for cache hits`);
} finally {
  running.abort();
  await gate.close();
}
