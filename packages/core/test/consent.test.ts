import { boundaryOf } from '@acp-gate/core/internal';
import { describe, expect, test, vi } from 'vitest';
import {
  at,
  consent,
  dealer,
  delta,
  event,
  fleet,
  lead,
  ok,
  refusal,
  revised,
  samePersonAs,
  stateRequest,
  typesOf,
  withdrawal,
} from './support.js';

const PAST = '2020-01-01T00:00:00Z';
const [NEAR, FAR] = ['2090-01-01T00:00:00Z', '2099-01-01T00:00:00Z'];
const evidence = 'Replied START on 2 January';

const saying = (block) => (e) => Object.assign(e.lead.consent, block);
const channels = (states) => consent({ channels: states });

async function held(edit, options) {
  const { gate, send } = dealer(options);
  const snapshot = lead(edit);
  const { transaction } = await ok(send(snapshot));
  const person = snapshot.lead.contact;
  const may = (channel) => gate.consent.mayContact(person, channel);
  const anew = (more = () => {}) => lead((e) => [samePersonAs(snapshot)(e), more(e)]);
  return { gate, send, snapshot, transaction, person, may, anew };
}

describe('a person needs granted consent', () => {
  test.each([
    ['required', '/lead/consent/status', (e) => delete e.lead.consent],
    ['required', '/lead/consent/status', saying({ status: null })],
    ['unknown', '/lead/consent/status', saying({ status: 'unknown' })],
    ['expired', '/lead/consent/expires_at', saying({ expires_at: PAST })],
    ['restricted', '/lead/consent/status', saying({ status: 'denied' })],
  ])('%s', async (reason, path, edit) => {
    const onEnvelope = vi.fn();
    const { gate, send } = dealer({ onEnvelope });
    const snapshot = lead(edit);
    const error = await refusal(send(snapshot));
    expect(error.code).toBe('ACP_CONSENT_REQUIRED');
    expect(error.details[0]).toEqual({ path, reason });
    expect(onEnvelope).not.toHaveBeenCalled();
    expect(await gate.find({ subject: snapshot.lead.contact })).toEqual([]);
  });

  test.each([
    [{ contact: { first_name: 'Zoë' } }],
    [{ co_buyer: { fullName: 'Max Example' } }],
    [{ people: [{ reach: { emails: [{ address: 'max@example.com' }] } }] }],
    [{ mobile: 3125550142 }],
    [{ contact: { cell_no: '312 555 0142' } }],
    [{ contact: { methods: [{ type: 'WhatsApp', value: '312 555 0142' }] } }],
    [{ login: 'max@example.com' }],
    [{ contact: { address: { city: 'Chicago' } } }],
  ])('%j identifies one', async (block) => {
    const error = await refusal(dealer().send(lead((e) => Object.assign(e, { lead: block }))));
    expect(error.code).toBe('ACP_CONSENT_REQUIRED');
  });

  test.each([
    [{ id: 'lead_1', campaign_name: 'Spring' }],
    [{ contact: { first_name: '', email: null, phone: ' ' } }],
    [{ consent: { status: 'unknown', channels: { email: 'unknown' } } }],
  ])('%j does not', async (block) => {
    expect((await dealer().send(lead((e) => Object.assign(e, { lead: block })))).ok).toBe(true);
  });

  test('and stays identified once the details are gone', async () => {
    const { send, snapshot } = await held();
    await ok(send(delta(snapshot, { lead: { contact: null } })));
    expect((await refusal(send(delta(snapshot, { lead: { consent: null } })))).code).toBe(
      'ACP_CONSENT_REQUIRED',
    );
  });

  test('an envelope that adds or changes an email or phone carries consent itself', async () => {
    const { send, snapshot, person } = await held();
    for (const added of [
      { contact: { email: 'new@example.com' } },
      { co_buyer: { phone: '555-0199' } },
    ]) {
      expect((await refusal(send(delta(snapshot, { lead: added })))).code).toBe(
        'ACP_CONSENT_REQUIRED',
      );
      await ok(send(delta(snapshot, { lead: { ...added, consent: { status: 'granted' } } })));
    }
    await ok(
      send(
        delta(snapshot, { lead: { contact: { phone: person.phone.slice(2), last_name: 'Wed' } } }),
      ),
    );
  });

  test('a person who denies is not taken into a transaction that had none', async () => {
    const { send, snapshot } = await held((e) => Object.assign(e, { lead: {} }));
    const denying = {
      lead: { contact: { email: 'max@example.com' }, consent: { status: 'denied' } },
    };
    expect((await refusal(send(delta(snapshot, denying)))).code).toBe('ACP_CONSENT_REQUIRED');
  });
});

describe('mayContact', () => {
  test('needs an explicit grant, for the very details asked about', async () => {
    const { gate, send, person, may } = await held((e) => delete e.lead.consent.channels.sms);
    expect([await may('email'), await may('sms'), await may('phone')]).toEqual([
      true,
      false,
      false,
    ]);
    expect(await gate.consent.mayContact({ ...person, email: 'other@example.com' }, 'email')).toBe(
      false,
    );
    expect(await gate.consent.mayContact({ email: 'nobody@example.com' }, 'email')).toBe(false);
    expect(await gate.consent.mayContact((await ok(send(fleet()))).transaction.key, 'email')).toBe(
      false,
    );
    expect(await gate.consent.mayContact({ ...person, email: 'unreadable' }, 'email')).toBe(false);
    await expect(may('fax')).rejects.toThrow(/email, sms, phone/);
  });

  test('ends with the grant’s expiry, and so do state requests', async ({ onTestFinished }) => {
    const { send, snapshot, may } = await held(saying({ expires_at: NEAR }));
    expect(await may('email')).toBe(true);
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.parse(NEAR));
    onTestFinished(() => now.mockRestore());
    expect(await may('email')).toBe(false);
    expect((await refusal(send(stateRequest(snapshot)))).details[0].reason).toBe('expired');
  });
});

describe('later envelopes only tighten', () => {
  test.each([
    ['a denied channel', channels({ phone: 'granted' })],
    ['a denied channel, by removing it', channels({ phone: null })],
    ['the expiry', consent({ expires_at: FAR })],
    ['the expiry, by removing it', consent({ expires_at: null })],
  ])(
    '%s stays, the conflict is recorded, and the host gets the gate’s snapshot',
    async (_what, changes) => {
      const { gate, send, snapshot, person, transaction } = await held(
        saying({ expires_at: NEAR }),
      );
      const loosening = delta(snapshot, changes);
      const { delivery } = await ok(send(loosening));

      expect(delivery.kind).toBe('snapshot');
      expect(delivery.envelope.lead.consent).toEqual(snapshot.lead.consent);
      expect(typesOf(delivery.envelope).at(-1)).toBe('CONSENT_CONFLICT');
      expect((await transaction.envelopes())[1].envelope).toEqual(loosening);
      expect((await gate.consent.history(person)).at(-1)).toMatchObject({
        type: 'conflict',
        party: 'buyer',
        envelope_id: loosening.acp.envelope_id,
      });
    },
  );

  test('a channel never mentioned can be granted later, but not one that was unknown or taken out', async () => {
    const { send, snapshot, may } = await held(
      saying({ channels: { email: 'granted', phone: 'unknown' } }),
    );
    await ok(send(delta(snapshot, channels({ email: null }))));
    await ok(
      send(delta(snapshot, channels({ email: 'granted', sms: 'granted', phone: 'granted' }))),
    );
    expect([await may('email'), await may('sms'), await may('phone')]).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('a new email does not shed the old one’s restrictions', async () => {
    const { gate, send, snapshot, transaction, person } = await held(
      (e) => delete e.lead.contact.phone,
    );
    await ok(gate.consent.restrict(person, { channels: ['email'] }));
    const moved = { contact: { email: 'new@example.com' }, consent: { status: 'granted' } };
    const { delivery } = await ok(send(delta(snapshot, { lead: moved })));
    expect(delivery.envelope.lead.consent.channels.email).toBe('revoked');
    expect(await gate.consent.mayContact(transaction.key, 'email')).toBe(false);
  });
});

describe('a withdrawal', () => {
  test('is accepted, and then binds every transaction and party', async () => {
    const { send, snapshot, may, anew } = await held();
    const elsewhere = anew();
    await ok(send(elsewhere, 'rival'));
    const { delivery } = await ok(send(withdrawal(snapshot)));

    expect([delivery.consent.mayContact('email'), await may('email')]).toEqual([false, false]);
    for (const document of [delta(elsewhere), stateRequest(elsewhere), anew()]) {
      expect((await refusal(send(document, 'rival'))).details[0].reason).toBe('restricted');
    }
  });

  test('cannot be undone, and each attempt is recorded once', async () => {
    const { gate, send, snapshot, transaction, person } = await held();
    await ok(send(withdrawal(snapshot)));
    const undo = delta(snapshot, { ...consent({ status: 'granted' }), events: [event('SOLD')] });
    for (const attempt of [undo, undo])
      expect((await refusal(send(attempt))).code).toBe('ACP_CONSENT_REQUIRED');
    expect(typesOf(await transaction.snapshot()).slice(3)).toEqual(['CONSENT_CONFLICT']);
    expect((await gate.consent.history(person)).map(({ type }) => type)).toEqual([
      'restricted',
      'restricted',
      'conflict',
    ]);
  });

  test('that races new leads lets none in behind it', async () => {
    const { send, snapshot, anew } = await held();
    const documents = [anew(), withdrawal(snapshot), anew(), anew()];
    const results = await Promise.all(documents.map((document) => send(document)));
    expect(results.map((result) => result.ok)).toEqual([true, true, false, false]);
  });

  test('is all that may still go out, to those already party, cut down to what is needed', async () => {
    const { gate, snapshot, transaction, person } = await held();
    const emit = (envelope, party = 'buyer') =>
      boundaryOf(gate).emit(envelope, { party, transport: 'a2a' });
    await ok(gate.consent.restrict(person));
    const full = await transaction.snapshot();

    expect((await refusal(emit(delta(snapshot, { events: [event('OFFER')] })))).code).toBe(
      'ACP_CONSENT_REQUIRED',
    );
    expect((await refusal(emit(full, 'rival'))).code).toBe('ACP_CONSENT_REQUIRED');
    expect(await ok(emit(full))).toEqual({
      acp: expect.anything(),
      source: expect.anything(),
      dealership: snapshot.dealership,
      lead: {
        contact: { email: person.email, phone: person.phone },
        consent: { ...snapshot.lead.consent, status: 'revoked' },
      },
      transaction: { id: transaction.ref },
      events: [],
    });
  });
});

describe('an opt-out is never lost', () => {
  const stop = { channels: { sms: 'revoked' } };
  test.each([
    [
      'its parent is unknown',
      (s) => delta(lead(), { lead: { contact: s.lead.contact, consent: stop } }),
    ],
    [
      'its parent is unknown and it has only the ref',
      (s) => delta(lead(), { ...consent(stop), transaction: { id: s.transaction.id } }),
    ],
    ['its id is reused', (s) => delta(s, consent(stop), { envelope_id: s.acp.envelope_id })],
    ['its state would be invalid', (s) => delta(s, { ...consent(stop), dealership: null })],
    ['its clock is wrong', (s) => delta(s, consent(stop), { generated_at: FAR })],
    [
      'it has no consent to be held',
      (s) => lead((e) => Object.assign(e, { lead: { contact: s.lead.contact, consent: stop } })),
    ],
  ])('when %s, and the refusal says so', async (_why, make) => {
    const { send, snapshot, may } = await held();
    const error = await refusal(send(make(snapshot)));
    expect(error.details).toContainEqual({
      path: '/lead/consent/channels/sms',
      reason: 'recorded',
    });
    expect(await may('sms')).toBe(false);
    expect((await ok(send(stateRequest(snapshot)))).answer.lead.consent.channels.sms).toBe(
      'revoked',
    );
  });

  test('when its snapshot is stale', async () => {
    const { send, snapshot, may } = await held();
    await ok(
      send(
        revised(snapshot, (e) => [
          saying(stop)(e),
          Object.assign(e.acp, { generated_at: at(-60) }),
        ]),
      ),
    );
    expect(await may('sms')).toBe(false);
  });

  test('when the contact details were taken out first', async () => {
    const { gate, send, snapshot, person } = await held();
    await ok(send(delta(snapshot, { lead: { contact: null } })));
    await ok(send(withdrawal(snapshot)));
    expect(await gate.consent.restrictions(person.email)).toContain('status');
  });

  test('when the host states it, and another detail is restricted already', async () => {
    const { gate, transaction, person } = await held();
    await ok(gate.consent.restrict({ email: person.email }));
    await ok(transaction.update(consent({ status: 'revoked' })));
    expect(await gate.consent.restrictions(person.phone)).toContain('status');
  });

  test('when someone else on the same phone had opted out, and is then lifted', async () => {
    const { gate, send } = dealer();
    const sam = { email: 'sam@example.com', phone: '312-555-0142' };
    const alex = {
      contact: { email: 'alex@example.com', phone: sam.phone },
      consent: { status: 'revoked' },
    };
    await ok(gate.consent.restrict([sam, { email: alex.contact.email }]));
    await refusal(send(lead((e) => Object.assign(e, { lead: alex }))));
    await ok(gate.consent.lift(sam.email, { evidence }));
    expect(await gate.consent.restrictions(sam.phone)).toEqual(['status']);
  });

  test('it follows the person to a phone that is added later', async () => {
    const { gate, send, snapshot } = await held((e) => delete e.lead.contact.phone);
    await ok(
      send(
        delta(snapshot, {
          lead: { contact: { phone: '312-555-0142' }, consent: { status: 'granted' } },
        }),
      ),
    );
    expect(await gate.consent.restrictions('312-555-0142')).toEqual(['phone']);
  });

  test('it binds the person named, not the one behind a mistaken parent', async () => {
    const { gate, send, snapshot, may } = await held();
    const bob = lead(saying({ status: 'revoked' }));
    await refusal(send(delta(snapshot, { lead: bob.lead, transaction: bob.transaction })));
    expect(await gate.consent.restrictions(bob.lead.contact)).toContain('status');
    expect(await may('email')).toBe(true);
  });

  test('it is kept under the details before and after the envelope', async () => {
    const { gate, send, snapshot, person } = await held();
    const email = 'new@example.com';
    await ok(
      send(delta(snapshot, { lead: { contact: { email }, consent: { status: 'revoked' } } })),
    );
    for (const subject of [{ email }, { email: person.email }, { phone: person.phone }]) {
      expect(await gate.consent.restrictions(subject)).toContain('status');
    }
  });
});

describe('matching', () => {
  const contact = (details) => lead((e) => Object.assign(e.lead, { contact: details }));

  test.each([
    [{ email: ' Zoe@Example.COM ' }, { email: 'zoe@example.com' }],
    [{ email: 'Zoë Example <mailto:zoe@example.com>' }, { email: 'zoe@example.com' }],
    [{ email: 'jose\u0301@xn--bcher-kva.example' }, { email: 'josé@bücher.example' }],
    [{ email: '[Email:o’brien@example.com]' }, { email: "o'brien@example.com" }],
    ['na@kimlaw.example', { email: 'na@kimlaw.example' }],
    ['312\t555_0142', { phone: '312·555·0142' }],
    [{ phone: '(312) 555-0142' }, { phone: '+13125550142' }],
    [{ phone: '1.312.555.0142 ext. 9' }, { phone: 'tel:312-555-0142' }],
    [{ phone: '\u202a+1 312\u2011555\u00a00142\u202c' }, { mobile: 3125550142 }],
    ...[' / ', ';', ',', ' ', ' (cell) '].map((between) => [
      { phone: '312-555-0142' },
      { phone: `3125550199${between}3125550142` },
    ]),
    [{ phone: 'cell: 312-555-0142 after 5pm' }, { phone: '3125550142.0' }],
    [{ phone: '312-555-0142cell' }, { phone: 'ph312/555-0142x7' }],
    [{ phone: '312-555-0142' }, { email: 'other@example.com', phones: [{ number: '3125550142' }] }],
  ])('%j is %j', async (restricted, details) => {
    const { gate, send } = dealer();
    await ok(gate.consent.restrict(restricted));
    expect((await refusal(send(contact(details)))).code).toBe('ACP_CONSENT_REQUIRED');
  });

  test('phoneRegion reads numbers without a country code', async () => {
    const { gate, send } = dealer({ phoneRegion: 'GB' });
    await ok(gate.consent.restrict({ phone: '020 7946 0958' }));
    expect((await send(contact({ phone: '+442079460958' }))).ok).toBe(false);
  });

  test.each([
    [{ first_name: 'Zoë', last_name: 'Example' }],
    [{ phone: '000-000-0000' }],
    [{ phone: '(999) 999-9999' }],
    [{ phone: '123-456-7890' }],
    [{ email: 'none@none.com' }],
    [{ email: 'noemail1@example.com' }],
    [{ email: 'donthave@noemail.com' }],
    [{ email: 'na@gmail.com' }],
  ])('%j never matches', async (details) => {
    const { gate, send } = dealer();
    const snapshot = contact(details);
    await ok(send(snapshot));
    await ok(send(withdrawal(snapshot)));
    await ok(send(contact(details)));
    expect((await refusal(gate.consent.restrict(details))).code).toBe('ACP_MESSAGE_INVALID');
  });

  test('a list is restricted at once, and says which of it can match no one', async () => {
    const { gate, person, may } = await held();
    const list = [
      { phone: 'n/a' },
      ...Array.from({ length: 2500 }, (_, n) => ({ email: `p${n}@example.com` })),
      {},
      person,
    ];
    expect(await ok(gate.consent.restrict(list, { channels: ['sms'], reason: 'DNC' }))).toEqual({
      restricted: 2501,
      unmatched: [0, 2501],
    });
    expect([await may('sms'), await may('email')]).toEqual([false, true]);
  });
});

describe('lift', () => {
  test('needs evidence', async () => {
    const { gate, person } = await held();
    await expect(gate.consent.lift(person, { evidence: ' ' })).rejects.toThrow(/evidence/);
  });

  test('loosens what it names, under all the person’s details, and appends an event', async () => {
    const { gate, send, snapshot, transaction, person, may, anew } = await held();
    await ok(send(withdrawal(snapshot)));
    expect(await ok(gate.consent.lift({ email: person.email }, { evidence }))).toEqual({
      transactions: [transaction.key],
      remaining: [],
    });

    expect([await may('sms'), await may('phone')]).toEqual([true, false]);
    await ok(send(anew((e) => delete e.lead.contact.email)));
    const { answer } = await ok(send(stateRequest(snapshot)));
    expect(typesOf(answer).at(-1)).toBe('CONSENT_LIFTED');
    expect(JSON.stringify(answer)).not.toContain(evidence);
    expect(await gate.consent.history(person)).toContainEqual(
      expect.objectContaining({ type: 'lifted', evidence }),
    );
  });

  test('is not undone by a party that repeats itself, but is by a new opt-out', async () => {
    const stopped = (e) => Object.assign(e.lead.consent.channels, { sms: 'revoked' });
    const lifted = async () => {
      const it = await held(stopped);
      await ok(it.gate.consent.lift(it.person, { channels: ['sms'], evidence }));
      await ok(it.send(it.snapshot));
      await ok(it.send(revised(it.snapshot)));
      await ok(it.send(delta(it.snapshot, consent(it.snapshot.lead.consent))));
      expect(await it.may('sms')).toBe(true);
      return it;
    };
    for (const optOut of [
      ({ snapshot }) => delta(snapshot, channels({ sms: 'revoked' })),
      ({ snapshot }) => revised(snapshot, saying({ captured_at: at(9000) })),
      ({ anew }) => anew(stopped),
    ]) {
      const it = await lifted();
      await ok(it.send(optOut(it)));
      expect(await it.may('sms')).toBe(false);
    }
  });

  test('refuses an option that it does not know', async () => {
    const { gate, person } = await held();
    await expect(gate.consent.lift(person, { channel: 'sms', evidence })).rejects.toThrow(
      /channels/,
    );
  });

  test('does not cover a new person in the same words, or a delta that has seen the lift', async () => {
    const { gate, send, snapshot, person, may } = await held(
      saying({ channels: { sms: 'revoked' } }),
    );
    await ok(gate.consent.lift(person, { channels: ['sms'], evidence }));
    const { answer: seen } = await ok(send(stateRequest(snapshot)));
    const { delivery } = await ok(send(revised(snapshot)));
    expect(delivery.envelope.lead.consent.channels.sms).toBe('granted');

    await ok(send(delta(seen, consent(snapshot.lead.consent))));
    expect(await may('sms')).toBe(false);

    await ok(gate.consent.lift(person, { channels: ['sms'], evidence }));
    const bob = lead().lead.contact;
    await ok(send(revised(snapshot, (e) => Object.assign(e.lead, { contact: bob }))));
    expect(await gate.consent.mayContact(bob, 'sms')).toBe(false);
  });

  test('leaves the opt-out of someone else who shares the phone', async () => {
    const { gate, person, may } = await held();
    await ok(gate.consent.restrict(person, { channels: ['sms'] }));
    await ok(
      gate.consent.restrict(
        { email: 'spouse@example.com', phone: person.phone },
        { channels: ['sms'] },
      ),
    );
    expect(
      (await ok(gate.consent.lift(person, { channels: ['sms'], evidence }))).remaining,
    ).toEqual(['sms']);
    expect(await may('sms')).toBe(false);
  });
});

describe('erase', () => {
  test('deletes the person’s transactions and keeps a restriction', async () => {
    const { gate, send, snapshot, transaction, person, anew } = await held();
    await ok(gate.consent.restrict(person, { channels: ['sms'], reason: 'Zoë wrote in' }));
    expect(await ok(gate.consent.erase({ email: person.email }))).toEqual({
      erased: [transaction.key],
      skipped: [],
    });

    expect(await gate.find({ subject: person })).toEqual([]);
    expect(await gate.find({ ref: transaction.ref })).toEqual([]);
    await expect(transaction.snapshot()).rejects.toMatchObject({ code: 'ACP_TRANSACTION_UNKNOWN' });
    expect((await refusal(send(delta(snapshot)))).code).toBe('ACP_PARENT_UNKNOWN');
    expect(JSON.stringify(await gate.consent.history(person))).not.toContain('Zoë');
    for (const again of [snapshot, anew((e) => delete e.lead.contact.email)]) {
      expect((await refusal(send(again))).code).toBe('ACP_CONSENT_REQUIRED');
    }
  });

  test('reaches a transaction with only the phone, and details that have changed', async () => {
    const { gate, send, snapshot, transaction, person, anew } = await held();
    const other = await ok(send(anew((e) => delete e.lead.contact.email)));
    await ok(gate.consent.restrict(person.email, { channels: ['email'], reason: 'Zoë wrote in' }));
    await ok(
      transaction.update({
        lead: { contact: { email: 'new@example.com' }, consent: { status: 'granted' } },
      }),
    );

    expect((await ok(gate.consent.erase('new@example.com'))).erased).toEqual([
      transaction.key,
      other.transaction.key,
    ]);
    expect(await gate.consent.restrictions(snapshot.lead.contact.email)).toContain('status');
    expect(JSON.stringify(await gate.consent.history(person.email))).not.toContain('Zoë');
  });

  test('and lift do not guess which of two people a phone alone means', async () => {
    const { gate, send, snapshot, person, anew } = await held();
    await ok(send(anew((e) => Object.assign(e.lead.contact, { email: 'spouse@example.com' }))));
    await ok(send(withdrawal(snapshot)));
    expect(await ok(gate.consent.lift(person.phone, { evidence }))).toEqual({
      transactions: [],
      remaining: ['status'],
    });
    expect(await ok(gate.consent.erase(person.phone))).toMatchObject({
      erased: [],
      skipped: { length: 2 },
    });
  });

  test('skips, and reports, a match whose other identifiers say that it is someone else', async () => {
    const { gate, send, transaction, person, anew } = await held();
    const spouse = await ok(
      send(anew((e) => Object.assign(e.lead.contact, { email: 'spouse@example.com' }))),
    );
    expect(await ok(gate.consent.erase(person))).toEqual({
      erased: [transaction.key],
      skipped: [spouse.transaction.key],
    });
  });
});
