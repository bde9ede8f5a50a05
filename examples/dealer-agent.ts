// An ordinary A2A agent on Express. One line, marked below, makes it speak ACP.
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
import { agentCardHandler, jsonRpcHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import { deliveryOf } from '@acp-gate/a2a';
import { createGate, type Delivery, type Gate } from '@acp-gate/core';
import { acp, localCaller } from '@acp-gate/express';
import express from 'express';

const cardAt = (url: string) =>
  AgentCard.fromJSON({
    name: 'Example Motors',
    description: 'Takes leads for a car dealership.',
    version: '1.0.0',
    supportedInterfaces: [
      { url: `${url}/a2a`, protocolBinding: 'JSONRPC', protocolVersion: '1.0' },
      { url: `${url}/a2a`, protocolBinding: 'JSONRPC', protocolVersion: '0.3' },
    ],
    capabilities: { streaming: true },
    defaultInputModes: ['text/plain', 'application/json'],
    defaultOutputModes: ['text/plain', 'application/json'],
    skills: [{ id: 'leads', name: 'Leads', description: 'Follows up on a lead.', tags: ['sales'] }],
  });

/** The dealer's business logic. */
function takeLead({ consent, kind, transaction }: Delivery): string {
  const channels = (['email', 'sms', 'phone'] as const).filter((one) => consent.mayContact(one));
  const contact =
    channels.length > 0 ? `may contact by ${channels.join(' or ')}` : 'will contact nobody';
  return `Noted the ${kind} of ${transaction.ref}. We ${contact}.`;
}

const executor: AgentExecutor = {
  async execute(request, bus) {
    const delivery = deliveryOf(request);
    const text = delivery
      ? takeLead(delivery)
      : 'Welcome to Example Motors. Which car are you interested in?';
    const { contextId } = request;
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
};

/** Starts the agent on loopback. Port 0 takes any free one. */
export async function startDealerAgent(
  gate: Gate,
  port: number,
): Promise<{ url: string; server: Server }> {
  const app = express();
  const server = createServer(app).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const requestHandler = new DefaultRequestHandler(cardAt(url), new InMemoryTaskStore(), executor);
  const userBuilder = UserBuilder.noAuthentication;
  const legacyCompat = { enabled: true };

  app.use(acp(gate, { identify: localCaller })); // The one line.
  app.use(
    '/.well-known/agent-card.json',
    agentCardHandler({ agentCardProvider: requestHandler, legacyCompat }),
  );
  // Optional: an envelope over plain HTTPS is no JSON-RPC call, so the SDK would turn it away.
  app.post('/a2a', (req, res, next) => {
    if (req.acp?.transport === 'https') res.json({ text: takeLead(req.acp) });
    else next();
  });
  app.use('/a2a', jsonRpcHandler({ requestHandler, userBuilder, legacyCompat }));
  return { url, server };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { url } = await startDealerAgent(createGate(), Number(process.env.PORT ?? 4100));
  console.log(`Example Motors is at ${url}/a2a`);
}
