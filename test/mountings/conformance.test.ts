// The binding's seven conformance rules. Its TLS rule is in tls.test.ts.
import { EXTENSION_URI } from '@acp-gate/core';
import { checkCardParams } from '@acp-gate/core/internal';
import canonicalize from 'canonicalize';
import { describe, expect, test } from 'vitest';
import { delta, event, lead, revised, stateRequest, withdrawal } from '../support/envelopes.js';
import { MOUNTINGS, mount } from './support/mountings.js';
import { get, WIRES } from './support/wires.js';

describe.each(['Express 5', 'Koa 3', 'stacked on Express', 'onEnvelope on Express'])(
  '%s',
  (name) => {
    async function start(options) {
      const site = await mount(name, options);
      const client = await WIRES['1.0 JSON-RPC'](site.url);
      return {
        ...site,
        send: (...documents) =>
          client(
            documents.map((data) => ({ data })),
            'buyer',
          ),
      };
    }

    async function paramsAt(url, headers) {
      const { json } = await get(`${url}/.well-known/agent-card.json`, headers);
      return json.capabilities.extensions.find(({ uri }) => uri === EXTENSION_URI).params;
    }

    test('1. Declared: the card has the extension, a valid acp_version and a resolvable schema_url', async () => {
      const { url } = await start();
      for (const version of ['1.0', '0.3']) {
        const params = await paramsAt(url, { 'a2a-version': version });
        expect(checkCardParams(params)).toEqual([]);
        expect(params.acp_version).toBe('1.0.0');
        expect((await get(params.schema_url)).json.$schema).toContain('json-schema.org');
      }
    });

    test('2. Honest about kinds: it takes what it accepts, and sends only what it emits', async () => {
      const snapshot = lead();
      const taker = await start({ emits: ['snapshot'] });
      expect(await paramsAt(taker.url)).toMatchObject({
        accepts: ['snapshot', 'delta'],
        emits: ['snapshot'],
      });
      taker.host.answer = ({ envelope }) => delta(envelope, { events: [event('QUOTE_SENT')] });
      expect((await taker.send(snapshot)).all).not.toContain('QUOTE_SENT');
      taker.host.answer = (delivery) => delivery.reply({ events: [event('QUOTE_SENT')] });
      expect((await taker.send(delta(snapshot))).data.acp.parent_envelope_id ?? null).toBeNull();

      const strict = await start({ accepts: ['snapshot'] });
      await strict.send(snapshot);
      expect((await strict.send(delta(snapshot))).data.code).toBe('ACP_KIND_UNSUPPORTED');
    });

    test('3. One envelope, one part: in what it receives and in what it sends', async () => {
      const { send, host } = await start();
      expect((await send(lead(), lead())).data.code).toBe('ACP_MESSAGE_INVALID');
      expect(host.calls).toEqual([]);
      host.answer = (delivery) => delivery.reply({ events: [event('QUOTE_SENT')] });
      const [{ parts }] = JSON.parse((await send(lead())).all);
      expect(parts).toMatchObject([{ data: { acp: { protocol: 'acp' } } }]);
    });

    test('4. Validating: an invalid envelope is rejected whole', async () => {
      const { send } = await start();
      const snapshot = lead();
      await send(snapshot);
      const half = delta(snapshot, { events: [event('VALID')], lead: { contact: { email: 7 } } });
      expect((await send(half)).data.code).toBe('ACP_SCHEMA_INVALID');
      expect((await send(stateRequest(snapshot))).data).toEqual(snapshot);
    });

    test('5. Consent-enforcing: at the boundary, before ingestion', async () => {
      const { send, host, gate } = await start();
      const unconsented = lead((envelope) => delete envelope.lead.consent);
      expect((await send(unconsented)).data.code).toBe('ACP_CONSENT_REQUIRED');
      expect(await gate.find({ subject: unconsented.lead.contact })).toEqual([]);

      const snapshot = lead();
      await send(snapshot);
      await send(withdrawal(snapshot));
      expect((await send(revised(snapshot))).data.code).toBe('ACP_CONSENT_REQUIRED');
      expect(host.calls).toHaveLength(2);
    });

    test('6. Append-only: a snapshot with other events adds to the stream', async () => {
      const { send } = await start();
      const snapshot = lead();
      await send(snapshot);
      await send(
        revised(snapshot, (envelope) => Object.assign(envelope, { events: [event('LATER')] })),
      );
      expect((await send(stateRequest(snapshot))).data.events).toEqual([
        ...snapshot.events,
        event('LATER'),
      ]);
    });
  },
);

test('7. Transport-identical: the same state is the same text at every mounting, on every wire', async () => {
  const snapshot = lead();
  const change = delta(snapshot, { events: [event('NOTE', { z: 1.5, é: '\u2028', a: [1e-7] })] });
  const texts = [];
  for (const name of [
    'Express 5',
    'Express 4 with SDK 0.3',
    'Koa 3',
    'withAcp',
    'onEnvelope on Koa',
  ]) {
    const { url } = await mount(name);
    for (const wire of MOUNTINGS[name].wires) {
      for (const streaming of [false, true]) {
        const client = await WIRES[wire](url, streaming);
        for (const data of [snapshot, change]) await client([{ data }], 'buyer');
        texts.push(
          JSON.stringify((await client([{ data: stateRequest(snapshot) }], 'buyer')).data),
        );
      }
    }
  }
  expect(JSON.parse(texts[0]).events).toHaveLength(4);
  expect(new Set(texts)).toEqual(new Set([canonicalize(JSON.parse(texts[0]))]));
});
