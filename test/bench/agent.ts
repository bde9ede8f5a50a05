// One of the agents under test, in a process of its own: agent.ts <mounting> <store>.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { AgentCard, Message } from '@a2a-js/sdk';
import {
  AgentEvent,
  type AgentExecutor,
  DefaultRequestHandler,
  InMemoryTaskStore,
} from '@a2a-js/sdk/server';
import { agentCardHandler, jsonRpcHandler, restHandler } from '@a2a-js/sdk/server/express';
import { withAcp } from '@acp-gate/a2a';
import { createGate, type GateOptions, sqliteStore } from '@acp-gate/core';
import { acp } from '@acp-gate/express';
import { acp as koaAcp } from '@acp-gate/koa';
import { postgresStore } from '@acp-gate/postgres';
import express, { type RequestHandler } from 'express';
import Koa from 'koa';
import { gateByHand } from './by-hand.js';

const [mounting = '', store = ''] = process.argv.slice(2);
const server = createServer({ keepAliveTimeout: 0 }).listen(0, '127.0.0.1');
await once(server, 'listening');
const { port } = server.address() as AddressInfo;
const url = `http://127.0.0.1:${port}`;

const card = AgentCard.fromJSON({
  name: 'Example Motors',
  supportedInterfaces: ['1.0', '0.3'].flatMap((protocolVersion) => [
    { url: `${url}/a2a`, protocolBinding: 'JSONRPC', protocolVersion },
    { url: `${url}/rest`, protocolBinding: 'HTTP+JSON', protocolVersion },
  ]),
  capabilities: { streaming: true },
});

const identify = () => 'buyer';
const gate = (options?: GateOptions) =>
  createGate({
    store: store.startsWith('postgres') ? postgresStore(store) : sqliteStore(store),
    ...options,
  });

/** The same host in every case: it answers with the id of the envelope, or of the message. */
const host = (check?: (data: unknown) => boolean | Promise<boolean>): AgentExecutor => ({
  async execute({ userMessage: { parts, messageId }, contextId }, bus) {
    const data = parts[0]?.content?.$case === 'data' ? parts[0].content.value : undefined;
    const refused = data && check && !(await check(data));
    const text = refused ? 'Refused.' : `Noted ${data?.acp.envelope_id ?? messageId}`;
    const reply = {
      messageId: crypto.randomUUID(),
      contextId,
      role: 'ROLE_AGENT',
      parts: [{ text }],
    };
    bus.publish(AgentEvent.message(Message.fromJSON(reply)));
    bus.finished();
  },
  async cancelTask() {},
});

const plain = (executor: AgentExecutor) =>
  new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);

function onExpress(requestHandler: DefaultRequestHandler, app = express()) {
  const legacyCompat = { enabled: true };
  const userBuilder = async () => ({ isAuthenticated: true, userName: 'buyer' });
  return app
    .use('/a2a', jsonRpcHandler({ requestHandler, userBuilder, legacyCompat }))
    .use('/rest', restHandler({ requestHandler, userBuilder, legacyCompat }))
    .use(
      '/.well-known/agent-card.json',
      agentCardHandler({ agentCardProvider: requestHandler, legacyCompat }),
    );
}

const noted: RequestHandler = (req, res) => void res.json(`Noted ${req.body.acp.envelope_id}`);

const answering = (onEnvelope: GateOptions['onEnvelope']) =>
  express().use(acp(gate({ onEnvelope }), { identify, card }));

const MOUNTINGS = {
  'no gate': () => onExpress(plain(host())),
  'by hand': async () => onExpress(plain(host(await gateByHand(store)))),
  'acp(gate)': () =>
    onExpress(plain(host()), express().use(acp(gate(), { identify }))).post('/leads', noted),
  withAcp() {
    const gated = withAcp(
      gate({ schemaUrl: `${url}/schema.json` }),
      card,
      new InMemoryTaskStore(),
      host(),
    );
    return onExpress(new DefaultRequestHandler(...gated));
  },
  'onEnvelope, Express': () => answering(() => {}),
  'onEnvelope, Koa': () =>
    new Koa().use(koaAcp(gate({ onEnvelope() {} }), { identify, card })).callback(),
  replying: () => answering((delivery) => delivery.reply({ transaction: { stage: 'contacted' } })),
};

export type Mounting = keyof typeof MOUNTINGS;

server.on('request', await MOUNTINGS[mounting as Mounting]());
process.on('disconnect', () => process.exit());
process.on('message', () => {
  globalThis.gc?.();
  process.send?.(process.memoryUsage().heapUsed);
});
process.send?.(port);
