// Rule 2: honest about kinds.
import { kindOf } from '@acp-gate/core/internal';
import { audit, fail, unobserved } from './audit.js';
import { eachAnswer } from './overheard.js';
import { envelopesIn, type Trial, told } from './trial.js';

function needsDeltas({ agent }: Trial): void {
  if (!agent.declares('accepts', 'delta'))
    unobserved('the agent does not declare that it accepts deltas');
}

export const kinds = [
  audit('kinds.snapshot', 'A snapshot is accepted, if accepts lists it.', async (trial) => {
    const listed = trial.agent.declares('accepts', 'snapshot');
    if (listed === false) unobserved('the agent does not declare that it accepts snapshots');
    const { refusal } = await trial.offer(trial.draft());
    if (!refusal) return;
    // A lead may be declined for many reasons that have nothing to do with its kind.
    const verdict = listed && /KIND|SNAPSHOT/.test(refusal.code) ? fail : unobserved;
    verdict(`the agent refused the test lead with ${told(refusal)}`);
  }),

  audit('kinds.delta', 'A delta is accepted, if accepts lists it.', async (trial) => {
    needsDeltas(trial);
    const deal = await trial.open();
    const { refusal } = await trial.update(deal);
    if (!refusal) return;
    const forgotten = refusal.code === 'ACP_PARENT_UNKNOWN' && !(await trial.stateIfAny(deal));
    const excused = forgotten || refusal.code === 'ACP_CONSENT_REQUIRED';
    (excused ? unobserved : fail)(`the agent refused a delta that adds an event: ${told(refusal)}`);
  }),

  audit(
    'kinds.unknown-parent',
    'A delta without a held parent gets ACP_PARENT_UNKNOWN.',
    async (trial) => {
      needsDeltas(trial);
      await trial.open();
      const { refusal } = await trial.update(trial.draft());
      if (!refusal) fail('the agent accepted a delta whose parent it was never sent');
      // Without the parent it cannot establish consent either, and the binding ranks neither error.
      if (refusal.code === 'ACP_CONSENT_REQUIRED')
        unobserved(`the agent answered ${told(refusal)}`);
      if (refusal.code !== 'ACP_PARENT_UNKNOWN') fail(`the agent answered ${told(refusal)}`);
    },
  ),

  audit('kinds.state', 'A state request gets a snapshot or an error object.', async (trial) => {
    const deal = await trial.open();
    if (trial.kind === 'delta') await trial.update(deal);
    const { answer, refusal } = await trial.requestState(deal);
    if (refusal?.answered) return;
    if (!answer && !trial.agent.card) unobserved('the endpoint takes no state request');
    if (refusal) fail(`the agent gave no ACP error object: ${refusal.message}`);
    if (envelopesIn(answer).some((one) => kindOf(one) === 'delta')) fail('the agent sent a delta');
    if (answer.envelopes.length > 0) return;
    (trial.agent.card ? fail : unobserved)('the answer holds neither');
  }),

  audit('kinds.emits', 'Only the kinds in emits are sent.', (trial) => {
    if (trial.agent.declares('emits', 'snapshot') === undefined)
      unobserved('the agent declares no emits');
    return eachAnswer(trial, (answer) => {
      for (const kind of envelopesIn(answer).map(kindOf)) {
        if (!trial.agent.declares('emits', kind)) fail(`the agent sent a ${kind}`);
      }
    });
  }),
];
