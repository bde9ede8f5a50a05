import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from '@acp-gate/client';
import { EXTENSION_URI } from '@acp-gate/core';
import { acp } from '@acp-gate/express';
import express from 'express';
import { onTestFinished } from 'vitest';
import { testGate } from '../support/gates.js';

export * from '../support/envelopes.js';
export * from '../support/gates.js';

export const CARD = '/.well-known/agent-card.json';

/** An Express app on loopback that goes with the test. `build` gets the app and its address. */
export async function site(build) {
  const app = express();
  const server = createServer(app).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  await build(app, url);
  return url;
}

export const cardAt = (url, protocolBinding = 'JSONRPC', protocolVersion = '1.0') => ({
  name: 'Test dealer',
  version: '1.0.0',
  supportedInterfaces: [{ url: `${url}/a2a`, protocolBinding, protocolVersion }],
  capabilities: {},
});

export function declaring(card, more = {}) {
  const kinds = ['snapshot', 'delta'];
  const schema_url = new URL('/schema.json', card.url ?? card.supportedInterfaces[0].url).href;
  const params = { acp_version: '1.0.0', schema_url, accepts: kinds, emits: kinds, ...more };
  return { ...card, capabilities: { extensions: [{ uri: EXTENSION_URI, params }] } };
}

export const kindsOf = (documents) =>
  documents.map(({ acp }) => (!acp ? 'request' : acp.parent_envelope_id ? 'delta' : 'snapshot'));

export const byHeader = { identify: (req) => req.get('x-party') };

/**
 * A real gate behind a real server. `arrived` lists every document that reached it, `answer` is its
 * host, and each function in `mishaps` takes the place of the gate for one request.
 */
export async function dealer({ wire = [], ...options } = {}) {
  const self = { arrived: [], handled: [], mishaps: [], answer: (_delivery) => undefined };
  const onEnvelope = async (delivery) => {
    const reply = await self.answer(delivery);
    self.handled.push(delivery.envelope);
    return reply;
  };
  self.start = (more = {}) => {
    self.gate = testGate({ onEnvelope, ...options, ...more });
    self.middleware = acp(self.gate, { ...byHeader, card: cardAt(self.url, ...wire) });
  };
  self.url = await site((app) =>
    app.use(express.json({ limit: '9mb' }), (req, res, next) => {
      const gate = () => self.middleware(req, res, next);
      if (req.method !== 'POST') return gate();
      self.arrived.push(req.body.params?.message?.parts[0].data ?? req.body);
      return self.mishaps.length > 0 ? self.mishaps.shift()(req, res, gate) : gate();
    }),
  );
  self.start();
  self.find = async (ref) => (await self.gate.find({ ref }))[0];
  return self;
}

export const status =
  (code, headers = {}) =>
  (_req, res) =>
    res.status(code).set(headers).end();

/** The gate does its work, and its answer never leaves. */
export function dropReply(req, res, gate) {
  res.end = () => req.socket.destroy();
  gate();
}

/** Answers a JSON-RPC call with this result. */
export const result = (value) => (req, res) =>
  res.json({ jsonrpc: '2.0', id: req.body.id, result: value });

export const message = (...data) => ({
  messageId: 'm1',
  role: 'ROLE_AGENT',
  parts: data.map((data) => ({ data })),
});

export const reach = (url, gate, options = {}) =>
  connect(url, {
    gate,
    party: 'dealer',
    headers: { 'x-party': 'buyer' },
    retryDelayMs: 1,
    ...options,
  });

/** A buyer's gate, connected to a dealer that already holds `snapshot`. */
export async function introduced(snapshot, { ours, theirs, options } = {}) {
  const [gate, them] = [testGate(ours), await dealer(theirs)];
  const peer = await reach(them.url, gate, options);
  const sent = await peer.send(snapshot);
  if (!sent.ok) throw new Error(sent.error.code);
  them.arrived.length = 0;
  return { gate, them, peer, transaction: sent.value.transaction };
}
