// Real clients for every wire. Each sends parts, as `{ text }` or `{ data }`, and gives what came back.
import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { request as secureRequest } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { Message, parseSseStream, SendMessageRequest, StreamResponse, Task } from '@a2a-js/sdk';
import { ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from '@a2a-js/sdk/client';
import { GrpcTransportFactory } from '@a2a-js/sdk/client/grpc';
import { EXTENSION_URI } from '@acp-gate/core';
import * as legacy from 'a2a-sdk-0.3/client';

const headersOf = (party) => (party ? { 'x-party': party } : {});

/** The last message among the results of a call, or the status of its task. */
function answerOf(results) {
  const last = results.at(-1);
  const status = last.status ?? last.task?.status ?? last.statusUpdate?.status;
  const { parts = [], metadata } = status?.message ?? last.message ?? last;
  return {
    data: parts.find((part) => part.data)?.data,
    text: parts.find((part) => part.text)?.text,
    receipt: metadata?.[EXTENSION_URI],
    state: status?.state,
    all: JSON.stringify(results),
  };
}

async function collect(stream, toJson = (event) => event) {
  const events = [];
  for await (const event of stream) events.push(toJson(event));
  return events;
}

const current = (Transport) => async (url, streaming) => {
  const client = await new ClientFactory({ transports: [new Transport()] }).createFromUrl(url);
  return async (parts, party) => {
    const params = SendMessageRequest.fromJSON({ message: userMessage(parts) });
    const options = { serviceParameters: headersOf(party) };
    if (streaming)
      return answerOf(
        await collect(client.sendMessageStream(params, options), StreamResponse.toJSON),
      );
    const result = await client.sendMessage(params, options);
    return answerOf([('status' in result ? Task : Message).toJSON(result)]);
  };
};

const older = (Transport) => async (url, streaming) => {
  const client = await new legacy.ClientFactory({ transports: [new Transport()] }).createFromUrl(
    url,
  );
  return async (parts, party) => {
    const params = { message: legacyMessage(parts), configuration: { blocking: true } };
    const options = { serviceParameters: headersOf(party) };
    if (streaming) return answerOf(await collect(client.sendMessageStream(params, options)));
    return answerOf([await client.sendMessage(params, options)]);
  };
};

const https = async (url) => async (parts, party) => {
  const body = parts.length === 1 ? parts[0].data : parts.map((part) => part.data);
  const { status, json, text } = await post(`${url}/leads`, body, headersOf(party));
  if (status === 401) throw new Error(text);
  const isReceipt = 'duplicate' in json;
  return {
    status,
    data: isReceipt ? undefined : json,
    receipt: isReceipt ? json : undefined,
    all: text,
  };
};

export const WIRES = {
  '1.0 JSON-RPC': current(JsonRpcTransportFactory),
  '1.0 HTTP+JSON': current(RestTransportFactory),
  gRPC: current(GrpcTransportFactory),
  '0.3 JSON-RPC': older(legacy.JsonRpcTransportFactory),
  '0.3 HTTP+JSON': older(legacy.RestTransportFactory),
  HTTPS: https,
};

export const userMessage = (parts, more = {}) => ({
  messageId: randomUUID(),
  role: 'ROLE_USER',
  parts,
  ...more,
});

export const legacyMessage = (parts) => ({
  kind: 'message',
  messageId: randomUUID(),
  role: 'user',
  parts: parts.map((part) => ({ kind: 'text' in part ? 'text' : 'data', ...part })),
});

export const rpcBody = (method, params) => ({ jsonrpc: '2.0', id: 7, method, params });

export const V1 = { 'a2a-version': '1.0', 'x-party': 'buyer' };

/** A request exactly as written: `fetch` would mend some of the spellings under test. */
export function post(url, body, headers = {}, options = {}) {
  const bytes = Buffer.isBuffer(body) || typeof body === 'string' ? body : JSON.stringify(body);
  const all = {
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(bytes ?? ''),
    ...headers,
  };
  for (const name in all) if (all[name] === undefined) delete all[name];
  return new Promise((resolve, reject) => {
    const open = url.startsWith('https') ? secureRequest : request;
    open(url, { method: 'POST', headers: all, ...options }, (res) => {
      buffer(res)
        .then((raw) => {
          const text = raw.toString();
          const isJson =
            text && /json/.test(res.headers['content-type']) && !res.headers['content-encoding'];
          resolve({
            status: res.statusCode,
            headers: res.headers,
            raw,
            text,
            json: isJson ? JSON.parse(text) : undefined,
          });
        })
        .catch(reject);
    })
      .on('error', reject)
      .end(bytes);
  });
}

export const get = (url, headers = {}, options = {}) =>
  post(
    url,
    undefined,
    { 'content-type': undefined, 'content-length': undefined, ...headers },
    { method: 'GET', ...options },
  );

/** A 1.0 JSON-RPC call. Gives its result, or its error. */
export async function rpc(url, method, params, party = 'buyer') {
  const { json } = await post(`${url}/a2a`, rpcBody(method, params), { ...V1, 'x-party': party });
  return json.result ?? json;
}

/** A 1.0 JSON-RPC stream, read one event at a time. */
export async function openStream(url, method, params, party = 'buyer') {
  const abort = new AbortController();
  const response = await fetch(`${url}/a2a`, {
    method: 'POST',
    headers: { ...V1, 'x-party': party, 'content-type': 'application/json' },
    body: JSON.stringify(rpcBody(method, params)),
    signal: abort.signal,
  });
  const events = parseSseStream(response);
  const resultOf = ({ data }) => JSON.parse(data).result;
  return {
    next: async () => resultOf((await events.next()).value),
    rest: () => collect(events, resultOf),
    leave: () => abort.abort(),
  };
}
