import type { Result } from '@acp-gate/core';
import { accept, refuse } from '@acp-gate/core/internal';
// Node's own TextDecoder reads windows-1252 as Latin-1 in some releases, and so loses € and ’.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { decodeHTMLStrict } from 'entities/decode';
import { type Element, element } from './element.js';
import { tidy } from './formats.js';
import { NOT_XML } from './write-xml.js';

// A repeated element is two levels of JSON, and an envelope may have 64.
const MAX_DEPTH = 24;

// One pass, so that CDATA and comments are stepped over.
const REPAIRABLE =
  /<!\[CDATA\[.*?(?:\]\]>|$)|<!--.*?(?:-->|$)|(<\?(?:xml|adf)\b[^<>]*>)|(&(?!#?[\w.:-]+;)|<(?=[\s\d$=]|[\w.+-]{1,64}@))|(<br\s*>(?!\s*<\/br>))|((?:&#(?:\d{1,7}|x[\da-f]{1,6});){1,1000})/gis;
const LINE_TAG = /^(br|p|div|li)$/i;

/** The root element of an ADF document, read as leniently as its writers need. */
export function readXml(input: string | Uint8Array): Result<Element> {
  const decoded = typeof input === 'string' ? accept(input) : decode(input);
  if (!decoded.ok) return decoded;
  const xml = repair(decoded.value);
  // Web forms write HTML's entities. Beside a DOCTYPE's own, there is no telling which is meant.
  const definesEntities = xml.includes('<!ENTITY');
  try {
    const { root } = parseXml(
      xml,
      definesEntities ? {} : { resolveUndefinedEntity: decodeHTMLStrict },
    );
    return accept(convert(root as XmlElement, 1));
  } catch (error) {
    if (error instanceof XmlError) return refuse('ACP_MESSAGE_INVALID', describe(error));
    // From convert, or from the parser's stack where the nesting is deeper still.
    if (error instanceof RangeError) {
      return refuse('ACP_LIMIT_EXCEEDED', `the XML is nested more than ${MAX_DEPTH} levels deep`);
    }
    throw error;
  }
}

function decode(bytes: Uint8Array): Result<string> {
  // In ADF the declaration need not come first, nor be in lower case or straight quotes.
  const head = Buffer.from(bytes.subarray(0, 1024)).toString('latin1');
  // A declaration that can be read as ASCII is not in UTF-16, whatever .NET wrote into it.
  const declared = /<\?xml[^>]*\bencoding\W+(?!utf-?16|unicode)(\w[\w.:-]{0,39})/i.exec(head)?.[1];
  const encoding = getBOMEncoding(bytes) ?? declared ?? 'UTF-8';
  try {
    return accept(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    return refuse(
      'ACP_MESSAGE_INVALID',
      `the file cannot be read as ${encoding}; save it as UTF-8, or declare the encoding that it has: <?xml version="1.0" encoding="windows-1252"?>`,
    );
  }
}

/**
 * Mends what leads built from text templates get wrong, and keeps the line numbers: the prolog, which
 * is malformed in the specification itself, control characters, a bare `&` or `<`, and HTML's `<br>`.
 */
function repair(xml: string): string {
  return xml
    .replace(/\r\n?/g, '\n')
    .replace(NOT_XML, ' ')
    .replace(
      REPAIRABLE,
      (match, prolog?: string, bare?: string, br?: string, references?: string) => {
        if (prolog) return prolog.replace(/.+/g, '');
        if (br) return br.replace('>', '/>');
        if (references) return asReferences(charactersOf(references).replace(NOT_XML, ' '));
        return bare ? asReferences(bare) : match;
      },
    );
}

/** Java and .NET write an emoji as two references, one for each half, which XML forbids. */
const charactersOf = (references: string): string =>
  references.replace(/&#(\w+);/g, (_, code) =>
    String.fromCodePoint(Math.min(Number(`0${code}`), 0x10ffff)),
  );

const asReferences = (text: string): string =>
  Array.from(text, (character) => `&#${character.codePointAt(0)};`).join('');

/** The parser's own message quotes the document, which holds personal data. */
function describe({ message, line }: XmlError): string {
  if (message.startsWith('Named entity')) {
    return `line ${line} uses an entity in a document that defines its own; these are never expanded: write the text out`;
  }
  if (message.startsWith('Root element')) {
    return `the input is not XML: <adf> was expected near line ${line}`;
  }
  const cause = message.split(/ \(line | for element|: /, 1)[0];
  return `the XML is not well formed near line ${line}: ${cause}`;
}

function convert(
  from: XmlElement,
  depth: number,
  rootPrefix = from.name.slice(0, from.name.indexOf(':') + 1),
): Element {
  if (depth > MAX_DEPTH) throw new RangeError('Too deep');
  const name = from.name.startsWith(rootPrefix) ? from.name.slice(rootPrefix.length) : from.name;
  const to = element(name.toLowerCase());
  for (const [key, value] of Object.entries(from.attributes)) {
    if (value.trim() && !/^xmlns(:|$)/.test(key)) to.attributes.set(key.toLowerCase(), tidy(value));
  }
  const isProse = to.name === 'comments' && from.children.some(isProseNode);
  for (const node of from.children) {
    if (isProse || node instanceof XmlText) to.text += prose(node);
    else if (node instanceof XmlElement) to.children.push(convert(node, depth + 1, rootPrefix));
  }
  to.text = tidy(to.text);
  return to;
}

function isProseNode(node: unknown): boolean {
  if (node instanceof XmlElement) return LINE_TAG.test(node.name);
  return node instanceof XmlText && node.text.trim() !== '';
}

/** The words of a comment in which HTML was left unescaped. */
function prose(node: unknown): string {
  if (node instanceof XmlText) return node.text;
  if (!(node instanceof XmlElement)) return '';
  return node.children.map(prose).join('') + (LINE_TAG.test(node.name) ? '\n' : '');
}
