import { identifiersOf } from '@acp-gate/core/internal';
import { childrenNamed, type Element, element } from './element.js';
import {
  all,
  attribute,
  child,
  type Field,
  hasMembers,
  leaf,
  type Members,
  putAll,
  readMembers,
  required,
  within,
} from './fields.js';
import { EMAIL, FLAG, oneOf } from './formats.js';

function namePart(member: string, written: string, ...alsoRead: string[]): Field {
  return leaf('name', member, {
    where: ['part', written, ...alsoRead],
    qualifiers: [attribute('type', 'name_type', oneOf('individual', 'business'))],
  });
}

export const fullName = (member: string): Field => namePart(member, 'full', '');

export const names = all(
  namePart('first_name', 'first'),
  namePart('middle_name', 'middle'),
  namePart('last_name', 'last', 'surname'),
  namePart('name_suffix', 'suffix'),
  fullName('name'),
);

export const email = leaf('email', 'email', {
  format: EMAIL,
  qualifiers: [attribute('preferredcontact', 'email_preferred', FLAG)],
});

export const phone = leaf('phone', 'phone', {
  qualifiers: [
    attribute(
      'type',
      'phone_type',
      oneOf(
        ['voice', 'phone', 'voice'],
        ['cellphone', 'cell', 'mobile', 'cellphone'],
        'fax',
        'pager',
      ),
    ),
    attribute(
      'time',
      'phone_time',
      oneOf('morning', 'afternoon', 'evening', 'day', 'nopreference'),
    ),
    attribute('preferredcontact', 'phone_preferred', FLAG),
  ],
});

// Providers' own names for them. Outside the contact, a gate would not match them to an opt-out.
const WHICH = '(home|work|business|cell|mobile|day|daytime|evening|alt|alternate|other)?[_-]?';
const TAGS = {
  email: new RegExp(`^${WHICH}e-?mail[_-]?(address|\\d)?$`),
  phone: new RegExp(`^${WHICH}((tele)?phone|cell|mobile)[_-]?(number|\\d)?$`),
};
// `<mobile>1</mobile>` is a flag.
const DETAIL = /@|\d(\D{0,3}\d){6}/;

/** The addresses in a text that is not just one, such as `Zoë <zoe@example.com>`. The text stays. */
const emailsWithin = (text: string): Members[] =>
  identifiersOf([{ kind: 'email', value: text }], 'US')
    .map((identifier) => ({ email: identifier.slice('email:'.length) }))
    .filter(({ email }) => EMAIL.read(email));

/** The best of several emails or phones stands in the contact itself, and the others in an array. */
function bestAndOthers(name: keyof typeof TAGS, field: Field): Field {
  const rank = (detail: Members) =>
    (/[@\d]/.test(String(detail[name])) ? 0 : 4) +
    (detail.phone_type === 'fax' || detail.phone_type === 'pager' ? 2 : 0) +
    (detail[`${name}_preferred`] ? 0 : 1);
  function readDetail(tag: Element): Members[] {
    const detail = { ...tag, name };
    const members = readMembers(field, element('contact', '', [detail]));
    tag.text = detail.text;
    if (hasMembers(members)) return [members];
    return name === 'email' ? emailsWithin(tag.text) : [];
  }
  return {
    read(from, into) {
      const [best, ...others] = from.children
        .filter((tag) => tag.name === name || (TAGS[name].test(tag.name) && DETAIL.test(tag.text)))
        .flatMap(readDetail)
        .sort((a, b) => rank(a) - rank(b));
      Object.assign(into, best);
      putAll(into, `other_${name}s`, others);
    },
    write(from, into) {
      // The DTD allows many phones, but one email.
      for (const detail of [from, ...from.get(`other_${name}s`).items()]) {
        if (name === 'phone' || childrenNamed(into, name).length === 0) field.write(detail, into);
      }
    },
  };
}

const street: Field = {
  read(from, into) {
    const lines = childrenNamed(from, 'street').sort(
      (a, b) => Number(a.attributes.get('line')) - Number(b.attributes.get('line')) || 0,
    );
    const text = lines
      .map((line) => line.text)
      .filter(Boolean)
      .join('\n');
    if (text) into.street = text;
    for (const line of lines) {
      line.text = '';
      line.attributes.delete('line');
    }
  },
  write(from, into) {
    for (const [index, text] of (
      from
        .get('street')
        .take()
        ?.split(/[\r\n]+/) ?? []
    ).entries()) {
      const line = element('street', text);
      line.attributes.set('line', `${index + 1}`);
      into.children.push(line);
    }
  },
};

const address = child(
  'address',
  attribute('type', 'type', oneOf('home', 'work', 'delivery')),
  street,
  required('street'),
  leaf('apartment', 'apartment'),
  leaf('city', 'city'),
  leaf('regioncode', 'region'),
  leaf('postalcode', 'postal_code'),
  leaf('country', 'country'),
);

/** What follows the names in a `<contact>`. */
export const details = all(
  required('name'),
  bestAndOthers('email', email),
  bestAndOthers('phone', phone),
  required('email', 'phone'),
  within('address', address),
);
