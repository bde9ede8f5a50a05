// Carries a document to a peer, over A2A or plain HTTPS. It knows nothing of the gate.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AgentCard, Message, type Task, TaskState } from '@a2a-js/sdk';
import {
  Client,
  JsonRpcTransportFactory,
  RestTransportFactory,
  ServiceParameters,
  withA2AExtensions,
} from '@a2a-js/sdk/client';
import { EXTENSION_URI } from '@acp-gate/core';
import { type Answer, answerInBody, answerInResult } from './answer.js';
import { failure, PeerError } from './errors.js';
import { type Attempt, shown } from './link.js';
import { failureOf, succeeded } from './status.js';

export interface Endpoint {
  url: string;
  binding: string;
  /** The version of A2A. */
  version: string;
  tenant: string;
  /** The caller named another of the card's endpoints. */
  unnamed?: boolean;
}

export interface Wire {
  readonly transport: 'a2a' | 'https';
  readonly url: URL;
  /** Throws a `PeerError` unless the peer took the document. `beside` are further DataParts. */
  post(attempt: Attempt, document: unknown, ...beside: unknown[]): Promise<Answer>;
}

const FACTORIES = { JSONRPC: JsonRpcTransportFactory, 'HTTP+JSON': RestTransportFactory };
export const BINDINGS = Object.keys(FACTORIES);

const JSON_RPC_INTERNAL_ERROR = -32603;
const POLL_MS = { first: 50, longest: 2000 };

export const httpsWire = (url: URL): Wire => ({
  transport: 'https',
  url,
  async post(attempt, document) {
    const headers = { 'Content-Type': 'application/json', Accept: 'application/json' };
    const body = JSON.stringify(document);
    const reply = await attempt.request(url, { method: 'POST', headers, body });
    if (!succeeded(reply)) throw failureOf(reply);
    return answerInBody(reply);
  },
});

export function a2aWire({ url, binding, version, tenant }: Endpoint): Wire {
  const address = new URL(url);
  // The SDK appends its paths to this text, so the query is put back afterwards.
  const base = shown(address);
  const card = AgentCard.fromJSON({
    supportedInterfaces: [{ url: base, protocolBinding: binding, protocolVersion: version }],
  });
  const Factory = FACTORIES[binding as keyof typeof FACTORIES];
  const options = { serviceParameters: ServiceParameters.create(withA2AExtensions(EXTENSION_URI)) };
  // History would only bring our own envelope back.
  const historyLength = 0;

  async function call(attempt: Attempt, documents: unknown[]): Promise<Message | Task> {
    const fetchImpl: typeof fetch = async (given, { method, headers, body } = {}) => {
      const target = new URL(`${given}`);
      target.search = [address.search, target.search]
        .map((it) => it.slice(1))
        .filter(Boolean)
        .join('&');
      const reply = await attempt.request(target, { method, headers, body });
      if (!succeeded(reply)) throw failureOf(reply);
      return new Response(reply.text);
    };
    const factory = new Factory({ fetchImpl, legacyCompat: { enabled: true } });
    const client = new Client(await factory.create(base, card), card);
    const message = Message.fromJSON({
      messageId: randomUUID(),
      role: 'ROLE_USER',
      parts: documents.map((data) => ({ data })),
      extensions: [EXTENSION_URI],
    });
    const configuration = {
      acceptedOutputModes: [],
      taskPushNotificationConfig: undefined,
      returnImmediately: false,
      historyLength,
    };
    const request = { tenant, message, configuration, metadata: undefined };

    let result = await client.sendMessage(request, options);
    // A task that is still running may yet refuse the envelope.
    for (let ms = POLL_MS.first; isRunning(result); ms = Math.min(ms * 2, POLL_MS.longest)) {
      await sleep(ms, undefined, { signal: attempt.signal });
      result = await client.getTask({ tenant, id: (result as Task).id, historyLength }, options);
    }
    return result;
  }

  return {
    transport: 'a2a',
    url: address,
    post: (attempt, ...documents) =>
      call(attempt, documents).then(answerInResult, (error) => {
        throw error instanceof PeerError ? error : faultOf(error, address);
      }),
  };
}

const isRunning = (result: Message | Task): boolean =>
  'status' in result &&
  (result.status?.state === TaskState.TASK_STATE_SUBMITTED ||
    result.status?.state === TaskState.TASK_STATE_WORKING);

/** The SDK's errors quote the peer, who may quote a person. Only the code is passed on. */
function faultOf(error: unknown, url: URL): PeerError {
  const { envelopeCode } = Object(error);
  if (typeof envelopeCode !== 'number') {
    return failure('ACP_PEER_INVALID', `the answer from ${shown(url)} is not an A2A response`);
  }
  return failure(
    envelopeCode === JSON_RPC_INTERNAL_ERROR ? 'ACP_UNAVAILABLE' : 'ACP_PEER_INVALID',
    `${shown(url)} answered JSON-RPC error ${envelopeCode}`,
  );
}
