// Finds the JSON in a request, under any label that a body parser could read it by.

import type { IncomingMessage } from 'node:http';
import iconv from 'iconv-lite';
import { invalidCarriage } from '../carriage/inbound.js';
import { flawOf, parseJson } from '../carriage/parse.js';
import { findStray } from '../carriage/stray.js';
import { isObject } from '../json.js';
import { accept, type Result, refuse } from '../result.js';
import { inflate, isEncoded } from './encoding.js';
import { hasBody, peek, unheard } from './peek.js';

export const JSON_TYPE = /^[^;]*[/+]json\s*(;|$)/i;
const FORM_TYPE = /^application\/x-www-form-urlencoded/i;
const CHARSET = /charset\s*=\s*("(?:\\.|[^"\\])*"|[^;]*)/gi;
const EXTENDS_ASCII = /^"?(utf-?8|us-ascii|iso-8859-\d+|windows-125\d)"?$/i;

/** An object, an array, or a string that holds an object, after a byte order mark or blanks. */
const OPENS_JSON = /^[\s\xef\xbb\xbf]*($|[{[]|"\s*($|[{\\]))/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON never holds them, most files do.
const BINARY = /[\x00-\x08\x0e-\x1f]/;

/** How much of a body is looked at to tell whether it may be JSON. */
const HEAD_BYTES = 64 * 1024;

/** A form field that a parser would make into an `acp` block, such as `acp[envelope_id]`. */
const ACP_FIELD = /(^|[[.])acp\]?[[.]/;

const IN_A_FORM = invalidCarriage('Send an envelope as JSON, not as a form.', '', 'type');

const tooLarge = (maxBytes: number) =>
  refuse('ACP_LIMIT_EXCEEDED', `The body is larger than ${maxBytes} bytes.`, [
    { path: '', reason: 'maxBytes' },
  ]);

// A parser that skips a request leaves `{}` in Express 4 and in Koa.
const isBlank = (parsed: unknown) =>
  parsed === undefined ||
  (isObject(parsed) && !Buffer.isBuffer(parsed) && Object.keys(parsed).length === 0);

/** The body's value, or undefined if it is not JSON. `parsed` is what a parser in front has left. */
export async function readBody(
  req: IncomingMessage,
  parsed: unknown,
  maxBytes: number,
): Promise<Result<unknown>> {
  const { 'content-type': type = '', 'content-encoding': encoding } = req.headers;
  const [charset = 'utf-8', rival] = Array.from(type.matchAll(CHARSET), (match) => match[1]);
  if (rival !== undefined)
    return invalidCarriage('Content-Type names two charsets.', '', 'charset');

  const form = FORM_TYPE.test(type);
  const oversized = Number(req.headers['content-length']) > maxBytes;
  if (req.readableEnded || !isBlank(parsed)) {
    const read = valueOfParsed(parsed, charset, form);
    // The host has allowed this size itself, so the gate's limit binds envelopes alone.
    return oversized && read.ok && findStray(read.value) ? tooLarge(maxBytes) : read;
  }
  if (!hasBody(req)) return accept(undefined);

  const declared = form || JSON_TYPE.test(type);
  if (declared && oversized) return tooLarge(maxBytes);
  const opaque = isEncoded(encoding) || !EXTENDS_ASCII.test(charset);
  const wanted = (head: Buffer) => mayBeJson(head, charset);

  return unheard(req, async () => {
    const raw = await peek(req, maxBytes, (head) => declared || opaque || wanted(head));
    if (!raw) return accept(undefined);
    const bytes = isEncoded(encoding) ? await inflate(raw, encoding, maxBytes) : raw;
    if (raw.length <= maxBytes && bytes.length <= maxBytes) return valueIn(bytes, charset, form);
    return declared || [raw, bytes].some(wanted) ? tooLarge(maxBytes) : accept(undefined);
  });
}

function valueOfParsed(parsed: unknown, charset: string, form: boolean): Result<unknown> {
  if (Buffer.isBuffer(parsed)) return valueIn(parsed, charset, form);
  if (typeof parsed === 'string') return accept(parse(parsed));
  return form && findStray(parsed) ? IN_A_FORM : accept(parsed);
}

/** What is labelled a form may be JSON: that is curl's default label. */
function valueIn(bytes: Buffer, charset: string, form: boolean): Result<unknown> {
  const value = decode(bytes, charset);
  if (!form || findStray(value)) return accept(value);
  const names = [...new URLSearchParams(bytes.toString()).keys()];
  return names.some((name) => ACP_FIELD.test(name)) ? IN_A_FORM : accept(value);
}

/** Whether a body that begins so can be one JSON text, whether or not its charset is heeded. */
function mayBeJson(bytes: Buffer, charset: string): boolean {
  const head = bytes.subarray(0, HEAD_BYTES);
  const readings = [head.toString('latin1')];
  if (!EXTENDS_ASCII.test(charset) && iconv.encodingExists(charset)) {
    readings.push(iconv.getDecoder(charset).write(head));
  }
  return readings.some(
    (text) => OPENS_JSON.test(text) && !BINARY.test(text) && flawOf(text) !== 'sequel',
  );
}

function decode(bytes: Buffer, charset: string): unknown {
  const plain = parse(bytes.toString());
  if (/^"?utf-?8"?$/i.test(charset) || !iconv.encodingExists(charset)) return plain;
  // Some parsers heed the charset and some do not. The reading that holds an envelope counts.
  const labelled = parse(iconv.decode(bytes, charset));
  return labelled === undefined || (findStray(plain) && !findStray(labelled)) ? plain : labelled;
}

function parse(text: string): unknown {
  const value = parseJson(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text);
  // The SDK parses a body that is a string once more.
  return typeof value === 'string' ? parseJson(value) : value;
}
