import { toAdf } from '@acp-gate/adf';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accepted, granted, imported, leadXml } from './support.js';

const awkward = fc.constantFrom(
  '<',
  '>',
  '&',
  '"',
  "'",
  ']]>',
  '&amp;',
  '<?xml?>',
  '<!--',
  '007',
  'é',
  '🚗',
  ' ',
);
const textOf = (unit) =>
  fc.string({ unit, minLength: 1, maxLength: 6 }).map(
    (text) =>
      text
        .normalize()
        .replace(/[\u00A0\u202F]/g, ' ')
        .trim() || '0',
  );
const line = textOf(fc.oneof(awkward, fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 })));
const text = textOf(fc.oneof(line, fc.constantFrom('\n', '\r\n', '\t')));
const oneOf = fc.constantFrom;
const list = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
const amount = fc.tuple(fc.nat(999_999), oneOf('', '.00', '.5')).map((parts) => parts.join(''));
const currency = oneOf('USD', 'CAD');

/** A record in which the first member is always there, and each other one may be. */
const record = (model) =>
  fc.record(model, { requiredKeys: Object.keys(model).slice(0, 1), noNullPrototype: true });
/** Members that stand in one object, in groups that come and go together. */
const merge = (first, ...optional) =>
  fc
    .tuple(first, ...optional.map((group) => fc.option(group)))
    .map((groups) => Object.assign({}, ...groups));

const id = record({ id: text, id_source: text });
const email = record({
  email: fc.nat().map((n) => `zoë+${n}@example.com`),
  email_preferred: fc.boolean(),
});
const phone = (model = {}) =>
  record({
    phone: text.map((typed) => `1${typed}`.normalize()),
    phone_time: oneOf('day', 'evening'),
    ...model,
  });
const contact = merge(
  record({
    name: text,
    first_name: text,
    middle_name: text,
    last_name: text,
    name_suffix: text,
    name_type: oneOf('individual', 'business'),
    address: record({
      postal_code: text,
      street: list(line).map((lines) => lines.join('\n')),
      apartment: text,
      city: text,
      region: text,
      country: text,
      type: oneOf('home', 'work'),
    }),
  }),
  email,
  merge(
    phone({ phone_type: oneOf('voice', 'cellphone'), phone_preferred: fc.boolean() }),
    record({ other_phones: list(phone().map((other) => ({ ...other, phone_type: 'fax' }))) }),
  ),
);
const price = oneOf('advertised', 'quote', 'offer', 'appraisal', 'msrp', 'invoice', 'call').chain(
  (type) => record({ [type]: amount, currency }),
);
const payment = record({ amount, currency, limit: oneOf('maximum', 'minimum', 'exact') });
const vehicle = (first = {}) =>
  merge(
    record({
      ...first,
      make: text,
      model: text,
      year: fc.integer({ min: 1900, max: 2100 }),
      vin: text,
      stock_number: text,
      trim: text,
      doors: fc.nat(6),
      body_style: text,
      transmission: text,
      condition: oneOf('new', 'used'),
      condition_rating: text,
      image_url: text,
      price,
      price_comments: text,
      comments: text,
      colors: list(record({ exterior: text, interior: text, preference: fc.nat(9) })),
      options: list(
        record({
          description: text,
          code: text,
          stock_number: text,
          weighting: fc.integer({ min: -100, max: 100 }),
          price,
        }),
      ),
      finance: record({
        method: text,
        down_payment: payment,
        monthly: payment,
        total: payment,
        balance: record({ amount, currency, type: oneOf('finance', 'residual') }),
      }),
    }),
    id,
    record({
      odometer: fc.nat(9_999_999).map((tenths) => tenths / 10),
      odometer_unit: oneOf('mi', 'km'),
      odometer_status: oneOf('original', 'rolledover'),
    }),
  );
const interest = oneOf('purchase', 'lease', 'test_drive');

const snapshots = fc.record(
  {
    acp: fc
      .tuple(fc.nat(1_700_000_000), oneOf('Z', '-05:00', '+05:30'))
      .map(([seconds, offset]) => ({
        version: '1.0.0',
        protocol: 'acp',
        envelope_id: 'acp_1',
        generated_at: new Date((seconds + 1) * 1000).toISOString().replace('.000Z', offset),
      })),
    source: merge(record({ system: text, service: text, url: text, contact }), id, email, phone()),
    dealership: merge(record({ name: text, url: text, contact }), id),
    lead: merge(
      record({
        contact,
        comments: text,
        timeframe: record({ description: text, earliest: text, latest: text }),
      }),
      id,
    ).map((lead) => ({ ...lead, consent: granted })),
    transaction: merge(
      record({ id: line, external_ids: list(record({ id: text, source: line, sequence: text })) }),
      merge(
        fc.record({ type: interest, vehicle: vehicle() }),
        record({ other_vehicles: list(vehicle({ interest })) }),
      ),
      merge(
        record({ trade_in: vehicle() }),
        record({ other_trade_ins: list(vehicle({ interest: oneOf('sell') })) }),
      ),
    ),
    events: fc.constant([]),
  },
  { noNullPrototype: true },
);

test('a snapshot keeps every mapped field through ADF', () => {
  fc.assert(
    fc.property(snapshots, (snapshot) => {
      const { xml, omitted, withheld } = accepted(toAdf(snapshot));
      expect([...omitted, ...withheld]).toEqual([]);
      const back = imported(xml, { consent: granted });
      expect(back).toMatchObject({ ...snapshot, acp: { generated_at: snapshot.acp.generated_at } });
      expect(Object.keys(back.lead.adf)).toEqual(['@consent-statement']);
    }),
    { seed: 8, numRuns: 200 },
  );
});

test('a file keeps every mapped field through a snapshot', () => {
  const first = imported(leadXml, { consent: granted });
  const second = imported(accepted(toAdf(first)).xml, { consent: granted });
  const { adf, ...lead } = second.lead;
  expect({ ...second, acp: first.acp, lead }).toEqual(first);
});
