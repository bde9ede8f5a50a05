// The documents that the benchmarks send. Each lead has its own ids and its own person.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Request } from './load.js';

export interface Document {
  text: string;
  id: string;
  ref: string;
}

const sample = JSON.parse(
  readFileSync(new URL('../../examples/lead-snapshot.json', import.meta.url), 'utf8'),
);
const AREA_CODES = [212, 213, 305, 312, 404, 415, 503, 617, 702, 713];
let serial = 0;

// In the binding's form: the time in seconds, then something random.
const newId = () => `acp_${Math.floor(Date.now() / 1000)}_${randomUUID().slice(-12)}${++serial}`;

const event = (n: number) => ({
  event_type: 'PAGE_VIEWED',
  timestamp: sample.acp.generated_at,
  data: { page: `/inventory/used/${n}`, seconds: n % 90 },
});

/** Gives a maker of leads: the 2 kB sample, with some more events. */
export function leads(moreEvents = 0): () => Document {
  const events = [...sample.events, ...Array.from({ length: moreEvents }, (_, n) => event(n))];
  const [start, afterId, afterEmail, afterPhone, end] = JSON.stringify({ ...sample, events }).split(
    /acp_1707899000_a1b2|zoe@example\.com|\+13125550142|example-motors:txn:88213/,
  );
  return () => {
    const id = newId();
    const ref = `txn:${id}`;
    const phone = `+1${AREA_CODES[serial % 10]}${2_000_001 + ((serial * 7919) % 7_900_000)}`;
    return {
      id,
      ref,
      text: `${start}${id}${afterId}${id}@example.com${afterEmail}${phone}${afterPhone}${ref}${end}`,
    };
  };
}

export const leadsOfSize = (bytes: number) =>
  leads(Math.round(bytes / (JSON.stringify(event(10_000)).length + 1)));

export function deltaOn({ id: parent_envelope_id, ref }: Document): Document {
  const id = newId();
  const acp = { ...sample.acp, envelope_id: id, parent_envelope_id };
  const changes = { transaction: { stage: `stage ${serial}` }, events: [event(serial)] };
  return { id, ref, text: JSON.stringify({ acp, source: sample.source, ...changes }) };
}

export const stateRequestFor = ({ ref }: Document): Document => ({
  id: ref,
  ref,
  text: JSON.stringify({ type: 'org.acpspec.a2a.state_request', transaction_ref: ref }),
});

const V1 = 'A2A-Version: 1.0\r\n';
const message = (id: string, members: string) => `{"message":{"messageId":"${id}",${members}}}`;
const call = (method: string, params: string) =>
  `{"jsonrpc":"2.0","id":1,"method":"${method}","params":${params}}`;
const v1 = ({ id, text }: Document) => message(id, `"role":"ROLE_USER","parts":[{"data":${text}}]`);

const WIRES = {
  '1.0 JSON-RPC': (document: Document) => ({
    path: '/a2a',
    headers: V1,
    body: call('SendMessage', v1(document)),
  }),
  '1.0 JSON-RPC stream': (document: Document) => ({
    path: '/a2a',
    headers: V1,
    body: call('SendStreamingMessage', v1(document)),
  }),
  '1.0 HTTP+JSON': (document: Document) => ({
    path: '/rest/message:send',
    headers: V1,
    body: v1(document),
  }),
  '0.3 JSON-RPC': ({ id, text }: Document) => ({
    path: '/a2a',
    body: call(
      'message/send',
      message(id, `"kind":"message","role":"user","parts":[{"kind":"data","data":${text}}]`),
    ),
  }),
  '0.3 HTTP+JSON': ({ id, text }: Document) => ({
    path: '/rest/v1/message:send',
    body: message(id, `"role":"ROLE_USER","content":[{"data":{"data":${text}}}]`),
  }),
  HTTPS: ({ text }: Document) => ({ path: '/leads', body: text }),
};

type Wire = keyof typeof WIRES;

export const WIRE_NAMES = Object.keys(WIRES) as Wire[];

/** No refusal quotes an id, so an answer that holds the document's own is its success. */
export const requestOf = (
  document: Document,
  wire: Wire = '1.0 JSON-RPC',
  expect = document.id,
): Request => ({
  ...WIRES[wire](document),
  expect,
});

export function textMessage(): Request {
  const id = newId();
  const params = message(
    id,
    '"role":"ROLE_USER","parts":[{"text":"Is the grey Accord still on the lot?"}]',
  );
  return { path: '/a2a', headers: V1, body: call('SendMessage', params), expect: id };
}
