import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sqliteStore } from '@acp-gate/core';
import { expect, it } from 'vitest';
import { scratch, testGate } from '../../../test/support/gates.js';
import { listOf } from '../src/list/people.js';
import { cli, file } from './support.js';

function read(content, columns?, region?) {
  const list = listOf(Buffer.from(content), region ?? 'US', columns);
  const rows = list.rows.map(list.read);
  return {
    people: rows.map(({ identifiers }) => identifiers.toSorted()).filter(({ length }) => length),
    problems: rows.flatMap((row) => row.problems).map(({ line, reason }) => `${line}: ${reason}`),
  };
}

const PLAIN = 'Name,Email,Phone\nZoë,zoe@example.com,3125550142\nSam,,3125550143\n';
const PEOPLE = [['email:zoe@example.com', 'phone:+13125550142'], ['phone:+13125550143']];

it.each([
  ['as it is', PLAIN],
  [
    'with semicolons, a BOM and CRLF',
    `\uFEFF${PLAIN.replaceAll(',', ';').replaceAll('\n', '\r\n')}`,
  ],
  ['as Unicode text', Buffer.from(`\uFEFF${PLAIN.replaceAll(',', '\t')}`, 'utf16le')],
  ['in Latin-1', Buffer.from(PLAIN, 'latin1')],
  ['with CR alone', PLAIN.replaceAll('\n', '\r')],
  ["with Excel's sep line", `sep=;\n${PLAIN.replaceAll(',', ';')}`],
  ['under titles', `Phone numbers,,\nDo not call, March,\n,,\n\n${PLAIN},,\n\n`],
  ['with other headers', PLAIN.replace('Email,Phone', ' E-MAIL ADDRESS ,home_phone #1')],
  [
    'with quotes and spaces',
    PLAIN.replace('Zoë,zoe@example.com', '"Example,\nZoë", "Zoe@Example.com" '),
  ],
  ['with a nickname', PLAIN.replace('Sam', 'Sam "Wheels" Example')],
  ['with a repeated header', PLAIN.replace('Sam', 'Name,Email,Phone\nSam')],
  ['with cells marked as text', PLAIN.replace('zoe@', "'zoe@")],
  ['with n/a', PLAIN.replace('Sam,,', 'Sam,N/A,')],
  ['without a header', 'zoe@example.com;312-555-0142\n;312-555-0143'],
  [
    'beside ids',
    'CustomerId,Cell,Email\n7735550100,3125550142,zoe@example.com\n7735550101,3125550143',
  ],
])('reads a list %s', (_name, content) => {
  expect(read(content)).toEqual({ people: PEOPLE, problems: [] });
});

it.each([
  '(312) 555-0142',
  '+1 312 555 0142',
  '1.312.555.0142 ext. 7',
  "'+13125550142",
  '="3125550142"',
  '3125550142.0',
  '3.125550142E+09',
  '312\u2011555\u00A00142',
  '011 1 312 555 0142',
])('reads the phone %s', (phone) => {
  expect(read(`Phone\n${phone}`)).toEqual({ people: [['phone:+13125550142']], problems: [] });
});

it.each([
  ['312-555-0142 / 773-555-0188', 2, []],
  ['zoe2026080417@example.com / 312-555-0142', 2, []],
  ['312-555-0142 / 555-0188', 1, ['2: only part of it is usable']],
  ['zoe@example.com; sam@example', 1, ['2: only part of it is usable']],
])('accounts for all of the cell %s', (cell, found, problems) => {
  const list = read(`Name,Email or phone\nZoë,${cell}`);
  expect([list.people[0].length, list.problems]).toEqual([found, problems]);
});

it.each([
  [
    'a column that is mostly blank',
    'Email,Handy\na@example.com,-\nb@example.com,-\nc@example.com,3125550142',
    ['4: in a column that is not read'],
  ],
  [
    'a column that starts late',
    `Email,Spouse cell\n${'a@example.com,\n'.repeat(250)}b@example.com,3125550142`,
    ['252: in a column that is not read'],
  ],
  [
    'a list with another delimiter, joined on',
    'Name;Phone\nZoë;3125550142\nName,Email,Phone\nSam,sam@example.com,',
    ['2: above the header'],
  ],
  [
    'a list with more columns, joined on',
    'Phone\n3125550142\nPhone,Email\n3125550143,sam@example.com',
    ['3: not a usable email or phone', '4: in a column that is not read'],
  ],
  [
    'a broken row that looks like a header',
    'Phone,Type,Channel\n555-0142,Mobile,SMS\n3125550143,Mobile,SMS',
    ['2: not a usable email or phone'],
  ],
  [
    'a country code in its own column',
    'Country code,Phone\n44,2079460958\n+1,3125550142\nUS,3125550143',
    ["2: write +44 in the phone's own cell"],
  ],
  ['an email with a space', 'Email\nzoe example@example.com', ['2: only part of it is usable']],
])('is not silent about %s', (_name, content, problems) => {
  expect(read(content).problems).toEqual(problems);
});

const AS_US = [['phone:+13012345678']];

it.each([
  ['Country', 'Germany', 49],
  ['Country', 'de', 49],
  ['Country code', 'DE', 49],
  ['Country code', '0049', 49],
  ['Dialing code', 'Germany (+49)', 49],
  ['billing_country', 'U.K.', 44],
  ['Country/Region', 'the United Kingdom', 44],
  ['Country', 'Scotland', 44],
  ['Country', 'Turkey', 90],
  ['Country', 'MÉXICO', 52],
  ['Country', "Cote d'Ivoire", 225],
  ['Country', 'Bosnia and Herzegovina', 387],
  ['Country;Country code', 'Germany;', 49],
  ['Country;Country code', 'USA;49', 49],
  ['Country', '0049', 49],
  ...[
    'Country/Territory',
    'Country__c',
    'Country Abbreviation',
    'Country (ISO 3166-1 alpha-2)',
    'Default Address Country Code',
    'Ship To Country',
    'Delivery Country',
    'Account Country',
    'Person Country',
    'Residential Country',
    'Postal Country',
  ].map((title) => [title, 'DE', 49]),
  ...[
    'Country Phone Code',
    'Country code (phone)',
    'Intl dialing code',
    'International Calling Code',
  ].map((title) => [title, '49', 49]),
])('lists a phone, and keeps the email, where %s is %s', (title, country, code) => {
  expect(read(`${title};Phone;Email\n${country};30 1234 5678;zoe@example.com`)).toEqual({
    people: [['email:zoe@example.com']],
    problems: [`2: write +${code} in the phone's own cell`],
  });
});

it.each([
  ...['US', 'USA', 'U.S.', 'U.S.A.', 'United States of America'].map((it) => ['Country', it]),
  ...['Canada', 'Saint Lucia', '', '-', 'N/A'].map((it) => ['Country', it]),
  ['Country;Country code', 'Germany;+1'],
  ['Country of birth', 'Germany'],
  ['Country;Country ID', 'United States;233'],
  ['Country;Out of country', 'US;No'],
  ['Country ID', '233'],
  ['Showroom country', 'Canada'],
])('restricts a phone where %s is "%s"', (title, country) => {
  expect(read(`${title};Phone\n${country};30 1234 5678`)).toEqual({ people: AS_US, problems: [] });
});

it.each([
  ['Showroom country', 'Germany', 'Showroom country'],
  ['Country;geo_country_v2', ';DE', 'geo_country_v2'],
  ['Country;Delivery country', 'US;DE', 'Delivery country'],
  ['Billing country;Shipping country', 'Germany;Canada', 'Billing country'],
])('restricts and lists a phone where %s may say that it is foreign', (titles, cells, title) => {
  expect(read(`${titles};Phone\n${cells};30 1234 5678\n${cells};+49 30 12345678`)).toEqual({
    people: [...AS_US, ['phone:+493012345678']],
    problems: [`2: read as a phone from US, though "${title}" suggests +49`],
  });
});

it.each(['Germny', 'DEU', 'NA', '840', '233', '德国'])(
  'restricts and lists a phone from %s',
  (country) => {
    const rows = ['30 1234 5678', '+49 30 12345678', 'zoe@example.com'].map(
      (it) => `${country};${it}`,
    );
    expect(read(['Country;Email or phone', ...rows].join('\n'))).toEqual({
      people: [...AS_US, ['phone:+493012345678'], ['email:zoe@example.com']],
      problems: [`2: unknown country "${country}", so read as a phone from US`],
    });
  },
);

it.each([
  ['+1 312 555 0142', 'phone:+13125550142', []],
  ['011 49 30 12345678', 'phone:+493012345678', []],
  ['011 44 20 7946 0958', 'phone:+442079460958', []],
  ['+1 312 555 0142, 301 234 5678', 'phone:+13125550142', ["2: write +49 in the phone's own cell"]],
  ['z+1@example.com 3012345678', 'email:z+1@example.com', ["2: write +49 in the phone's own cell"]],
])('in a German row, trusts only the phone that has the code: %s', (cell, kept, problems) => {
  expect(read(`Country;Email or phone\nGermany;${cell}`)).toEqual({ people: [[kept]], problems });
});

it('compares the country with the region that is given', () => {
  const list = 'Country;Handy\nGermany;030 12345678\nUSA;3125550142\nUSA;+44 20 7946 0958';
  expect(read(list, ['Handy'], 'DE')).toEqual({
    people: [['phone:+493012345678'], ['phone:+442079460958']],
    problems: ["3: write +1 in the phone's own cell"],
  });
});

it('lists by line what can match no one', () => {
  const { people, problems } = read(
    Buffer.from(
      [
        'Early,early@example.com,',
        'Name,Email,Phone',
        '"Two\nlines",zoe@example.com,555-0142',
        '',
        'Nobody,,',
        'Rounded,,1.31256E+10',
        'Filler,none@none.com,000-000-0000',
        'José,josé@example.com,',
        'Wide,sam@example.com,,3125550143',
        '"Open,lost@example.com,',
        'Closed",kim@example.com,',
      ].join('\n'),
      'latin1',
    ),
  );
  expect(people.flat()).toEqual(['zoe', 'sam', 'kim'].map((name) => `email:${name}@example.com`));
  expect(problems).toEqual([
    '1: above the header',
    '3: not a usable email or phone',
    '6: no email or phone',
    '7: rounded by a spreadsheet: format the column as text',
    '8: not a usable email',
    '8: not a usable email or phone',
    '9: not UTF-8: save the list as CSV UTF-8',
    '10: in a column that is not read',
    '11: several rows in one cell: check its quotation marks',
  ]);
});

it.each([
  [
    'Email,Salesperson email\nzoe@example.com,rep@example.com',
    /"Salesperson email".*--columns "Email"/,
  ],
  ['Name;Handy\nZoë;3125550142', /no header names .* --columns/],
  [PLAIN.replace('Sam', '"Sam'), /^line 3: .*quotation marks/],
  ['\n,,\n', /empty/],
  ['PK\x03\x04\0\0', /not text/],
])('stops where it would have to guess: %j', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

it('reads the columns that it is told to', () => {
  const list = 'Title\nName;Handy;Rep\nZoë;3125550142;rep@example.com';
  expect(read(list, ['handy'])).toEqual({ people: [['phone:+13125550142']], problems: [] });
  expect(read(list, ['2']).people).toEqual([['phone:+13125550142']]);
  expect(read('Handy,Handy\n3125550142,3125550143', ['Handy']).people[0]).toHaveLength(2);
  expect(() => read(list, ['Handy', 'Mobil'])).toThrow('no column "Mobil"');
});

it('restricts every row of a long list, and reports the rest', async () => {
  const store = join(scratch(), 'gate.db');
  const rows = Array.from({ length: 2500 }, (_, n) => `p${n}@example.com;030 ${9010000 + n}`);
  const stdin = ['Email;Phone', ...rows, '\x1b[2J;'].join('\n');
  const args = [
    'consent',
    'import',
    '-',
    '--store',
    store,
    '--phone-region',
    'de',
    '--channels',
    'sms',
  ];
  expect((await cli(args, { stdin })).code).toBe(2);
  expect((await cli([...args, '--dry-run'], { stdin })).stdout).toContain('Would restrict 2,500');
  expect(existsSync(store)).toBe(false);

  expect(await cli([...args, '--create'], { stdin })).toMatchObject({
    code: 1,
    stdout: `standard input:2502: not a usable email or phone: \\u001b[2J
Columns read: Email, Phone
Restricted 2,500 of 2,501 rows: sms
`,
  });
  const { consent } = testGate({ store: sqliteStore(store) });
  for (const subject of [{ email: 'p0@example.com' }, { phone: '+49 30 9012499' }]) {
    expect(await consent.restrictions(subject)).toEqual(['sms']);
  }
  await cli(['consent', 'import', file(PLAIN, 'march.csv'), '--store', store]);
  expect(await consent.history({ phone: '312-555-0143' })).toMatchObject([
    { scopes: ['status'], reason: 'import of march.csv' },
  ]);
});
