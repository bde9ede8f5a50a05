import { details, email, fullName, names, phone } from './contact.js';
import { childrenNamed, isEmpty } from './element.js';
import {
  all,
  attribute,
  child,
  content,
  each,
  type Field,
  leaf,
  otherwise,
  readOnly,
  required,
  requiredChild,
  within,
} from './fields.js';
import { FLAG } from './formats.js';
import { id, vehicles } from './vehicle.js';

const contact = within('contact', names, details);

/** The primary contact of several. Some writers put its children straight into `<customer>`. */
const person: Field = {
  read(from, into) {
    const contacts = childrenNamed(from, 'contact').filter((one) => !isEmpty(one));
    const primary = contacts.find((one) => FLAG.read(one.attributes.get('primarycontact') ?? ''));
    contact.read(primary ?? contacts[0] ?? from, into);
  },
  write: requiredChild('contact', contact).write,
};

const customer = requiredChild(
  'customer',
  person,
  id,
  within(
    'timeframe',
    child(
      'timeframe',
      // The DTD makes this text; the specification's tables give it children.
      leaf('description', 'description'),
      readOnly(content('description')),
      leaf('earliestdate', 'earliest'),
      leaf('latestdate', 'latest'),
    ),
  ),
  // Export writes the comments itself, after the consent.
  readOnly(leaf('comments', 'comments')),
  readOnly(child('contact', leaf('comments', 'comments'))),
);

const vendor = requiredChild(
  'vendor',
  id,
  leaf('vendorname', 'name'),
  required('vendorname'),
  leaf('url', 'url'),
  requiredChild(
    'contact',
    within('contact', names),
    otherwise('name', fullName('name')),
    within('contact', details),
  ),
);

const provider = child(
  'provider',
  id,
  fullName('system'),
  otherwise('name', fullName('provider')),
  required('name'),
  leaf('service', 'service'),
  leaf('url', 'url'),
  email,
  phone,
  child('contact', contact),
);

/** A `<prospect>` and a snapshot, in the DTD's order. */
export const prospect = all(
  within(
    'transaction',
    leaf('id', 'id', { where: ['source', 'acp'] }),
    each(
      'id',
      'external_ids',
      content('id'),
      attribute('sequence', 'sequence'),
      attribute('source', 'source'),
    ),
  ),
  // Reading a date takes options, so import and export fill this in.
  required('requestdate'),
  within('transaction', vehicles),
  within('lead', customer),
  within('dealership', vendor),
  within('source', provider),
);
