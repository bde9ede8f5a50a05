// Lets a filter see a response before the caller does. Events and downloads are not held back.
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { StringDecoder } from 'node:string_decoder';
import { JSON_TYPE } from './body.js';
import { inflate, isEncoded } from './encoding.js';

/** Undefined leaves the text as it is, at no cost. A promise may give its replacement. */
export type Revision = Promise<string | undefined> | undefined;

export interface Filter {
  /** A response that opens like JSON is held whatever its type, and not taken for a download. */
  readonly anyType?: boolean;
  /** A whole response, whose status and headers can still be changed. */
  body(text: string): Revision;
  /** One server-sent event, with its blank line. */
  event?(text: string): Revision;
  /** The end of a response that was streamed. */
  end?(): Promise<void> | undefined;
}

type Method = (...args: unknown[]) => unknown;
type Methods = Record<'writeHead' | 'flushHeaders' | 'write' | 'end', Method> & { flush?(): void };

/** Splits after each blank line. */
const EVENT_END = /(?<=\n\r?\n)/;

const toBuffer = (chunk: unknown, encoding: unknown): Buffer =>
  typeof chunk === 'string'
    ? Buffer.from(chunk, typeof encoding === 'string' ? (encoding as BufferEncoding) : 'utf8')
    : Buffer.isBuffer(chunk)
      ? chunk
      : Buffer.from(chunk instanceof Uint8Array ? chunk : []);

const callbackIn = (args: unknown[]) => args.find((arg) => typeof arg === 'function') as Method;

export function intercept(res: ServerResponse, filter: Filter): void {
  const methods = res as unknown as Methods;
  const { writeHead, flushHeaders, write, end } = methods;
  const held: Buffer[] = [];
  /** Until the response is `released`, nothing has gone out, not even its headers. */
  let released = false;
  let ended = false;
  let events: { decoder: StringDecoder; rest: string } | undefined;
  /** Writes that wait for the filter, in order. */
  let queue: Promise<unknown> | undefined;

  const type = () => String(res.getHeader('content-type') ?? '');
  const encoding = () => res.getHeader('content-encoding');

  function opensStream(): boolean {
    if (released) return true;
    if (!type().startsWith('text/event-stream')) return false;
    released = true;
    // Where events can hold envelopes, the gate has asked for them plain. These are the host's own.
    if (isEncoded(encoding())) return true;
    res.removeHeader('content-length');
    events = { decoder: new StringDecoder(), rest: '' };
    return true;
  }

  const isDownload = (first: Buffer): boolean =>
    type() !== '' &&
    !JSON_TYPE.test(type()) &&
    res.statusCode < 400 &&
    !(filter.anyType && /^\s*($|[[{])/.test(first.toString('latin1', 0, 1024)));

  function enqueue(step: () => unknown): void {
    const last = (queue ?? Promise.resolve())
      .then(step)
      .catch((error) => res.destroy(error))
      .then(() => {
        if (queue === last) queue = undefined;
      });
    queue = last;
  }

  function sendEvent(text: string): unknown {
    const send = (revised = text) => {
      const ready = write.call(res, revised);
      methods.flush?.(); // Compression would keep the event.
      return ready;
    };
    const revision = queue ? undefined : filter.event?.(text);
    if (!queue && !revision) return send();
    enqueue(async () => send(await (revision ?? filter.event?.(text))));
    return true;
  }

  function sendEvents(bytes: Buffer, last: boolean): boolean {
    if (!events) return true;
    const texts = (events.rest + events.decoder.write(bytes)).split(EVENT_END);
    events.rest = last || /\n\r?\n$/.test(texts.at(-1) ?? '') ? '' : (texts.pop() ?? '');
    return texts.filter(Boolean).map(sendEvent).every(Boolean);
  }

  function sendBody(bytes: Buffer, callback: Method): void {
    const send = (revised?: string) => {
      released = true;
      if (revised !== undefined) {
        res.removeHeader('content-encoding');
        res.removeHeader('transfer-encoding');
        res.setHeader('Content-Length', Buffer.byteLength(revised));
      }
      end.call(res, revised ?? bytes, callback);
    };
    const revision = isEncoded(encoding())
      ? inflate(bytes, encoding()).then((plain) => filter.body(plain.toString()))
      : filter.body(bytes.toString());
    if (!revision) {
      send();
      return;
    }

    // The host has answered, and its framework must not answer again while the filter works.
    Object.defineProperty(res, 'headersSent', { value: true, configurable: true });
    enqueue(async () => {
      const revised = await revision;
      Reflect.deleteProperty(res, 'headersSent');
      send(revised);
    });
  }

  // V8 puts a function that is assigned to a property in its old heap, and the request follows it.
  Object.assign(methods, {
    writeHead(...args) {
      if (released) return writeHead.apply(res, args);
      res.statusCode = args[0] as number;
      if (typeof args[1] === 'string') res.statusMessage = args[1];
      setHeaders(res, args.find((arg) => typeof arg === 'object') as OutgoingHttpHeaders);
      return opensStream() ? writeHead.call(res, res.statusCode) : res;
    },

    flushHeaders: () => opensStream() && flushHeaders.call(res),

    write(...args) {
      // On HTTP/2, `end` writes its own chunk through here.
      if (ended) return released && !events && write.apply(res, args);
      const bytes = toBuffer(args[0], args[1]);
      if (!opensStream() && held.length === 0 && isDownload(bytes)) released = true;
      if (released && !events) return write.apply(res, args);

      if (!released) held.push(bytes);
      const callback = callbackIn(args);
      if (callback) process.nextTick(callback);
      return sendEvents(bytes, false);
    },

    end(...args) {
      if (ended) return res;
      ended = true;
      const bytes = toBuffer(args[0], args[1]);
      if (!opensStream()) {
        sendBody(held.length > 0 ? Buffer.concat([...held, bytes]) : bytes, callbackIn(args));
        return res;
      }
      sendEvents(bytes, true);
      enqueue(async () => {
        await filter.end?.();
        end.apply(res, events ? [callbackIn(args)] : args);
      });
      return res;
    },
  } satisfies Methods);
}

/** `writeHead` takes its headers as an object, or as a list of names and values. */
function setHeaders(res: ServerResponse, headers: OutgoingHttpHeaders | unknown[] | null = null) {
  if (Array.isArray(headers)) {
    const list = headers.every(Array.isArray) ? headers.flat() : headers;
    for (let at = 0; at < list.length; at += 2)
      res.appendHeader(`${list[at]}`, list[at + 1] as string);
    return;
  }
  for (const [name, value] of Object.entries(headers ?? {})) {
    if (value !== undefined) res.setHeader(name, value);
  }
}
