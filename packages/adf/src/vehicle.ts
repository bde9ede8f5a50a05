import { childrenNamed, type Element, element, isEmpty } from './element.js';
import {
  all,
  attribute,
  child,
  each,
  type Field,
  hasMembers,
  leaf,
  type Members,
  putAll,
  readMembers,
  required,
  within,
  writeElement,
} from './fields.js';
import { AMOUNT, INTEGER, ODOMETER, oneOf, token } from './formats.js';
import type { Member } from './member.js';

export const id = leaf('id', 'id', { qualifiers: [attribute('source', 'id_source')] });

const currency = attribute('currency', 'currency');

function priceOf(member: string, written = member, ...alsoRead: string[]): Field {
  return leaf('price', member, {
    format: AMOUNT,
    where: ['type', written, ...alsoRead],
    qualifiers: [currency],
  });
}

const PRICES = [
  priceOf('advertised', 'asking'),
  priceOf('quote', 'quote', ''),
  ...['offer', 'appraisal', 'msrp', 'invoice', 'call'].map((type) => priceOf(type)),
];

const price = within('price', {
  read(from, into) {
    for (const candidate of childrenNamed(from, 'price')) {
      // "2 percent over invoice" is not a price of 2, and an object of prices has one currency.
      const delta = token(candidate.attributes.get('delta') ?? 'absolute');
      const isRelative = delta !== 'absolute' || candidate.attributes.has('relativeto');
      const stated = candidate.attributes.get('currency');
      if (candidate.text && (isRelative || (stated && stated !== (into.currency ?? stated))))
        continue;
      for (const field of PRICES) field.read(element(from.name, '', [candidate]), into);
    }
  },
  write(from, into) {
    // The DTD allows one.
    for (const field of PRICES)
      if (childrenNamed(into, 'price').length === 0) field.write(from, into);
  },
});

function amountOf(member: string, written = member, ...alsoRead: string[]): Field {
  return within(
    member,
    leaf('amount', 'amount', {
      format: AMOUNT,
      where: ['type', written, ...alsoRead],
      qualifiers: [attribute('limit', 'limit', oneOf('maximum', 'minimum', 'exact')), currency],
    }),
  );
}

const finance = child(
  'finance',
  leaf('method', 'method'),
  required('method'),
  amountOf('down_payment', 'downpayment'),
  amountOf('monthly'),
  amountOf('total', 'total', ''),
  required('amount'),
  within(
    'balance',
    leaf('balance', 'amount', {
      format: AMOUNT,
      qualifiers: [attribute('type', 'type', oneOf('finance', 'residual')), currency],
    }),
  ),
);

const vehicle = all(
  attribute('status', 'condition', oneOf('new', 'used')),
  id,
  leaf('year', 'year', { format: INTEGER }),
  required('year'),
  leaf('make', 'make'),
  required('make'),
  leaf('model', 'model'),
  required('model'),
  leaf('vin', 'vin'),
  leaf('stock', 'stock_number'),
  leaf('trim', 'trim'),
  leaf('doors', 'doors', { format: INTEGER }),
  leaf('bodystyle', 'body_style'),
  leaf('transmission', 'transmission'),
  leaf('odometer', 'odometer', {
    format: ODOMETER,
    qualifiers: [
      attribute(
        'status',
        'odometer_status',
        oneOf('original', 'replaced', 'rolledover', 'unknown'),
      ),
      attribute(
        'units',
        'odometer_unit',
        oneOf(['mi', 'miles', 'mi'], ['km', 'kms', 'kilometers', 'kilometres', 'km']),
      ),
    ],
  }),
  leaf('condition', 'condition_rating'),
  each(
    'colorcombination',
    'colors',
    leaf('interiorcolor', 'interior'),
    leaf('exteriorcolor', 'exterior'),
    required('exteriorcolor', 'interiorcolor'),
    leaf('preference', 'preference', { format: INTEGER }),
    required('preference'),
  ),
  leaf('imagetag', 'image_url'),
  price,
  leaf('pricecomments', 'price_comments'),
  each(
    'option',
    'options',
    leaf('optionname', 'description'),
    required('optionname'),
    leaf('manufacturercode', 'code'),
    leaf('stock', 'stock_number'),
    leaf('weighting', 'weighting', { format: INTEGER }),
    required('weighting'),
    price,
  ),
  within('finance', finance),
  leaf('comments', 'comments'),
);

const WANTED = oneOf(['purchase', 'buy'], 'lease', ['test_drive', 'test-drive']);
const OFFERED = oneOf(['trade_in', 'trade', 'trade-in'], 'sell');

const wanted = all(attribute('interest', 'interest', WANTED), vehicle);
const offered = all(attribute('interest', 'interest', OFFERED), vehicle);
/** The interest in the first vehicle is the type of the transaction. */
const type = attribute('interest', 'type', WANTED);

/** The `<vehicle>`s of a prospect, sorted into those that the customer wants and those they offer. */
export const vehicles: Field = {
  read(from, into) {
    const wants: Members[] = [];
    const offers: Members[] = [];
    for (const each of childrenNamed(from, 'vehicle')) {
      if (OFFERED.write(each.attributes.get('interest') ?? '')) {
        const { interest, ...members } = readMembers(offered, each);
        if (interest !== 'trade_in') offers.push({ interest, ...members });
        else if (hasMembers(members)) offers.push(members);
      } else if (!isEmpty(each)) {
        wants.push(readMembers(wanted, each));
      }
    }
    const [first, ...otherWants] = wants;
    if (first) {
      const { interest = 'purchase', ...members } = first;
      into.type = interest;
      if (hasMembers(members)) into.vehicle = members;
    }
    putAll(into, 'other_vehicles', otherWants.filter(hasMembers));
    if (offers[0]) into.trade_in = offers[0];
    putAll(into, 'other_trade_ins', offers.slice(1));
  },
  write(from, into) {
    const first = element('vehicle');
    type.write(from, first);
    const written = [
      writeVehicle(vehicle, from.get('vehicle'), first),
      ...from
        .get('other_vehicles')
        .items()
        .map((each) => writeVehicle(wanted, each)),
      ...[from.get('trade_in'), ...from.get('other_trade_ins').items()].map(writeOffer),
    ].filter((each) => !isEmpty(each));
    for (const each of written.length > 0 ? written : [first]) into.children.push(each);
  },
};

// A CRM reads a missing status as "new", so both of these say "used" where that is implied.

function writeVehicle(field: Field, from: Member, into = element('vehicle')): Element {
  field.write(from, into);
  if (/certified|cpo|preowned/.test(token(String(from.get('condition').value)))) {
    into.attributes.set('status', 'used');
  }
  return into;
}

function writeOffer(from: Member): Element {
  const written = writeElement('vehicle', offered, from);
  if (!isEmpty(written)) {
    written.attributes = new Map([
      ['interest', 'trade-in'],
      ['status', 'used'],
      ...written.attributes,
    ]);
  }
  return written;
}
