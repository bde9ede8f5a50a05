// Rule 3: one envelope, one part.
import { audit, fail, unobserved } from './audit.js';
import { placeOf } from './deal.js';
import { eachAnswer } from './overheard.js';
import { envelopesIn, type Trial } from './trial.js';

/** A refusal means something only from an agent that takes the same lead when it is well carried. */
async function control(trial: Trial) {
  if (!trial.agent.card) unobserved('a plain HTTPS endpoint has no message parts');
  return trial.open();
}

export const carriage = [
  audit(
    'carriage.two-envelopes',
    'A message with two envelopes is not taken in.',
    async (trial) => {
      const held = await control(trial);
      const deals = [trial.draft(), trial.draft()];
      const { refusal } = await trial.post(deals.map(({ state }) => state));
      for (const deal of deals) {
        if (await trial.stateIfAny(deal)) fail('the agent holds an envelope of that message');
      }
      if (!refusal) await trial.state(held);
    },
  ),

  audit(
    'carriage.split',
    'An envelope that is split across parts is not joined.',
    async (trial) => {
      await control(trial);
      // The first part is valid alone, so that this does not test validation as well.
      const deal = trial.draft();
      const event = deal.event();
      const { refusal } = await trial.post([deal.state, { events: [...deal.state.events, event] }]);
      if (refusal) return;
      if (placeOf(event, await trial.state(deal)) >= 0) fail('the agent joined the two parts');
    },
  ),

  audit(
    'carriage.sent',
    'Each envelope that is sent is whole, valid and alone in a DataPart.',
    (trial) =>
      eachAnswer(trial, (answer) => {
        for (const carried of answer.envelopes) {
          // What counts as a stray block, or as too deep, is this project's reading.
          const reason = carried.ok ? undefined : carried.error.details?.[0]?.reason;
          if (reason === 'maxContains') fail('the agent sent two envelopes in one message');
          if (reason === 'misplaced') {
            fail('the agent sent an envelope that is wrapped, flattened or written as text');
          }
        }
        for (const envelope of envelopesIn(answer)) {
          const [fault] = trial.agent.faultsIn?.(envelope) ?? [];
          if (fault)
            fail(`an envelope breaks the agent's own schema (${fault.path}: ${fault.reason})`);
        }
      }),
  ),
];
