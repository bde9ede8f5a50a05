import { fromAdf } from '@acp-gate/adf';
import { validate } from '@acp-gate/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { adf, customer, imported, leadXml, prospect, refused } from './support.js';

const body = leadXml.slice(leadXml.indexOf('<adf>'));
const commentOf = (text) =>
  imported(adf(`<customer><comments>${text}</comments></customer>`)).lead.comments;

test.each(
  Object.entries({
    "the specification's prolog": `<?ADF VERSION "1.0"?>\n<?XML VERSION “1.0”?>\n${body}`,
    'no prolog': body,
    'space before the prolog': `\n  ${leadXml}`,
    'a DOCTYPE': `<!DOCTYPE adf SYSTEM "adf.dtd">${body}`,
    'a BOM': `\uFEFF${leadXml}`,
    'a BOM, as bytes': Buffer.from(`\uFEFF${leadXml}`),
    CRLF: leadXml.replaceAll('\n', '\r\n'),
    'UTF-16LE': Buffer.from(`\uFEFF${leadXml}`, 'utf16le'),
    'UTF-16BE': Buffer.from(`\uFEFF${leadXml}`, 'utf16le').swap16(),
    'UTF-8 that says UTF-16': Buffer.from(leadXml.replace('UTF-8', 'utf-16')),
    'Latin-1, declared second': Buffer.from(
      `<?ADF VERSION="1.0"?><?xml version="1.0" encoding='ISO-8859-1'?>${body}`,
      'latin1',
    ),
    'a plain Uint8Array': new TextEncoder().encode(leadXml),
    CDATA: leadXml
      .replace('Zoë', '<![CDATA[ Zoë ]]>')
      .replace('?a=1&amp;b=2', '<![CDATA[?a=1&b=2]]>'),
    'decomposed accents': leadXml.normalize('NFD'),
    'no-break spaces': leadXml.replace('12 Sample Street', '12\u00A0Sample&nbsp;Street'),
    'bare ampersands': leadXml.replaceAll('&amp;', '&'),
    "HTML's entities": leadXml.replace('ë', '&euml;'),
    'upper-case names': body.replace(/<\/?\w+| \w+=/g, (name) => name.toUpperCase()),
    'a namespace': body.replace(/<\/?/g, '$&a:').replace('<a:adf', '<a:adf xmlns:a="urn:example"'),
    'XML comments': leadXml.replace('<vendor>', '<!-- R&D <![CDATA[ --><vendor>'),
  }),
)('%s gives the same snapshot', (_name, xml) => {
  expect(imported(xml)).toEqual(imported(leadXml));
});

test('windows-1252 keeps its own characters', () => {
  const xml = `<?xml version="1.0" encoding="windows-1252"?>${adf(customer('<name>O\x92Example \x80</name>'))}`;
  expect(imported(Buffer.from(xml, 'latin1')).lead.contact.name).toBe('O’Example €');
});

test.each([
  ['under < 20k & <$300 a month', 'under < 20k & <$300 a month'],
  ['one<br/>two <b>three</b> four', 'one\ntwo three four'],
  ['<![CDATA[&amp; <?xml?> <b>]]>', '&amp; <?xml?> <b>'],
  ['a\vb 🚗', 'a b 🚗'],
])('the comment %j', (text, expected) => expect(commentOf(text)).toBe(expected));

describe('refusals', () => {
  test.each([
    ['', /not XML/],
    ['{"lead":{}}', /not XML/],
    [undefined, /string or as bytes/],
    ['<html><prospect/></html>', /not ADF/],
    ['<adf/>', /not ADF/],
    [leadXml.slice(0, leadXml.indexOf('</email>')), /near line 45: Missing end tag$/],
    [body + body, /Extra content/],
    [Buffer.from(body, 'latin1'), /cannot be read as UTF-8/],
    [Buffer.from(leadXml.replace('UTF-8', 'klingon')), /cannot be read as klingon/],
  ])('input %# is named for what it is', (xml, message) => {
    expect(refused(fromAdf(xml), 'ACP_MESSAGE_INVALID')).toMatch(message);
  });

  test.each(['<zoe example.com>', '<zoe>', '<a zoe="1" zoe="2"/>', '&#zoe;'])(
    '%s is not quoted back',
    (text) => {
      expect(refused(fromAdf(adf(customer(text))), 'ACP_MESSAGE_INVALID')).not.toContain('zoe');
    },
  );

  test.each(['<!ENTITY a "x"><!ENTITY copy "&a;&a;">', '<!ENTITY copy SYSTEM "other.txt">'])(
    '%s is never expanded',
    (entities) => {
      const xml = `<!DOCTYPE adf [${entities}]>${adf(customer('<name>&copy;</name>'))}`;
      expect(refused(fromAdf(xml), 'ACP_MESSAGE_INVALID')).toContain('never expanded');
    },
  );

  test('size is limited, in bytes', () => {
    const bytes = Buffer.byteLength(leadXml);
    expect(fromAdf(leadXml, { maxBytes: bytes }).ok).toBe(true);
    expect(refused(fromAdf(leadXml, { maxBytes: bytes - 1 }), 'ACP_LIMIT_EXCEEDED')).toContain(
      'maxBytes',
    );
    refused(fromAdf(leadXml + ' '.repeat(8 * 1024 * 1024)), 'ACP_LIMIT_EXCEEDED');
  });

  test.each(['x', '<a/>'])('what is copied to each prospect counts each time: %s', (unit) => {
    const xml = `<adf>${prospect('').repeat(1000)}<note>${unit.repeat(10_000)}</note></adf>`;
    refused(fromAdf(xml), 'ACP_LIMIT_EXCEEDED');
  });

  test('depth is limited, to what an envelope can hold', () => {
    const nested = (depth) => adf(`${'<a>x</a><a>'.repeat(depth)}x${'</a>'.repeat(depth)}`);
    expect(imported(nested(22)).lead.adf.a).toHaveLength(2);
    refused(fromAdf(nested(23)), 'ACP_LIMIT_EXCEEDED');
    refused(fromAdf(nested(50_000)), 'ACP_LIMIT_EXCEEDED');
  });
});

test('a damaged file gives valid snapshots or a refusal, never an exception', () => {
  const splice = fc.tuple(
    fc.nat(leadXml.length),
    fc.nat(12),
    fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('<', '&', '"', '<__proto__>1</__proto__>', '\uD800', '9'.repeat(30)),
    ),
  );
  fc.assert(
    fc.property(fc.array(splice, { maxLength: 2 }), (splices) => {
      const xml = splices.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        leadXml,
      );
      const result = fromAdf(xml);
      if (result.ok) expect(validate(result.value[0]).ok).toBe(true);
      else expect(result.error.code).toMatch(/^ACP_/);
    }),
    { seed: 8, numRuns: 500 },
  );
});
