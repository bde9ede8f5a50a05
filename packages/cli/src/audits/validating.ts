// Rule 4: validating.
import type { Envelope } from '@acp-gate/core';
import { audit, fail, unobserved } from './audit.js';
import { placeOf } from './deal.js';
import type { Trial } from './trial.js';

const FAULTS: Record<string, (envelope: Envelope) => unknown> = {
  'a number as source': (it) => ({ ...it, source: 7 }),
  'a number as dealership': (it) => ({ ...it, dealership: 7 }),
  'a number as generated_at': (it) => ({ ...it, acp: { ...it.acp, generated_at: 7 } }),
  'a last event that is a number': (it) => ({ ...it, events: [...(it.events ?? []), 7] }),
};

/** The faults that the agent's own schema rejects. With no schema, no acceptance can be blamed. */
function faultsFor(trial: Trial) {
  const { faultsIn } = trial.agent;
  const { state } = trial.draft();
  const faults = Object.entries(FAULTS)
    .filter(([, spoil]) => faultsIn?.(spoil(state)).length !== 0)
    .map(([name, spoil]) => ({ name, spoil, blame: faultsIn ? fail : unobserved }));
  return faults.length > 0
    ? faults
    : unobserved("the agent's schema allows every fault that is tried");
}

export const validating = [
  audit(
    'validating.rejects',
    'An envelope that breaks the declared schema is rejected.',
    async (trial) => {
      const held = await trial.open();
      for (const { name, spoil, blame } of faultsFor(trial)) {
        trial.exchanges = [];
        const deal = trial.draft();
        if ((await trial.post([spoil(deal.state)])).refusal) continue;
        // It may have said no in words. Only its state tells.
        if (await trial.stateIfAny(deal)) blame(`the agent holds a snapshot with ${name}`);
        await trial.state(held);
      }
    },
  ),

  audit('validating.error', 'The rejection is an ACP error object.', async (trial) => {
    await trial.open();
    for (const { name, spoil, blame } of faultsFor(trial)) {
      trial.exchanges = [];
      const { refusal } = await trial.post([spoil(trial.draft().state)]);
      if (refusal?.answered && refusal.code !== 'ACP_PEER_INVALID') continue;
      const verdict = trial.agent.card ? blame : unobserved;
      verdict(`a snapshot with ${name} got ${refusal ? `none: ${refusal.message}` : 'no error'}`);
    }
  }),

  audit('validating.whole', 'Nothing of an invalid envelope is taken in.', async (trial) => {
    const deal = await trial.open();
    for (const { name, spoil, blame } of faultsFor(trial)) {
      trial.exchanges = [];
      const { envelope, event } = deal.next(trial.kind);
      if (trial.agent.faultsIn?.(spoil(envelope)).length === 0) continue;
      await trial.post([spoil(envelope)]);
      if (placeOf(event, await trial.state(deal)) >= 0) {
        blame(`the agent holds the event of an envelope with ${name}`);
      }
    }
  }),
];
