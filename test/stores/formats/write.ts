// Writes a store of the current format with every kind of record, and what a gate shows of it.
// Run it once for each new format: npx tsx test/stores/formats/write.ts
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createGate, sqliteStore } from '@acp-gate/core';
import { STORE_FORMAT } from '@acp-gate/core/store';
import { delta, event, fleet, lead, revised, withdrawal } from '../../support/envelopes.js';
import { observe } from './observe.js';

const folder = mkdtempSync(join(tmpdir(), 'acp-gate-'));
const file = join(folder, 'gate.db');
const store = sqliteStore(file);
const sent = {
  answered: lead(),
  failed: lead(),
  lifted: lead(),
  withdrawn: lead(),
  erased: lead(),
  anonymous: lead(),
  fleet: fleet(),
};
const gate = createGate({
  store,
  anonymous: true,
  logger: { warn() {}, error() {} },
  onEnvelope({ envelope, reply }) {
    if (envelope === sent.failed) throw new Error('the host failed');
    if (envelope === sent.answered) return reply({ transaction: { stage: 'contacted' } });
  },
});

async function value(pending) {
  const result = await pending;
  assert.ok(result.ok, JSON.stringify(result));
  return result.value;
}
const send = (envelope) => gate.receive(envelope, { party: 'buyer' });
const contactOf = ({ lead: { contact } }) => ({ email: contact.email, phone: contact.phone });

// Two parties, a reply, writes that cross, and a consent conflict.
const { transaction, answer: reply } = await value(send(sent.answered));
await value(transaction.share('lender'));
await value(transaction.update({ transaction: { stage: 'quoted' } }));
await value(send(delta(sent.answered, { transaction: { stage: 'negotiating' } })));
await value(send(delta(sent.answered, { lead: { consent: { channels: { phone: 'granted' } } } })));
await transaction.snapshot();

// A later snapshot, with an event that no delta has claimed, and a name too long for a key.
sent.fleet.service_request.id = `sr_${'🚚'.repeat(70)}`;
await value(send(sent.fleet));
const towed = { type: 'towed', timestamp: event('').timestamp };
await value(send(revised(sent.fleet, ({ events }) => events.push(towed))));

// The same person again, through another party.
await value(gate.receive(sent.answered, { party: 'marketplace' }));

assert.equal((await send(sent.failed)).ok, false);
await value(gate.receive(sent.anonymous, {}));
const { acp: _acp, ...blocks } = lead();
await value(gate.open(blocks));

for (const envelope of [sent.withdrawn, sent.lifted]) {
  await value(send(envelope));
  await value(send(withdrawal(envelope)));
}
await value(gate.consent.lift(contactOf(sent.lifted), { evidence: 'Signed form 7' }));
await value(gate.consent.restrict(contactOf(sent.failed), { channels: ['sms'], reason: 'STOP' }));
await value(send(sent.erased));
await value(gate.consent.erase(contactOf(sent.erased)));

const keys = new Set();
let cursor = 0;
for await (const change of gate.changes()) {
  cursor = change.cursor;
  if (change.type === 'envelope') keys.add(change.transaction);
  if (change.type !== 'erased') continue;
  keys.delete(change.transactions[0]);
  break;
}
const people = [...Object.values(sent), blocks].filter((one) => one.lead).map(contactOf);
const scope = { keys: [...keys], people, cursor };
const shown = await observe(gate, scope);
await store.purge();
await gate.close();

const save = (suffix, data) =>
  writeFileSync(new URL(`${STORE_FORMAT}.${suffix}.gz`, import.meta.url), gzipSync(data));
save('db', readFileSync(file));
save('json', JSON.stringify({ sent, reply, scope, shown }));
rmSync(folder, { recursive: true });
