// A plain A2A agent that advises how to follow up a lead. It knows only what it is delivered.
import { randomUUID } from 'node:crypto';
import { AgentCard, Message } from '@a2a-js/sdk';
import {
  AgentEvent,
  type AgentExecutor,
  DefaultRequestHandler,
  InMemoryTaskStore,
} from '@a2a-js/sdk/server';
import { agentCardHandler, jsonRpcHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import express from 'express';
import { listen } from './listen.js';

const CHANNELS = ['email', 'sms', 'phone'] as const;
type Channel = (typeof CHANNELS)[number];

export interface Briefing {
  user: { roles: readonly string[]; max_discount_usd: number };
  consent: Record<Channel, boolean>;
  conversion?: Record<Channel, number> | undefined;
  activity?: { runs: readonly string[] } | undefined;
}

function advise({ user, consent, conversion, activity }: Briefing): string {
  if (!user.roles.includes('sales')) return 'Hand this lead to sales.';
  const [channel] = CHANNELS.filter((each) => consent[each]).sort(
    (a, b) => (conversion?.[b] ?? 0) - (conversion?.[a] ?? 0),
  );
  if (!channel) return 'Do not contact this customer.';
  const pending = activity?.runs.length ? ` Under way: ${activity.runs.join(', ')}.` : '';
  return `Follow up by ${channel}, with up to $${user.max_discount_usd} off.${pending}`;
}

const executor: AgentExecutor = {
  async execute({ userMessage, contextId }, bus) {
    const content = userMessage.parts[0]?.content;
    const text = content?.$case === 'data' ? advise(content.value.data) : 'Send an assembly.';
    const reply = { messageId: randomUUID(), contextId, role: 'ROLE_AGENT', parts: [{ text }] };
    bus.publish(AgentEvent.message(Message.fromJSON(reply)));
    bus.finished();
  },
  // It answers at once, so there is never a task to cancel.
  async cancelTask() {},
};

export async function startAgent(signal: AbortSignal): Promise<string> {
  const app = express();
  const url = await listen(app, signal);
  const card = AgentCard.fromJSON({
    name: 'Follow-up adviser',
    description: 'Advises how to follow up a lead',
    version: '1.0.0',
    supportedInterfaces: [
      { url: `${url}/a2a`, protocolBinding: 'JSONRPC', protocolVersion: '1.0' },
    ],
    capabilities: {},
    defaultInputModes: ['application/json'],
    defaultOutputModes: ['text/plain'],
  });
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
  app.use('/.well-known/agent-card.json', agentCardHandler({ agentCardProvider: requestHandler }));
  app.use('/a2a', jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));
  return url;
}
