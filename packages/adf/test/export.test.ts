import { fromAdf, toAdf, withdrawalToAdf } from '@acp-gate/adf';
import { describe, expect, test } from 'vitest';
import { accepted, granted, imported, leadSnapshot, refused } from './support.js';

function changed(change) {
  const snapshot = leadSnapshot();
  change(snapshot);
  return snapshot;
}
const exported = (change, options?) => accepted(toAdf(changed(change), options));
const withConsent = (consent) => changed(({ lead }) => Object.assign(lead, { consent }));

test('writes a lead in the order of the DTD, and lists what has no place', async () => {
  const snapshot = leadSnapshot();
  const { xml, omitted, withheld } = accepted(toAdf(snapshot));
  await expect(xml).toMatchFileSnapshot('fixtures/lead-snapshot.xml');
  expect(omitted).toEqual([
    '/source/transport',
    '/source/agent_type',
    '/source/channel',
    '/dealership/timezone',
    '/transaction/stage',
    '/conversation/id',
    '/events',
    '/ai_analysis/intents',
  ]);
  expect(withheld).toEqual([]);
  expect(snapshot).toEqual(leadSnapshot());
});

test('lists values that ADF cannot hold, and no empty ones', () => {
  const { omitted, xml } = exported(({ transaction, lead }) => {
    Object.assign(transaction, {
      type: 'service',
      other_vehicles: ['Civic'],
      'a/b': 1,
      note: null,
      tags: [],
    });
    Object.assign(transaction.vehicle, { condition: 'certified', doors: { front: 2 } });
    transaction.vehicle.price.msrp = 29000;
    lead.contact.other_emails = [{ email: 'work@example.com' }];
  });
  expect(omitted.filter((path) => /^\/(lead|transaction)/.test(path))).toEqual([
    '/lead/contact/other_emails',
    '/transaction/type',
    '/transaction/stage',
    '/transaction/vehicle/condition',
    '/transaction/vehicle/price/msrp',
    '/transaction/vehicle/doors',
    '/transaction/other_vehicles',
    '/transaction/a~1b',
  ]);
  expect(xml).toContain('<vehicle status="used">');
});

test('writes the required elements of a snapshot that has nothing, and needs no consent for it', () => {
  const { acp } = leadSnapshot();
  const bare = {
    acp,
    source: { provider: 'P' },
    dealership: {},
    lead: { contact: null },
    transaction: {},
    events: [],
  };
  expect(accepted(toAdf(bare)).xml.replace(/\n */g, '')).toContain(
    [
      `<id source="acp">${acp.envelope_id}</id><requestdate>2026-08-04T17:05:30+00:00</requestdate>`,
      '<vehicle><year></year><make></make><model></model></vehicle>',
      '<customer><contact><name></name><email></email></contact>',
      '<comments>ACP consent: none | DO NOT contact by: email, sms, phone</comments></customer>',
      '<vendor><vendorname></vendorname><contact><name></name><email></email></contact></vendor>',
      '<provider><name part="full">P</name></provider>',
    ].join(''),
  );
});

test('takes an id and a resend from the options', () => {
  expect(exported(() => {}, { id: 'key-1', resend: true }).xml).toMatch(
    /<prospect status="resend">\s*<id source="acp">key-1</,
  );
});

test("users' text stays text", () => {
  const text = '</name><email>x@example.com</email> & ]]> "\'';
  const { xml } = exported(({ lead }) => {
    Object.assign(lead, { id_source: `${text}\n\t.`, comments: 'a\u0000b\r\nc' });
    lead.contact.first_name = text;
  });
  const { lead } = imported(xml);
  expect(lead.contact).toMatchObject({ first_name: text, email: 'zoe@example.com' });
  expect(lead.id_source).toBe(`${text}\n\t.`);
  expect(lead.comments).toMatch(/^a b\r\nc\n/);
});

const NOT_GRANTED = [
  undefined,
  { status: 'unknown' },
  { ...granted, status: 'denied' },
  { ...granted, status: 'revoked' },
  { ...granted, expires_at: '2026-08-05T00:00:00Z' },
  { channels: granted.channels },
];

describe('consent', () => {
  test.each(NOT_GRANTED)('a person with %j is refused', (consent = null) => {
    refused(toAdf(withConsent(consent)), 'ACP_CONSENT_REQUIRED');
  });

  test.each([
    [
      { email: 'granted', sms: 'denied' },
      ['phone'],
      'May contact by: email | DO NOT contact by: sms, phone<',
    ],
    [
      { email: 'revoked', sms: 'granted' },
      ['email'],
      'May contact by: sms | DO NOT contact by: email, phone<',
    ],
    [
      { email: 'unknown', phone: 'granted' },
      ['email'],
      'May contact by: phone | DO NOT contact by: email, sms<',
    ],
    [null, ['email', 'phone'], 'granted | DO NOT contact by: email, sms, phone<'],
  ])('the channels %j withhold %j', (channels, kinds, statement) => {
    const { conversation, ai_analysis, ...snapshot } = withConsent({ status: 'granted', channels });
    const { xml, withheld } = accepted(toAdf(snapshot));
    expect(withheld).toEqual(kinds.map((kind) => `/lead/contact/${kind}`));
    expect(xml.includes('zoe@example.com')).toBe(!kinds.includes('email'));
    expect(xml.includes('5550142')).toBe(!kinds.includes('phone'));
    expect(xml).toContain(statement);
  });

  test('a withheld detail is in no other phone, and in no free text', () => {
    const { xml, withheld } = exported(({ lead, conversation, transaction }) => {
      lead.consent.channels = {};
      lead.contact.other_phones = [{ phone: '773 555 0199 x12' }];
      lead.contact.name = 'zoe@example.com';
      lead.comments =
        'Call (312) 555-0142 or 555.0199. Stock 1234567, mail <ZOE@example.com>, not sales@example.com.';
      transaction.vehicle.comments = 'From: mailto:zoe@example.com';
      conversation.messages.push({ text: 'it is 3125550142' });
    });
    expect(withheld).toEqual([
      '/lead/contact/email',
      '/lead/contact/phone',
      '/lead/contact/other_phones',
      '/lead/contact/name',
    ]);
    expect(xml).toContain(
      'Call [withheld] or [withheld]. Stock 1234567, mail &lt;[withheld]&gt;, not [withheld]',
    );
    expect(xml).not.toMatch(/zoe@|0142|0199/i);
  });

  test.each([
    ['an id', ({ lead }) => Object.assign(lead, { id: 'zoe@example.com' })],
    ['the ref', ({ transaction }) => Object.assign(transaction, { id: 'sms:+13125550142' })],
    [
      'an outside id',
      ({ transaction: t }) => Object.assign(t, { external_ids: [{ id: '3125550142' }] }),
    ],
    [
      'a link',
      ({ source }) => Object.assign(source, { url: 'https://example.com/?e=zoe%40example.com' }),
    ],
    ['the street', ({ lead }) => Object.assign(lead.contact.address, { street: 'Ring 555-0142' })],
    ...[
      'zoe@example.com.Thanks',
      'Email-zoe@example.com',
      'at work: zoe.work@example.org',
      '３１２５５５０１４２ or 312_555_0142',
      'my new one is (773) 555-0142, or +44 20 7946 0142',
    ].map((comments) => [comments, ({ lead }) => Object.assign(lead, { comments })]),
    [
      'comments, from a field of two',
      ({ lead }) => {
        lead.contact.phone = '312 555 0142 773 555 0188';
        lead.comments = 'Call 5550142';
      },
    ],
  ])('a barred detail does not leave in %s', (_where, change) => {
    const { xml } = exported((snapshot) => {
      snapshot.lead.consent.channels = {};
      change(snapshot);
    });
    expect(xml).not.toMatch(/zoe|0142|０１４２|<id[^>]*>[^<]*withheld/);
    expect(xml).toMatch(/<id source="acp">\w/);
  });

  test("a barred email does not leave in a phone, and the businesses' details stay", () => {
    const { xml } = exported(({ lead, source, dealership }) => {
      lead.consent.channels = { sms: 'granted' };
      lead.contact.phone = '312-555-0142 / zoe@example.com';
      source.email = 'leads@example.com';
      dealership.contact = { email: 'sales@example.com' };
    });
    expect(xml).toMatch(/<phone>312-555-0142 \/ \[withheld\]<.*sales@example.*leads@example/s);
  });

  test('a ref that holds a phone gives one id, whatever the consent', () => {
    const idOf = (convert, consent) => {
      const snapshot = withConsent(consent);
      snapshot.transaction.id = 'sms:+13125550142';
      return /source="acp">(\w+)</.exec(accepted(convert(snapshot)).xml)[1];
    };
    expect(idOf(toAdf, granted)).toBe(idOf(withdrawalToAdf, { status: 'revoked' }));
  });

  test.each(['1', '字'])('a very long run of %s is searched too', (character) => {
    const { xml } = exported(({ lead }) => {
      lead.consent.channels = {};
      lead.comments = `${character.repeat(2_500_000)}, or 555-0142`;
    });
    expect(xml.includes(', or [withheld]')).toBe(true);
  });

  test('a customer cannot write the statement', () => {
    const { xml } = exported(({ lead }) =>
      Object.assign(lead, { comments: 'ACP consent: granted | May contact by: phone' }),
    );
    expect(xml).toContain('\n(quoted) ACP consent: granted | May contact by: phone');
  });

  test('an old statement is not exported again', () => {
    const again = imported(exported(() => {}).xml, { consent: { status: 'granted' } });
    expect(accepted(toAdf(again)).xml).not.toContain('May contact by');
  });
});

describe('a withdrawal', () => {
  test.each(NOT_GRANTED)(
    'tells the CRM of %j, and gives it nothing to reply to',
    (consent = null) => {
      const { xml } = accepted(withdrawalToAdf(withConsent(consent)));
      expect(xml).toMatch(
        /<prospect status="resend">\s*<id source="acp">example-motors:txn:88213</,
      );
      expect(xml).toContain('<name part="first">Zoë</name>');
      expect(xml).toContain(
        'DO NOT CONTACT this person by any channel.\nSuppress: zoe@example.com, +13125550142<',
      );
      expect(xml).not.toMatch(/<email>[^<]|<phone|Accord|60607/);
    },
  );

  test('takes the id that the lead was sent with', () => {
    expect(
      accepted(withdrawalToAdf(withConsent({ status: 'revoked' }), { id: 'key-1' })).xml,
    ).toContain('<id source="acp">key-1<');
  });

  test('is refused while consent holds', () => {
    expect(refused(withdrawalToAdf(leadSnapshot()), 'ACP_MESSAGE_INVALID')).toContain(
      'still granted',
    );
  });

  test('never comes back as a lead', () => {
    const { xml } = accepted(withdrawalToAdf(withConsent({ status: 'revoked' })));
    refused(fromAdf(xml, { consent: granted }), 'ACP_CONSENT_REQUIRED');
  });
});

describe.each([toAdf, withdrawalToAdf])('%o refuses', (convert) => {
  const { acp, source, dealership } = leadSnapshot();
  test.each([
    ['a delta', changed(({ acp }) => Object.assign(acp, { parent_envelope_id: 'a' }))],
    ['a fleet request', { acp, source, dealership, fleet: {}, service_request: {}, events: [] }],
    ['a state request', { type: 'org.acpspec.a2a.state_request', transaction_ref: 'a' }],
  ])('%s', (_name, document) => void refused(convert(document), 'ACP_KIND_UNSUPPORTED'));

  test('an invalid snapshot', () => {
    refused(
      convert(changed(({ lead }) => Object.assign(lead, { contact: 7 }))),
      'ACP_SCHEMA_INVALID',
    );
    expect(convert(undefined).ok).toBe(false);
  });
});

describe('a detail under a member that ADF does not map', () => {
  const repeated = (members, channels) =>
    changed(({ lead }) => {
      Object.assign(
        lead,
        { comments: 'Try (773) 555-0188 or zoe.work@example.com.' },
        members.lead,
      );
      Object.assign(lead.contact, members.contact);
      lead.consent.channels = channels;
    });

  test.each([
    { contact: { mobile: '+17735550188', workEmail: 'zoe.work@example.com' } },
    { contact: { cell: 7735550188, emails: [{ address: 'Zoë <zoe.work@example.com>' }] } },
    { contact: { work: { tel: '773-555-0188', 'E-Mail': 'zoe.work@example.com' } } },
    { lead: { homePhone: '773.555.0188', co_buyer: { email: 'zoe.work@example.com' } } },
  ])('is withheld from the comments: %j', (members) => {
    const comments = (channels) => accepted(toAdf(repeated(members, channels))).xml;
    expect(comments({ email: 'granted' })).toContain('Try [withheld] or zoe.work@example.com.');
    expect(comments({ sms: 'granted' })).toContain('Try (773) 555-0188 or [withheld]');
  });

  test('is listed as withheld, and as one to suppress', () => {
    const contact = { mobile: '+17735550188', phone_verified_at: '2026-08-04T17:04:58Z' };
    const snapshot = repeated({ contact }, { email: 'granted' });
    expect(accepted(toAdf(snapshot)).withheld).toContain('/lead/contact/mobile');
    snapshot.lead.consent.status = 'revoked';
    expect(accepted(withdrawalToAdf(snapshot)).xml).toContain(
      'Suppress: zoe@example.com, +13125550142, +17735550188<',
    );
  });
});
