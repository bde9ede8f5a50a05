import { boundaryOf } from '@acp-gate/core/internal';
import { describe, expect, test } from 'vitest';
import { dealer, delta, event, lead, ok, refusal, samePersonAs, stateRequest } from './support.js';

const emit = (gate, envelope, party) =>
  boundaryOf(gate).emit(envelope, { party, transport: 'a2a' });

test('another party’s transaction looks exactly like one that does not exist', async () => {
  const [holding, empty] = [dealer(), dealer()];
  const snapshot = lead();
  await ok(holding.send(snapshot));
  const byId = { type: stateRequest(snapshot).type, envelope_id: snapshot.acp.envelope_id };
  for (const document of [delta(snapshot), stateRequest(snapshot), byId]) {
    expect(await refusal(holding.send(document, 'rival'))).toEqual(
      await refusal(empty.send(document, 'rival')),
    );
  }
});

test('two senders may pick the same id and ref', async () => {
  const { gate, send } = dealer();
  const snapshot = lead();
  const ref = snapshot.transaction.id;
  const first = await ok(send(snapshot, 'one'));
  const second = await ok(send({ ...snapshot, note: 'other content' }, 'two'));
  expect(second.transaction.key).not.toBe(first.transaction.key);
  expect(await gate.find({ party: 'two', ref })).toMatchObject([
    { key: second.transaction.key, parties: ['two'] },
  ]);
  expect(await gate.find({ party: undefined, ref })).toEqual([]);
  expect(await gate.find({ ref })).toHaveLength(2);
  expect(await gate.find({ subject: snapshot.lead.contact })).toHaveLength(2);
});

test('one snapshot sent to three dealers makes three transactions, and none sees another’s quote', async () => {
  const { gate, send } = dealer();
  const opened = await ok(gate.open(lead()));
  const snapshot = await opened.snapshot();
  const dealers = ['north', 'south', 'west'];
  for (const name of dealers) await ok(emit(gate, snapshot, name));
  for (const name of dealers)
    await ok(send(delta(snapshot, { transaction: { quotes: { [name]: 1 } } }), name));

  for (const name of dealers) {
    const { answer } = await ok(send(stateRequest(snapshot), name));
    expect(answer.transaction.quotes).toEqual({ [name]: 1 });
  }
  expect(await gate.find({ ref: opened.ref })).toHaveLength(3);
  expect((await gate.transaction(opened.key)).parties).toEqual(['north']);
});

describe('share', () => {
  test('lets a second party read and write, by any of the ids', async () => {
    const { send } = dealer();
    const snapshot = lead();
    const { transaction } = await ok(send(snapshot));
    expect((await ok(transaction.share('lender'))).parties).toEqual(['buyer', 'lender']);
    const approval = delta(snapshot, { events: [event('APPROVED')] });
    await ok(send(approval, 'lender'));
    await ok(send(delta(approval)));
    expect((await ok(send(stateRequest(snapshot)))).answer.events).toContainEqual(
      event('APPROVED'),
    );
  });

  test.each([
    ['ref', (ours) => lead((e) => Object.assign(e.transaction, { id: ours.transaction.id }))],
    ['id', (ours) => lead((e) => Object.assign(e, { acp: ours.acp }))],
  ])('refuses a colliding %s', async (_what, colliding) => {
    const { send } = dealer();
    const snapshot = lead();
    const { transaction } = await ok(send(snapshot));
    await ok(send(colliding(snapshot), 'lender'));
    expect((await refusal(transaction.share('lender'))).code).toBe('ACP_ENVELOPE_CONFLICT');
  });

  test('refuses a person without consent', async () => {
    const { gate, send } = dealer();
    const { transaction } = await ok(send(lead()));
    await ok(gate.consent.restrict(transaction.key));
    expect((await refusal(transaction.share('lender'))).code).toBe('ACP_CONSENT_REQUIRED');
  });
});

test('a caller that is not identified stores nothing, and the log names the fix once', async () => {
  const { gate } = dealer();
  const snapshot = lead();
  for (const party of [undefined, '']) {
    expect(await boundaryOf(gate).admit(snapshot, { party, transport: 'https' })).toEqual({
      type: 'unidentified',
    });
  }
  expect(gate.logged).toEqual([expect.stringContaining('localCaller')]);
  expect(await gate.find({ subject: snapshot.lead.contact })).toEqual([]);
  await expect(gate.receive(snapshot, {})).rejects.toThrow(/needs the sender's name/);
});

describe('an anonymous caller', () => {
  const intake = (options) => {
    const { gate, send } = dealer({ anonymous: true, ...options });
    return { gate, send, post: (document) => gate.receive(document, {}) };
  };

  test('is party to nothing', async () => {
    const { post } = intake();
    const snapshot = lead();
    const first = await ok(post(snapshot));
    expect(await ok(post(snapshot))).toMatchObject({
      duplicate: true,
      transaction: { key: first.transaction.key },
    });
    expect((await ok(post({ ...snapshot, note: 1 }))).transaction.key).not.toBe(
      first.transaction.key,
    );
    expect((await refusal(post(delta(snapshot)))).code).toBe('ACP_PARENT_UNKNOWN');
    expect((await refusal(post(stateRequest(snapshot)))).code).toBe('ACP_TRANSACTION_UNKNOWN');
  });

  test('is sent no envelope', async () => {
    const { post } = intake({
      onEnvelope: (delivery) => delivery.reply({ events: [event('QUOTED')] }),
    });
    expect((await ok(post(lead()))).answer).toMatchObject({ duplicate: false });
  });

  test('cannot silence a customer until the host confirms', async () => {
    const { gate, send, post } = intake();
    const customer = lead();
    await ok(send(customer));
    const stranger = (edit) => lead((e) => [samePersonAs(customer)(e), edit(e.lead.consent)]);

    const own = await ok(post(stranger((c) => Object.assign(c.channels, { sms: 'denied' }))));
    const error = await refusal(post(stranger((c) => Object.assign(c, { status: 'revoked' }))));
    expect(error.details).not.toContainEqual(expect.objectContaining({ reason: 'recorded' }));
    expect(await gate.consent.mayContact(own.transaction.key, 'sms')).toBe(false);
    expect(await gate.consent.mayContact(customer.lead.contact, 'sms')).toBe(true);

    for await (const change of gate.changes()) {
      if (change.confirmed !== false || !change.scopes.includes('status')) continue;
      await ok(gate.consent.restrict(change.subjects));
      break;
    }
    expect(await gate.consent.mayContact(customer.lead.contact, 'sms')).toBe(false);
  });
});
