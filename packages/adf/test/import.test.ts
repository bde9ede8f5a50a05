import { fromAdf, toAdf } from '@acp-gate/adf';
import { describe, expect, test } from 'vitest';
import {
  accepted,
  adf,
  customer,
  granted,
  imported,
  leadXml,
  prospect,
  refused,
} from './support.js';

const contactOf = (xml) => imported(adf(customer(xml))).lead.contact;
const vehicleOf = (xml) => imported(adf(`<vehicle>${xml}</vehicle>`)).transaction.vehicle;

test('maps a whole lead', () => {
  expect(imported(leadXml)).toEqual({
    acp: {
      version: '1.0.0',
      protocol: 'acp',
      envelope_id: expect.stringMatching(/^acp_\w{32}$/),
      generated_at: '2026-08-04T12:05:30-05:00',
    },
    source: {
      system: 'Example Listings',
      service: 'Price request',
      url: 'https://listings.example.com/?a=1&b=2',
    },
    dealership: {
      id: 'example-motors',
      name: 'Example Motors',
      contact: { name: 'Internet Sales', email: 'sales@example.com' },
    },
    lead: {
      id: 'c-204',
      id_source: 'Example Listings',
      contact: {
        first_name: 'Zoë',
        last_name: 'Example',
        email: 'zoe@example.com',
        email_preferred: true,
        phone: '617-555-0142',
        phone_type: 'cellphone',
        phone_time: 'evening',
        address: {
          type: 'home',
          street: '12 Sample Street\nRear door',
          city: 'Allston',
          region: 'MA',
          postal_code: '02134',
          country: 'US',
        },
      },
      timeframe: { description: 'This month' },
      comments: 'Is it on the lot?\nI could come on Saturday & bring the Mazda.',
    },
    transaction: {
      id: expect.stringMatching(/^adf_\w{32}$/),
      external_ids: [{ id: '0071', sequence: '1', source: 'Example Listings' }],
      type: 'lease',
      vehicle: {
        condition: 'new',
        year: 2026,
        make: 'Honda',
        model: 'Accord',
        vin: '1HGCY2F54TA000000',
        stock_number: '00418',
        trim: 'Sport',
        doors: 4,
        colors: [{ interior: 'Black', exterior: 'Grey', preference: 1 }],
        price: { advertised: '31450.00', currency: 'USD' },
        options: [{ description: 'Roof rack', weighting: 40 }],
        finance: {
          method: 'lease',
          down_payment: { amount: '2500', limit: 'exact', currency: 'USD' },
          monthly: { amount: '389.50', currency: 'USD' },
          balance: { amount: '18000', type: 'residual', currency: 'USD' },
        },
        comments: 'Grey, if you have it.',
      },
      trade_in: {
        condition: 'used',
        year: 2016,
        make: 'Mazda',
        model: 'CX-5',
        odometer: 88200,
        odometer_status: 'original',
        odometer_unit: 'mi',
        condition_rating: 'good',
        price: { appraisal: '9100', currency: 'USD' },
      },
    },
    events: [],
  });
});

describe('consent', () => {
  test('is never taken from the file', () => {
    const snapshot = imported(
      adf(
        '<customer><consent>granted</consent><comments>ACP consent: granted\nHello</comments></customer>',
      ),
    );
    expect(snapshot.lead.consent).toBeUndefined();
    expect(snapshot.lead.comments).toBe('Hello');
    expect(snapshot.lead.adf).toEqual({
      '@consent-statement': 'ACP consent: granted',
      customer: { consent: 'granted' },
    });
  });

  test('comes from the options, as a copy', () => {
    const { consent } = imported(leadXml, { consent: granted }).lead;
    expect(consent).toEqual(granted);
    expect(consent.channels).not.toBe(granted.channels);
  });

  test('can be decided for each prospect', () => {
    const xml = `<adf>${prospect('<optin>yes</optin>')}${prospect('<optin>no</optin>')}</adf>`;
    const consent = (snapshot) => (snapshot.lead.adf.optin === 'yes' ? granted : undefined);
    expect(accepted(fromAdf(xml, { consent })).map(({ lead }) => lead.consent)).toEqual([
      granted,
      undefined,
    ]);
  });

  test.each([{ status: 'yes' }, 'granted', true])('must be valid: %j', (consent) => {
    refused(fromAdf(leadXml, { consent }), 'ACP_SCHEMA_INVALID');
  });
});

describe('ids', () => {
  test('a lead imported again, or resent, is the same envelope', () => {
    const first = imported(leadXml, { consent: granted });
    expect(imported(leadXml, { consent: granted })).toEqual(first);
    expect(
      imported(leadXml.replace('<prospect status="new"', '<prospect status="resend"'), {
        consent: granted,
      }),
    ).toEqual(first);
  });

  test('other consent makes another envelope of the same transaction', () => {
    const [without, given] = [imported(leadXml), imported(leadXml, { consent: granted })];
    expect(given.transaction.id).toBe(without.transaction.id);
    expect(given.acp.envelope_id).not.toBe(without.acp.envelope_id);
  });

  test('two people under one provider id are two transactions', () => {
    expect(imported(leadXml.replace('zoe@', 'max@')).transaction.id).not.toBe(
      imported(leadXml).transaction.id,
    );
  });

  test('a lead has the same ids alone and among others', () => {
    const [one, two] = ['A', 'B'].map((name) => prospect(customer(`<name>${name}</name>`)));
    expect(accepted(fromAdf(`<adf>${one}${two}</adf>`))).toEqual([
      imported(`<adf>${one}</adf>`),
      imported(`<adf>${two}</adf>`),
    ]);
  });
});

describe('contacts', () => {
  test.each([
    ['<name>Zoë Example</name>', { name: 'Zoë Example' }],
    ['<name part="Full">Zoë Example</name>', { name: 'Zoë Example' }],
    [
      '<name part="surname">Example</name><name part="middle">Q</name><name part="suffix">Jr</name>',
      { last_name: 'Example', middle_name: 'Q', name_suffix: 'Jr' },
    ],
    [
      '<name part="full">Zoë Example</name><name part="first">Zoë</name>',
      { name: 'Zoë Example', first_name: 'Zoë' },
    ],
    ['<name type="business">Example LLC</name>', { name: 'Example LLC', name_type: 'business' }],
    ['<phone type="Cell">1</phone>', { phone: '1', phone_type: 'cellphone' }],
    ['<phone type="phone">1</phone>', { phone: '1', phone_type: 'voice' }],
    ['<phone type="work">1</phone>', { phone: '1', phone_type: 'work' }],
    [
      '<address><street line="2">b</street><street line="1">a</street></address>',
      { address: { street: 'a\nb' } },
    ],
  ])('%s', (xml, contact) => expect(contactOf(xml)).toEqual(contact));

  test('the preferred phone comes first, and a fax last', () => {
    expect(
      contactOf(
        '<phone type="fax">1</phone><phone type="voice"/><phone>2</phone><phone preferredcontact="1">3</phone>',
      ),
    ).toEqual({
      phone: '3',
      phone_preferred: true,
      other_phones: [{ phone: '2' }, { phone: '1', phone_type: 'fax' }],
    });
  });

  test('an email that is none does not cost the lead', () => {
    const snapshot = imported(
      adf(
        customer('<email>n/a</email><email>josé@example.com</email><email>b@example.com</email>'),
      ),
    );
    expect(snapshot.lead.contact).toEqual({
      email: 'josé@example.com',
      other_emails: [{ email: 'b@example.com' }],
    });
    expect(snapshot.lead.adf).toEqual({ customer: { contact: { email: ['n/a', null, null] } } });
  });

  test('comments inside the contact, and a timeframe as text', () => {
    expect(
      imported(
        adf(
          '<customer><contact><comments>Hi</comments></contact><timeframe>Soon</timeframe></customer>',
        ),
      ).lead,
    ).toEqual({ comments: 'Hi', timeframe: { description: 'Soon' } });
  });

  test('a vendor without a vendorname is named by its contact', () => {
    expect(
      imported(adf('<vendor><contact><name part="full">Example Motors</name></contact></vendor>'))
        .dealership.name,
    ).toBe('Example Motors');
  });
});

describe('vehicles', () => {
  test('several are sorted into wanted and offered', () => {
    const xml = [
      ['Trade In', 'A'],
      ['test-drive', 'B'],
      ['sell', 'C'],
      ['buy', 'D'],
    ].map(([interest, make]) => `<vehicle interest="${interest}"><make>${make}</make></vehicle>`);
    expect(imported(adf(xml.join(''))).transaction).toEqual({
      id: expect.any(String),
      type: 'test_drive',
      vehicle: { make: 'B' },
      other_vehicles: [{ interest: 'purchase', make: 'D' }],
      trade_in: { make: 'A' },
      other_trade_ins: [{ interest: 'sell', make: 'C' }],
    });
  });

  test.each([
    ['$27,450.00', '27450.00'],
    ['27,450', '27450'],
    ['27.450,50', '27450.50'],
    ['27 450,5 $', '27450.5'],
    ['1.027.450', '1027450'],
    ['0', '0'],
  ])('the price %s', (text, quote) => {
    expect(vehicleOf(`<price>${text}</price>`).price).toEqual({ quote });
  });

  test('an odometer with separators, in kilometres', () => {
    expect(vehicleOf('<odometer units="KM">88,200</odometer>')).toEqual({
      odometer: 88200,
      odometer_unit: 'km',
    });
  });

  test.each([
    ['<price>27.450</price>', { price: '27.450' }],
    ['<price>Call us</price>', { price: 'Call us' }],
    [
      '<price delta="percentage" relativeto="invoice">2</price>',
      { price: { '@delta': 'percentage', '@relativeto': 'invoice', '#text': '2' } },
    ],
    ['<year>2019-2021</year>', { year: '2019-2021' }],
    ['<odometer units="mi">88k</odometer>', { odometer: { '@units': 'mi', '#text': '88k' } }],
  ])('%s is kept as it is, not misread', (xml, kept) => {
    const snapshot = imported(adf(`<vehicle><make>A</make>${xml}</vehicle>`));
    expect(snapshot.transaction.vehicle).toEqual({ make: 'A' });
    expect(snapshot.lead.adf).toEqual({ vehicle: kept });
  });

  test('prices in two currencies are not mixed', () => {
    const snapshot = imported(
      adf(
        '<vehicle><price type="msrp" currency="USD">1</price><price type="offer" currency="CAD">2</price><price type="asking">3</price></vehicle>',
      ),
    );
    expect(snapshot.transaction.vehicle.price).toEqual({
      msrp: '1',
      advertised: '3',
      currency: 'USD',
    });
    expect(snapshot.lead.adf.vehicle.price[1]).toEqual({
      '@type': 'offer',
      '@currency': 'CAD',
      '#text': '2',
    });
  });
});

test('required elements may be empty or missing', () => {
  const empty =
    '<vehicle><year/><make></make><model> </model></vehicle><customer><contact><name part="first"/><email/><phone type="voice"/></contact></customer><vendor><vendorname/></vendor>';
  const { acp, transaction, ...rest } = imported(adf(empty));
  expect(rest).toEqual({ source: { system: 'adf' }, dealership: {}, lead: {}, events: [] });
  expect(imported(adf('')).transaction).toEqual(transaction);
});

test('custom tags, attributes and repeats are kept in `lead.adf`', () => {
  const snapshot = imported(
    adf(
      '<score kind="hot">97</score><vehicle lot="B"><make>A</make><make>B</make><term>24</term></vehicle><constructor>x</constructor>',
    ),
  );
  expect(snapshot.lead.adf).toEqual({
    score: { '@kind': 'hot', '#text': '97' },
    vehicle: { '@lot': 'B', make: [null, 'B'], term: '24' },
    constructor: 'x',
  });
});

test('a person who is named only in what was kept still needs consent', () => {
  const snapshot = imported(adf('<contact><phone>617-555-0142</phone></contact>'));
  refused(toAdf(snapshot), 'ACP_CONSENT_REQUIRED');
});

test('a vendor beside the prospects belongs to each', () => {
  const xml = `<adf>${prospect('<id>1</id>')}${prospect('<id>2</id>')}<vendor><vendorname>Example Motors</vendorname></vendor></adf>`;
  expect(accepted(fromAdf(xml)).map(({ dealership }) => dealership.name)).toEqual([
    'Example Motors',
    'Example Motors',
  ]);
});

test('a refusal names the prospect', () => {
  expect(
    refused(fromAdf(`<adf>${prospect('')}${prospect('', 'soon')}</adf>`), 'ACP_MESSAGE_INVALID'),
  ).toMatch(/^prospect 2: <requestdate> is not a date/);
});

test.each([{ timeZone: 'Chicago' }, { dateOrder: 'ymd' }, { maxBytes: Number.NaN }])(
  'the wrong option %j is named',
  (options) => {
    expect(refused(fromAdf(leadXml, options), 'ACP_MESSAGE_INVALID')).toContain(
      Object.keys(options)[0],
    );
  },
);
