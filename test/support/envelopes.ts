import { readFileSync } from 'node:fs';

const sample = readFileSync(new URL('../../examples/lead-snapshot.json', import.meta.url), 'utf8');
let serial = 0;

/** A `generated_at`, some seconds after the sample's. */
export const at = (seconds) => new Date(Date.UTC(2026, 7, 4, 17, 5, 30 + seconds)).toISOString();

const acp = (more) => ({
  version: '1.0.0',
  protocol: 'acp',
  envelope_id: `acp_test_${process.pid}_${++serial}`,
  generated_at: at(serial),
  ...more,
});

/** The sample lead with an id, a ref and a person of its own. `edit` may change it in place. */
export function lead(edit = (_envelope) => {}) {
  const envelope = { ...JSON.parse(sample), acp: acp({}) };
  envelope.transaction.id = `example-motors:txn:${process.pid}-${serial}`;
  envelope.lead.contact.email = `zoe.${serial}@example.com`;
  envelope.lead.contact.phone = `+1312${5550000 + serial}`;
  edit(envelope);
  return envelope;
}

/** A later snapshot of the same transaction. */
export function revised(snapshot, edit = (_envelope) => {}) {
  const envelope = { ...structuredClone(snapshot), acp: acp({}) };
  edit(envelope);
  return envelope;
}

export const delta = (parent, changes = {}, header = {}) => ({
  acp: acp({ parent_envelope_id: parent.acp.envelope_id, ...header }),
  source: { system: 'test-agent' },
  ...changes,
});

export const withdrawal = (parent) => delta(parent, { lead: { consent: { status: 'revoked' } } });

export const event = (event_type, data = {}) => ({ event_type, timestamp: at(0), data });

export const stateRequest = (snapshot) => ({
  type: 'org.acpspec.a2a.state_request',
  transaction_ref: snapshot.transaction.id,
});

/** A transaction without a person, in the spelling of ACP's maintainers. */
export const fleet = () => ({
  acp: acp({ version: '1.1.0', parent_envelope_id: null }),
  source: { provider: 'ExampleFleet', agent_type: 'fleet_ops_agent' },
  dealership: { id: 'example-motors' },
  fleet: { operator_id: 'op_7', vehicle: { vin: '1FTBW3XM0PK000000', odometer: null } },
  service_request: { id: `sr_${serial}`, stage: 'dispatched', work_items: [{ op_code: 'OIL' }] },
  events: [{ type: 'service_due', timestamp: '2026-08-04T17:00:00.123456+00:00' }],
});
