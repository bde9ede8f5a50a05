// One table of cases, run at every mounting, over every wire that it serves.
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import {
  delta,
  event,
  fleet,
  lead,
  revised,
  stateRequest,
  withdrawal,
} from '../support/envelopes.js';
import { latch } from './support/agent.js';
import { MOUNTINGS, mount } from './support/mountings.js';
import { WIRES } from './support/wires.js';

const STATUS = {
  ACP_SCHEMA_INVALID: 422,
  ACP_PARENT_UNKNOWN: 409,
  ACP_CONSENT_REQUIRED: 403,
  ACP_MESSAGE_INVALID: 400,
  ACP_VERSION_UNSUPPORTED: 422,
  ACP_TRANSACTION_UNKNOWN: 404,
  ACP_ENVELOPE_CONFLICT: 409,
  ACP_UNAVAILABLE: 503,
};

function expectRefusal(answer, code) {
  expect(answer.data).toMatchObject({ type: 'org.acpspec.a2a.error', code });
  if (answer.status) expect(answer.status).toBe(STATUS[code]);
}

const quote = (delivery) => delivery.reply({ events: [event('QUOTE_SENT')] });

const CASES = {
  async 'delivers a snapshot once it is stored'({ send, host, gate, transport }) {
    const snapshot = lead();
    await send(snapshot);
    const [{ delivery, data }, ...others] = host.calls;
    expect(others).toEqual([]);
    expect(data).toEqual(snapshot);
    expect(delivery).toMatchObject({
      envelope: snapshot,
      kind: 'snapshot',
      party: 'buyer',
      transport,
      redelivery: false,
    });
    expect(delivery.consent.mayContact('email')).toBe(true);
    expect(delivery.consent.mayContact('phone')).toBe(false);
    const [stored] = await gate.find({ party: 'buyer', ref: snapshot.transaction.id });
    expect(await stored.envelopes()).toMatchObject([
      { envelope: snapshot, direction: 'inbound', transport },
    ]);
  },

  async 'takes a delta only after its parent'({ send, host }) {
    const snapshot = lead();
    const change = delta(snapshot, { events: [event('INTENT_DETECTED')] });
    expectRefusal(await send(change), 'ACP_PARENT_UNKNOWN');
    await send(snapshot);
    await send(change);
    expect(host.calls.map(({ delivery }) => delivery.kind)).toEqual(['snapshot', 'delta']);
    expect((await send(stateRequest(snapshot))).data.events).toEqual([
      ...snapshot.events,
      ...change.events,
    ]);
  },

  async 'answers a state request, to a party only'({ send, host }) {
    const snapshot = lead();
    await send(snapshot);
    expect((await send(stateRequest(snapshot))).data).toEqual(snapshot);
    expectRefusal(await send(stateRequest(snapshot), 'rival'), 'ACP_TRANSACTION_UNKNOWN');
    expectRefusal(await send(delta(snapshot), 'rival'), 'ACP_PARENT_UNKNOWN');
    expect(host.calls).toHaveLength(1);
  },

  async 'refuses a bad envelope before the host'({ send, host }) {
    const invalid = await send(
      lead((envelope) => Object.assign(envelope.lead.contact, { email: 'nope' })),
    );
    expectRefusal(invalid, 'ACP_SCHEMA_INVALID');
    expect(invalid.data.details).toContainEqual({ path: '/lead/contact/email', reason: 'format' });
    expectRefusal(
      await send(lead((envelope) => delete envelope.lead.consent)),
      'ACP_CONSENT_REQUIRED',
    );
    expectRefusal(
      await send(lead(({ acp }) => Object.assign(acp, { version: '2.0.0' }))),
      'ACP_VERSION_UNSUPPORTED',
    );
    expect(host.calls).toEqual([]);
  },

  async 'refuses bad carriage whole'({ send, sendParts, host, gate }) {
    const snapshot = lead();
    const { acp, ...blocks } = snapshot;
    for (const answer of [
      await sendParts([{ data: snapshot }, { data: lead() }]),
      await sendParts([{ data: snapshot }, { data: stateRequest(snapshot) }]),
      await sendParts([{ data: { acp, source: blocks.source } }, { data: blocks }]),
      await send({ envelope: snapshot }),
      await send({ list: [snapshot] }),
      await send({ ...acp, ...blocks }),
      await send({ ...snapshot, extra: lead() }),
    ]) {
      expectRefusal(answer, 'ACP_MESSAGE_INVALID');
    }
    expect(host.calls).toEqual([]);
    expect(await gate.find({ party: 'buyer', ref: snapshot.transaction.id })).toEqual([]);
  },

  async 'gives a duplicate a receipt, and a reused id a conflict'({ send, host }) {
    const snapshot = lead();
    await send(snapshot);
    expect((await send(snapshot)).receipt).toEqual({
      envelope_id: snapshot.acp.envelope_id,
      transaction_ref: snapshot.transaction.id,
      duplicate: true,
    });
    expectRefusal(await send({ ...snapshot, events: [] }), 'ACP_ENVELOPE_CONFLICT');
    expect(host.calls).toHaveLength(1);
  },

  async "records the host's reply, and repeats it to a duplicate"({ send, host }) {
    host.answer = quote;
    const snapshot = lead();
    const { data } = await send(snapshot);
    expect(data.events.at(-1).event_type).toBe('QUOTE_SENT');
    expect((await send(snapshot)).data).toEqual(data);
    expect(host.calls).toHaveLength(1);
    const records = await host.calls[0].delivery.transaction.envelopes();
    expect(records.at(-1)).toMatchObject({ envelope: data, direction: 'outbound', party: 'buyer' });
  },

  async 'withholds an invalid reply, and counts the delivery as done'({ send, host, log }) {
    const snapshot = lead();
    host.answer = () => ({ ...delta(snapshot), events: 'secret' });
    expect((await send(snapshot)).all).not.toContain('secret');
    expect(log.join()).toMatch(/withh[eo]ld/i);
    expect((await send(snapshot)).receipt.duplicate).toBe(true);
  },

  async 'withholds a reply that is wrapped'({ send, host }) {
    host.answer = async (delivery) => ({ result: await quote(delivery) });
    expect((await send(lead())).all).not.toContain('QUOTE_SENT');
    expect(host.calls).toHaveLength(1);
  },

  async 'withholds a reply once consent has gone'({ send, host, gate }) {
    const snapshot = lead();
    host.answer = async (delivery) => {
      const reply = await quote(delivery);
      await gate.consent.restrict({ email: snapshot.lead.contact.email });
      return reply;
    };
    expect((await send(snapshot)).all).not.toContain('QUOTE_SENT');
    expect(host.calls).toHaveLength(1);
  },

  async 'delivers again after the host has thrown, and hides why'({ send, host }) {
    host.answer = () => Promise.reject(new Error('secret'));
    const snapshot = lead();
    const answer = await send(snapshot);
    expectRefusal(answer, 'ACP_UNAVAILABLE');
    expect(answer.all).not.toContain('secret');
    host.answer = () => undefined;
    await send(snapshot);
    await send(snapshot);
    expect(host.calls.map(({ delivery }) => delivery.redelivery)).toEqual([false, true]);
  },

  async 'never runs two copies at once'({ send, host }) {
    const [started, done] = [latch(), latch()];
    host.answer = () => {
      started.open();
      return done.opened;
    };
    const snapshot = fleet();
    const first = send(snapshot);
    await started.opened;
    expectRefusal(await send(snapshot), 'ACP_UNAVAILABLE');
    done.open();
    await first;
    expect(host.calls).toHaveLength(1);
  },

  async 'holds an opt-out against any later envelope'({ send, host }) {
    const snapshot = lead();
    await send(snapshot);
    await send(withdrawal(snapshot));
    expectRefusal(await send(revised(snapshot)), 'ACP_CONSENT_REQUIRED');
    expectRefusal(await send(revised(snapshot), 'rival'), 'ACP_CONSENT_REQUIRED');
    expect(host.calls.map(({ delivery }) => delivery.consent.mayContact('email'))).toEqual([
      true,
      false,
    ]);
  },

  async "hands the host the gate's consent in place of the sender's"({ send, host, gate }) {
    const snapshot = lead();
    await gate.consent.restrict({ email: snapshot.lead.contact.email }, { channels: ['sms'] });
    await send(snapshot);
    expect(host.calls[0].data.lead.consent.channels.sms).toMatch(/denied|revoked/);
  },

  async 'turns away a caller that is not identified'({ send, host, gate, tasks }) {
    const snapshot = lead();
    const { state, message } = await send(snapshot, '').catch((error) => error);
    expect(state ?? message).toMatch(/auth.required|Authenticate/i);
    expect(host.calls).toEqual([]);
    expect(await gate.find({ subject: snapshot.lead.contact })).toEqual([]);
    expect(JSON.stringify(await tasks.list({}, {}))).not.toContain(snapshot.lead.contact.email);
  },
};

const A2A_CASES = {
  async 'lets text and unrelated data stand beside an envelope'({ sendParts, host }) {
    const snapshot = lead();
    await sendParts([{ text: 'A new lead.' }, { data: snapshot }, { data: { locale: 'en-US' } }]);
    expect(host.calls).toMatchObject([{ data: snapshot, delivery: { envelope: snapshot } }]);
  },

  async 'refuses an envelope written as text'({ sendParts, host }) {
    expectRefusal(
      await sendParts([{ text: ` ${JSON.stringify(lead())}\n` }]),
      'ACP_MESSAGE_INVALID',
    );
    expect(host.calls).toEqual([]);
  },
};

const AGENT_CASES = {
  async 'passes text, from anyone'({ sendParts, host }) {
    expect((await sendParts([{ text: 'What is "acp"?' }], '')).text).toBe('Noted.');
    expect(host.calls).toEqual([{ delivery: undefined, data: undefined }]);
  },

  async 'checks an envelope that answers a text'({ sendParts, host }) {
    host.answer = () => lead((envelope) => delete envelope.lead.consent);
    expect(await sendParts([{ text: 'Any leads?' }])).toMatchObject({
      data: undefined,
      text: 'An ACP envelope was withheld.',
    });
  },
};

describe.each(Object.keys(MOUNTINGS))('%s', (name) => {
  const { wires, onEnvelope } = MOUNTINGS[name];
  const site = {};
  beforeAll(async () => {
    Object.assign(site, await mount(name));
  });
  beforeEach(() => {
    site.host.reset();
    site.log.length = 0;
  });

  const twins = wires.flatMap((wire) =>
    wire === 'HTTPS'
      ? [[wire, '']]
      : [
          [wire, ''],
          [wire, ', streaming'],
        ],
  );
  describe.each(twins)('over %s%s', (wire, streaming) => {
    const transport = wire === 'HTTPS' ? 'https' : 'a2a';
    const client = {};
    beforeAll(async () => {
      client.send = await WIRES[wire](site.url, streaming);
    });
    const sendParts = (parts, party = 'buyer') => client.send(parts, party);
    const send = (data, party) => sendParts([{ data }], party);

    const cases =
      transport === 'https' ? CASES : { ...CASES, ...A2A_CASES, ...(!onEnvelope && AGENT_CASES) };
    test.each(Object.keys(cases))('%s', (title) =>
      cases[title]({ ...site, send, sendParts, transport }),
    );
  });
});
