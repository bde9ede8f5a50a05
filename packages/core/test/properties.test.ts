import { createGate, sqliteStore } from '@acp-gate/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, blocksOf, consent, delta, event, lead, ok, revised } from './support.js';

const runs = { seed: 20270102, numRuns: Number(process.env.RUNS ?? 150) };
const CHANNELS = ['email', 'sms', 'phone'];

/** Runs a property on a fresh gate that holds one lead. */
const onHeldLead = (arbitrary, property) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (input) => {
      const gate = createGate({ store: sqliteStore(':memory:') });
      const send = (document, party = 'buyer') => gate.receive(document, { party });
      const snapshot = lead();
      const { transaction } = await ok(send(snapshot));
      await property({ gate, send, snapshot, transaction }, input);
      await gate.close();
    }),
    runs,
  );

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** RFC 7396, written the plain way. */
function mergePatch(target, patch) {
  if (!isObject(patch)) return patch;
  const result = new Map(isObject(target) ? Object.entries(target) : []);
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) result.delete(name);
    else result.set(name, mergePatch(result.get(name), value));
  }
  return Object.fromEntries(result);
}

const { patch } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 'x', '', false, null, null, [null], []),
    tie('patch'),
  ),
  patch: fc.dictionary(fc.constantFrom('a', 'b/~', '1', 'constructor'), tie('value'), {
    noNullPrototype: true,
  }),
}));
const events = fc.array(fc.constantFrom('A', 'B', 'C').map(event), { maxLength: 3 });
const messages = fc.array(
  fc.record({ text: fc.constantFrom('hi', 'yes') }, { noNullPrototype: true }),
  { maxLength: 2 },
);

test('a snapshot plus its deltas equals the built snapshot', () =>
  onHeldLead(
    fc.array(fc.record({ patch, events, messages, parent: fc.nat(), seconds: fc.nat(99) })),
    async ({ send, snapshot, transaction }, steps) => {
      const sent = [snapshot];
      const expected = structuredClone(blocksOf(snapshot));
      for (const step of steps) {
        const changes = {
          transaction: step.patch,
          events: step.events,
          conversation: { messages: step.messages },
        };
        sent.push(
          delta(sent[step.parent % sent.length], changes, { generated_at: at(step.seconds) }),
        );
        await ok(send(sent.at(-1)));
        expected.transaction = mergePatch(expected.transaction, step.patch);
        expected.events.push(...step.events);
        expected.conversation.messages.push(...step.messages);
      }
      expect(blocksOf(await transaction.snapshot())).toEqual(expected);
    },
  ));

const state = fc.constantFrom(
  'granted',
  'granted',
  'granted',
  'unknown',
  'denied',
  'revoked',
  null,
);
const block = fc.record(
  {
    status: fc.oneof(
      { weight: 5, arbitrary: fc.constant('granted') },
      { weight: 1, arbitrary: state },
    ),
    channels: fc.record({ email: state, sms: state, phone: state }, { requiredKeys: [] }),
    expires_at: fc.constantFrom('2090-01-01T00:00:00Z', '2099-01-01T00:00:00Z', null),
  },
  { requiredKeys: [] },
);
const anyEnvelope = fc.record({
  block,
  events,
  form: fc.constantFrom(
    'delta',
    'delta',
    'snapshot',
    'new lead',
    'orphan',
    'invalid state',
    'reused id',
  ),
  party: fc.constantFrom('buyer', 'buyer', 'lender'),
  seconds: fc.integer({ min: -50, max: 5000 }),
});

function envelopeOf(snapshot, { block: stated, events: added, form, seconds }) {
  const header = { generated_at: at(seconds) };
  const changes = {
    ...consent(stated),
    events: added,
    transaction: { id: snapshot.transaction.id, seconds },
  };
  if (form === 'delta') return delta(snapshot, changes, header);
  if (form === 'orphan') return delta(lead(), changes, header);
  if (form === 'invalid state') return delta(snapshot, { ...changes, dealership: null }, header);
  if (form === 'reused id')
    return delta(snapshot, changes, { envelope_id: snapshot.acp.envelope_id });
  return revised(snapshot, (e) => {
    Object.assign(e.acp, header);
    Object.assign(e, { events: added, lead: { ...e.lead, consent: stated } });
    if (form === 'new lead') e.transaction.id = e.acp.envelope_id;
  });
}

const restricts = (value) => value === 'denied' || value === 'revoked';

test('no order of envelopes loosens consent or drops an event', () =>
  onHeldLead(
    fc.array(anyEnvelope, { maxLength: 12 }),
    async ({ gate, send, snapshot, transaction }, steps) => {
      await ok(transaction.share('lender'));
      const may = (subject) =>
        Promise.all(CHANNELS.map((channel) => gate.consent.mayContact(subject, channel)));
      const optedOut = new Set(['phone']);
      let before = { may: await may(transaction.key), ...(await transaction.snapshot()) };

      for (const step of steps) {
        const result = await send(envelopeOf(snapshot, step), step.party);
        const now = { may: await may(transaction.key), ...(await transaction.snapshot()) };
        const anywhere = await may(snapshot.lead.contact);
        for (const [n, channel] of CHANNELS.entries()) {
          if (restricts(step.block.status) || restricts(step.block.channels?.[channel]))
            optedOut.add(channel);
          if (!before.may[n]) expect(now.may[n]).toBe(false);
          if (optedOut.has(channel))
            expect([anywhere[n], result.value?.delivery.consent.mayContact(channel)]).not.toContain(
              true,
            );
        }
        const expiry = ({ lead: { consent: held } }) => held.expires_at ?? 'never';
        expect(expiry(now) <= expiry(before)).toBe(true);
        expect(now.events.slice(0, before.events.length)).toEqual(before.events);
        if (result.ok && step.form !== 'new lead')
          expect(now.events).toEqual(expect.arrayContaining(step.events));
        before = now;
      }
    },
  ));

test('a refusal leaves the state as it was, but for restrictions and consent conflicts', () =>
  onHeldLead(
    fc.array(anyEnvelope, { maxLength: 12 }),
    async ({ gate, send, snapshot, transaction }, steps) => {
      await ok(transaction.share('lender'));
      const observe = async () => {
        const { lead: person, events: all, ...rest } = blocksOf(await transaction.snapshot());
        const { status, channels, ...other } = person.consent;
        return {
          scopes: { status, ...channels },
          rest: [
            rest,
            person.contact,
            other,
            all.filter((e) => e.event_type !== 'CONSENT_CONFLICT'),
          ],
          counts: [
            (await transaction.envelopes()).length,
            (await gate.find({ subject: person.contact })).length,
          ],
        };
      };
      for (const step of steps) {
        const { scopes, ...before } = await observe();
        if ((await send(envelopeOf(snapshot, step), step.party)).ok) continue;
        const { scopes: scopesAfter, ...after } = await observe();
        expect(after).toEqual(before);
        for (const [scope, value] of Object.entries(scopesAfter)) {
          expect(value === scopes[scope] || restricts(value)).toBe(true);
        }
      }
    },
  ));

test('calls that share a commit end as they would one after another', () =>
  onHeldLead(
    fc.array(anyEnvelope, { maxLength: 12 }),
    async ({ send, snapshot, transaction }, steps) => {
      const envelopes = steps
        .map((step) => envelopeOf(snapshot, step))
        .filter((e) => e.lead.consent.status === 'granted');
      const serial = createGate({ store: sqliteStore(':memory:') });
      const { transaction: twin } = await ok(serial.receive(snapshot, { party: 'buyer' }));
      const expected = [];
      for (const envelope of envelopes)
        expected.push((await serial.receive(envelope, { party: 'buyer' })).error);

      const results = await Promise.all(envelopes.map((envelope) => send(envelope)));
      expect(results.map((result) => result.error)).toEqual(expected);
      expect(blocksOf(await transaction.snapshot())).toEqual(blocksOf(await twin.snapshot()));
      await serial.close();
    },
  ));
