import { expect, test } from 'vitest';
import { ok, refusal, testGate } from '../../../test/support/gates.js';
import { adf, customer, granted, imported } from './support.js';

test.each([
  customer('<email>sam@example.com; zoe@example.com</email>'),
  customer('<email>Zoë &lt;zoe@example.com&gt;</email>'),
  customer('<email>Zoë <zoe@example.com></email>'),
  customer('<email>zoe@example.com.</email>'),
  customer('<EmailAddress>zoe@example.com</EmailAddress>'),
  customer('<phone>7735550188</phone><home_phone>3125550142</home_phone>'),
  '<customer><name>Zoë</name><email>zoe@example.com</email></customer>',
  `<customer><contact primarycontact="0"><name>Sam</name></contact>
    <contact primarycontact="1"><email>zoe@example.com</email></contact></customer>`,
])('an opt-out binds the person in %s', async (body) => {
  const gate = testGate();
  await ok(gate.consent.restrict({ email: 'zoe@example.com', phone: '3125550142' }));
  const snapshot = imported(adf(body), { consent: granted });
  const { code } = await refusal(gate.receive(snapshot, { party: 'provider' }));
  expect(code).toBe('ACP_CONSENT_REQUIRED');
});

test('the contact has the details that can be used', () => {
  const body =
    '<email>mailto:zoe@example.com</email><mobile>1</mobile><phone>n/a</phone><phone>3125550142</phone>';
  expect(imported(adf(customer(body))).lead.contact).toMatchObject({
    email: 'zoe@example.com',
    phone: '3125550142',
  });
});

test.each([
  ['Hi<br>there', 'Hi\nthere'],
  ['<p>Hi</p><p>there</p>', 'Hi\nthere'],
  ['Hi &#55357;&#56832;&#xD83D;&#xDE00;', 'Hi 😀😀'],
  ['a&#11;b&#60;&#38;amp;', 'a b<&amp;'],
  ['<![CDATA[<br>&#11;]]>', '<br>&#11;'],
])('reads the comments %s', (text, comments) => {
  const { lead } = imported(adf(`<customer><comments>${text}</comments></customer>`));
  expect(lead.comments).toBe(comments);
});
