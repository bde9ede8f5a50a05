// A fleet service desk on Koa. It books each dispatched service request, and says so in an envelope.
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { AgentCard, Message } from '@a2a-js/sdk';
import {
  AgentEvent,
  type AgentExecutor,
  DefaultRequestHandler,
  InMemoryTaskStore,
} from '@a2a-js/sdk/server';
import { deliveryOf, envelopeMessage, withAcp } from '@acp-gate/a2a';
import { createGate, type Gate } from '@acp-gate/core';
import { acp, localCaller } from '@acp-gate/koa';
import { a2a } from '@acp-gate/koa/a2a';
import Koa from 'koa';

const cardAt = (url: string) =>
  AgentCard.fromJSON({
    name: 'Example Motors fleet desk',
    description: 'Books service for fleet vehicles.',
    version: '1.0.0',
    supportedInterfaces: [
      { url: `${url}/a2a`, protocolBinding: 'JSONRPC', protocolVersion: '1.0' },
      { url: `${url}/a2a`, protocolBinding: 'JSONRPC', protocolVersion: '0.3' },
    ],
    capabilities: { streaming: true },
    defaultInputModes: ['application/json'],
    defaultOutputModes: ['application/json', 'text/plain'],
    skills: [{ id: 'service', name: 'Service', description: 'Books a bay.', tags: ['fleet'] }],
  });

const executor: AgentExecutor = {
  async execute(request, bus) {
    const { contextId } = request;
    const delivery = deliveryOf(request);
    const state = await delivery?.transaction.snapshot();

    if (delivery && state?.service_request?.stage === 'dispatched') {
      const booking = await delivery.reply({
        service_request: { stage: 'scheduled' },
        events: [{ type: 'service_scheduled', timestamp: new Date().toISOString() }],
      });
      bus.publish(AgentEvent.message(envelopeMessage(booking, { contextId })));
    } else {
      const parts = [{ text: 'There is nothing to book. Send a dispatched service request.' }];
      const reply = { messageId: crypto.randomUUID(), contextId, role: 'ROLE_AGENT', parts };
      bus.publish(AgentEvent.message(Message.fromJSON(reply)));
    }
    bus.finished();
  },
  async cancelTask() {},
};

/** Starts the desk on loopback. Port 0 takes any free one. */
export async function startFleetDesk(
  gate: Gate,
  port: number,
): Promise<{ url: string; server: Server }> {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const app = new Koa();
  app.use(acp(gate, { identify: localCaller }));
  app.use(
    a2a(
      new DefaultRequestHandler(...withAcp(gate, cardAt(url), new InMemoryTaskStore(), executor)),
    ),
  );
  server.on('request', app.callback());
  return { url, server };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { url } = await startFleetDesk(createGate(), Number(process.env.PORT ?? 4101));
  console.log(`The fleet desk is at ${url}/a2a`);
}
