// A buyer's agent, on the A2A SDK's client, talks to the dealer agent over loopback.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SendMessageRequest } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import {
  type AcpError,
  createGate,
  EXTENSION_URI,
  type Snapshot,
  sqliteStore,
} from '@acp-gate/core';
import { startDealerAgent } from './dealer-agent.js';

const lead: Snapshot = JSON.parse(
  readFileSync(new URL('lead-snapshot.json', import.meta.url), 'utf8'),
);
const stateRequest = {
  type: 'org.acpspec.a2a.state_request',
  transaction_ref: lead.transaction?.id,
};

let deltas = 0;
const delta = (changes: object) => ({
  acp: {
    ...lead.acp,
    envelope_id: `acp_demo_${++deltas}`,
    parent_envelope_id: lead.acp.envelope_id,
    generated_at: `2026-08-04T17:3${deltas}:00Z`,
  },
  source: { system: 'example-buyer-agent' },
  ...changes,
});
const sms = (state: string) => delta({ lead: { consent: { channels: { sms: state } } } });
const status = (state: string) => delta({ lead: { consent: { status: state } } });

function describe(answer: string | AcpError | Snapshot): string {
  if (typeof answer === 'string') return `"${answer}"`;
  if (!('acp' in answer)) {
    const details = answer.details?.map(({ path, reason }) => `${path}: ${reason}`);
    return `${answer.code}, ${answer.message} (${details?.join(', ')})`;
  }
  const { transaction, lead: person, events } = answer as Snapshot;
  return [
    `a snapshot of ${transaction?.id}, at stage "${transaction?.stage}"`,
    `consent: ${person?.consent?.status}, ${JSON.stringify(person?.consent?.channels)}`,
    `events: ${events.map((event) => event.event_type).join(', ')}`,
  ].join('\n             ');
}

async function startDealer(path: string) {
  const gate = createGate({ store: sqliteStore(path) });
  const { url, server } = await startDealerAgent(gate, 0);
  const client = await new ClientFactory().createFromUrl(url);

  /** Sends one DataPart, prints the answer, and checks that it is the one the story tells of. */
  async function say(story: string, data: object, expected: RegExp) {
    const message = { messageId: crypto.randomUUID(), role: 'ROLE_USER', parts: [{ data }] };
    const reply = await client.sendMessage(SendMessageRequest.fromJSON({ message }));
    const answer = 'parts' in reply && reply.parts[0]?.content?.value;
    console.log(`\n${story}\n   dealer -> ${describe(answer)}`);
    assert.match(describe(answer), expected);
  }

  async function held() {
    const [transaction] = await gate.find({ subject: { email: 'zoe@example.com' } });
    assert(transaction);
    return transaction.snapshot();
  }

  async function stop() {
    server.close().closeAllConnections();
    await Promise.all([once(server, 'close'), gate.close()]);
  }
  return { url, card: await client.getAgentCard(), say, held, stop };
}

const folder = mkdtempSync(join(tmpdir(), 'acp-gate-demo-'));
const path = join(folder, 'gate.db');

try {
  let dealer = await startDealer(path);
  const declared = dealer.card.capabilities?.extensions.find(({ uri }) => uri === EXTENSION_URI);
  console.log(
    `${dealer.card.name} is an ordinary A2A agent with one line added. Its card now says:`,
  );
  console.log(`   ${JSON.stringify(declared?.params)}`);

  const financing = delta({
    transaction: { stage: 'financing' },
    events: [{ event_type: 'INTENT_DETECTED', timestamp: '2026-08-04T17:31:00Z' }],
  });
  await dealer.say(
    '1. Zoë asks about financing, but the delta arrives too early.',
    financing,
    /^ACP_PARENT_UNKNOWN/,
  );
  await dealer.say('2. Her agent sends the snapshot.', lead, /email or sms/);
  await dealer.say('3. Now the delta has its parent.', financing, /Noted the delta/);
  await dealer.say('4. Her agent asks for the current state.', stateRequest, /financing/);

  const invalid = delta({ lead: { contact: { email: 'zoe at example.com' } } });
  await dealer.say(
    '5. An invalid envelope never reaches the dealer.',
    invalid,
    /^ACP_SCHEMA_INVALID/,
  );
  await dealer.say('6. Zoë opts out of texts.', sms('revoked'), /by email\."/);
  await dealer.say(
    '7. An envelope claims that texts are fine. The opt-out prevails.',
    sms('granted'),
    /by email\."/,
  );
  await dealer.say('8. Zoë withdraws her consent altogether.', status('revoked'), /contact nobody/);
  const undo = status('granted');
  await dealer.say('9. An attempt to undo that is refused.', undo, /^ACP_CONSENT_REQUIRED/);

  const before = await dealer.held();
  await dealer.stop();
  dealer = await startDealer(path);
  const after = await dealer.held();
  assert.deepEqual(after, before);
  console.log(
    `\n10. The dealer restarts, and has the same state.\n   it holds  ${describe(after)}`,
  );
  await dealer.say('11. The withdrawal still stands.', undo, /^ACP_CONSENT_REQUIRED/);
  await dealer.stop();
} finally {
  rmSync(folder, { recursive: true });
}
