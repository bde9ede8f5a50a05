import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { customer, shop, startDealer } from '../../examples/buyer-agent.js';
import {
  dealer,
  delta,
  event,
  introduced,
  kindsOf,
  lead,
  ok,
  reach,
  refusal,
  revised,
  status,
  testGate,
  withdrawal,
} from './support.js';

const QUOTES = ['quote-north', 'quote-lake', 'quote-airport'];

/** One snapshot, with one ref and one id, sent to three dealers who each quote. */
async function shopping() {
  const [gate, snapshot] = [testGate(), lead()];
  const visits = [];
  for (const quote of QUOTES) {
    const them = await dealer();
    them.answer = ({ envelope, reply }) =>
      envelope.acp.envelope_id === snapshot.acp.envelope_id && reply({ transaction: { quote } });
    const peer = await reach(them.url, gate, { party: `dealer of ${quote}` });
    visits.push({ quote, them, peer, ...(await ok(peer.send(snapshot))) });
  }
  return { gate, snapshot, visits };
}

const quotesIn = (value) => QUOTES.filter((quote) => JSON.stringify(value).includes(quote));

test("no dealer can read another's quote", async () => {
  const { gate, snapshot, visits } = await shopping();
  const type = 'org.acpspec.a2a.state_request';
  for (const { quote, them, peer, transaction } of visits) {
    // A dealer that has lost its store is sent all that we hold for it.
    them.start();
    await ok(transaction.update({ events: [event('STILL_INTERESTED')] }));
    await ok(peer.sync(transaction.key));
    expect(quotesIn(them.arrived)).toEqual([quote]);

    const asDealer = (document) => gate.receive(document, { party: peer.party });
    const own = await ok(asDealer({ type, transaction_ref: snapshot.transaction.id }));
    expect(quotesIn(own.answer)).toEqual([quote]);

    for (const other of visits.filter((visit) => visit.peer !== peer)) {
      const [reply] = other.replies;
      const codes = [
        await refusal(asDealer({ type, envelope_id: reply.acp.envelope_id })),
        await refusal(asDealer(delta(reply))),
        await refusal(peer.sync(other.transaction.key)),
        await refusal(peer.send(delta(reply))),
      ].map(({ code }) => code);
      const [transaction, parent] = ['ACP_TRANSACTION_UNKNOWN', 'ACP_PARENT_UNKNOWN'];
      expect(codes).toEqual([transaction, parent, transaction, parent]);
    }
    expect(quotesIn(them.arrived)).toEqual([quote]);
  }
});

describe('after a withdrawal', () => {
  const isWithdrawal = (envelope) => {
    expect(envelope.lead.consent.status).toBe('revoked');
    expect(JSON.stringify(envelope)).not.toMatch(/Zoë|Accord|Chicago"[,}].*60607|quote-|UNSENT/);
  };

  test('each dealer is sent the withdrawal, once, and nothing else', async () => {
    const { gate, snapshot, visits } = await shopping();
    const unsent = [];
    for (const { transaction } of visits) {
      unsent.push(await ok(transaction.update({ events: [event('UNSENT')] })));
    }
    const { email } = snapshot.lead.contact;
    await ok(gate.consent.restrict({ email }));

    for (const [index, { them, peer, transaction }] of visits.entries()) {
      them.arrived.length = 0;
      const samePerson = lead((it) => Object.assign(it.lead.contact, { email }));
      for (const envelope of [unsent[index], snapshot, revised(snapshot), samePerson]) {
        expect((await refusal(peer.send(envelope))).code).toBe('ACP_CONSENT_REQUIRED');
      }
      await refusal(peer.state({ transaction_ref: transaction.ref }));
      await ok(peer.sync(transaction.key));
      await ok(peer.sync(transaction.key));
      expect(them.arrived).toHaveLength(1);
      isWithdrawal(them.arrived[0]);
      expect(await them.gate.consent.mayContact({ email }, 'email')).toBe(false);
    }
  });

  const withdrawingDuring = (gate, key, then) => async (req, res, next) => {
    await ok(gate.consent.restrict(key));
    then(req, res, next);
  };

  test('a send that was waiting to be tried again is not', async () => {
    const { gate, peer, them, transaction } = await introduced(lead());
    const update = await ok(transaction.update({ events: [event('UNSENT')] }));
    them.mishaps.push(withdrawingDuring(gate, transaction.key, status(503)));
    expect((await refusal(peer.send(update))).code).toBe('ACP_CONSENT_REQUIRED');
    expect(them.arrived).toEqual([update]);
  });

  test.each([
    ['a retry', status(503)],
    ['the rest of a backlog', (_req, _res, gate) => gate()],
  ])('sync sends it in place of %s', async (_, then) => {
    const { gate, peer, them, transaction } = await introduced(lead());
    for (const n of [1, 2, 3]) await ok(transaction.update({ events: [event('UNSENT', { n })] }));
    them.mishaps.push(withdrawingDuring(gate, transaction.key, then));
    await ok(peer.sync(transaction.key));
    expect(them.arrived).toHaveLength(2);
    isWithdrawal(them.arrived[1]);
  });

  test('an envelope that was waiting for its credentials does not go', async () => {
    let meanwhile = async () => {};
    const headers = () => meanwhile().then(() => ({ 'x-party': 'buyer' }));
    const { gate, peer, them, transaction } = await introduced(lead(), { options: { headers } });
    const update = await ok(transaction.update({ events: [event('UNSENT')] }));
    meanwhile = () => gate.consent.restrict(transaction.key);
    await refusal(peer.send(update));
    expect(them.arrived).toEqual([]);
  });

  test('a dealer that has lost its store records it, which counts as done', async () => {
    const snapshot = lead();
    const { peer, them, transaction } = await introduced(snapshot);
    them.start();
    await ok(peer.send(withdrawal(snapshot)));
    await ok(peer.sync(transaction.key));
    expect(kindsOf(them.arrived)).toEqual(['delta', 'snapshot']);
    isWithdrawal(them.arrived[1]);
    const { email } = snapshot.lead.contact;
    expect(await them.gate.consent.restrictions({ email })).toContain('status');
  });
});

test('a refused lead does not count as done because the peer recorded a channel', async () => {
  const [them, snapshot] = [await dealer(), lead()];
  await ok(them.gate.consent.restrict({ email: snapshot.lead.contact.email }));
  const error = await refusal((await reach(them.url, testGate())).send(snapshot));
  expect(error.details).toContainEqual({
    path: '/lead/consent/channels/phone',
    reason: 'recorded',
  });
});

test('a retry does not claim a channel that was closed during the wait', async () => {
  const [gate, them, snapshot] = [testGate(), await dealer(), lead()];
  them.mishaps.push(async (req, res) => {
    await ok(gate.consent.restrict({ email: snapshot.lead.contact.email }, { channels: ['sms'] }));
    status(503)(req, res);
  });
  await ok((await reach(them.url, gate)).send(snapshot));
  expect(them.handled.map(({ lead }) => lead.consent.channels.sms)).toEqual(['revoked']);
});

describe('the buyer agent', () => {
  test('leaves each dealer with its own quote and the withdrawal', async () => {
    const dealers = await Promise.all(QUOTES.map((quote) => startDealer(quote.slice(6), quote)));
    onTestFinished(() => Promise.all(dealers.map(({ close }) => close())));
    await shop(testGate(), dealers, () => {});
    const subject = { email: customer.email };
    for (const [index, { gate }] of dealers.entries()) {
      const [transaction] = await gate.find({ subject });
      expect(quotesIn(await transaction.envelopes())).toEqual([QUOTES[index]]);
      expect(await gate.consent.restrictions(subject)).toContain('status');
    }
  });

  test('runs as a program, and ends by itself', async () => {
    const args = ['--import', 'tsx', 'examples/buyer-agent.ts'];
    const cwd = new URL('../..', import.meta.url);
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd });
    expect(stdout).toContain('Lakeside Motors quotes $26900.');
    expect(stdout.match(/has the withdrawal/g)).toHaveLength(3);
  });
});
