import { expect, test } from 'vitest';
import { startDealerAgent } from '../../examples/dealer-agent.js';
import { startFleetDesk } from '../../examples/fleet-desk.js';
import { leadRoute } from '../../examples/lead-route.js';
import { delta, event, fleet, lead } from '../support/envelopes.js';
import { later, openGate, serve } from './support/agent.js';
import { legacyMessage, post, rpcBody, WIRES } from './support/wires.js';

async function start(example) {
  const { url, server } = await example(openGate().gate, 0);
  later(() => server.close().closeAllConnections());
  return url;
}

test("the dealer agent takes a lead, and a delta sent as the binding's example is", async () => {
  const url = await start(startDealerAgent);
  const send = await WIRES['1.0 JSON-RPC'](url);
  expect((await send([{ text: 'Hello' }])).text).toContain('Welcome');
  const snapshot = lead();
  expect((await send([{ data: snapshot }])).text).toContain('email or sms');

  const data = delta(snapshot, { events: [event('INTENT_DETECTED')] });
  const { kind: _, ...message } = { ...legacyMessage([{ data }]), role: 'agent' };
  const { json } = await post(`${url}/a2a`, rpcBody('message/send', { message }));
  expect(json.result.parts[0].text).toContain('Noted the delta');
});

test.each(['1.0 JSON-RPC', '0.3 JSON-RPC'])(
  'the fleet desk books a service request over %s',
  async (wire) => {
    const send = await WIRES[wire](await start(startFleetDesk), true);
    const { data } = await send([{ data: fleet() }]);
    expect(data.service_request.stage).toBe('scheduled');
    expect(data.events.map(({ type }) => type)).toEqual(['service_due', 'service_scheduled']);
  },
);

test('the lead route answers a lead with an envelope', async () => {
  const url = await serve(() => leadRoute(openGate().gate));
  const { json } = await post(`${url}/leads`, lead());
  expect(json.events.at(-1)).toMatchObject({
    event_type: 'LEAD_ASSIGNED',
    data: { follow_up: 'email' },
  });
});
