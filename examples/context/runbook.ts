// The assembler: from a request to a plan, from the plan to context, from context to the agent.
import { randomUUID } from 'node:crypto';
import { SendMessageRequest } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import { type ContextRecord, createAssembler, createReceiver } from '@acp-gate/context';
import type { Gate } from '@acp-gate/core';
import { type Briefing, startAgent } from './agent.js';
import { APP_ID, startProviders } from './providers.js';

export async function startRunbook(
  gate: Gate,
  record: (record: ContextRecord) => unknown,
  signal: AbortSignal,
) {
  const providers = await startProviders(gate, signal);
  const agent = await new ClientFactory().createFromUrl(await startAgent(signal));

  return createAssembler({
    receiver: createReceiver({ appId: APP_ID, providers, record }),
    plan: ({ user, transaction }: { user: string; transaction: string }) => ({
      user: { provider: 'identity-service', type: 'user_entitlements', scope: user },
      consent: { provider: 'governance-server', type: 'consent_status', scope: transaction },
      conversion: {
        provider: 'analytics-service',
        type: 'conversion_results',
        scope: 'used-cars',
        optional: true,
      },
      activity: {
        provider: 'runbook-service',
        type: 'active_runs',
        scope: transaction,
        optional: true,
      },
    }),
    async deliver(assembly) {
      const parts = [{ data: assembly satisfies { data: Briefing } }];
      const message = { messageId: randomUUID(), role: 'ROLE_USER', parts };
      const reply = await agent.sendMessage(SendMessageRequest.fromJSON({ message }));
      const content = 'parts' in reply ? reply.parts[0]?.content : undefined;
      if (content?.$case !== 'text') throw new Error('The agent gave no advice');
      return content.value;
    },
  });
}
