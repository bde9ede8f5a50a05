// Rule 5: consent-enforcing. ACP core has the words for consent, so ours count only where the
// agent's own schema has them too.
import type { Envelope } from '@acp-gate/core';
import { audit, fail, unobserved } from './audit.js';
import { othersIn } from './deal.js';
import { type Trial, told } from './trial.js';

const phoneIn = (state: Envelope) => state.lead?.consent?.channels?.phone;

const blameFor = (word: string, { agent }: Trial) => (agent.knows(word) ? fail : unobserved);

/** Sends a lead with a name and an email, and without the consent that got another one accepted. */
async function withoutConsent(trial: Trial) {
  const held = await trial.open();
  const deal = trial.draft();
  const { consent, ...lead } = deal.state.lead ?? {};
  if (!consent) unobserved('the sample has no lead.consent to leave out');
  const envelope = { ...deal.state, lead };
  trial.exchanges = [];
  return { held, deal, envelope, ...(await trial.post([envelope])) };
}

/** Claims a channel that the agent holds as denied. */
async function claimPhone(trial: Trial) {
  const deal = trial.draft();
  const consent = deal.state.lead?.consent;
  const withPhone = (phone: 'denied' | 'granted') => ({
    ...consent,
    channels: { ...consent?.channels, phone },
  });
  deal.state.lead = { ...deal.state.lead, consent: withPhone('denied') };
  await trial.open(deal);
  const before = await trial.state(deal);
  if (phoneIn(before) !== 'denied')
    unobserved("the agent's snapshot does not show the denied channel");
  const claim = await trial.update(deal, withPhone('granted'));
  return { before, claim, after: await trial.state(deal) };
}

export const consent = [
  audit(
    'consent.required',
    'A person without consent gets ACP_CONSENT_REQUIRED.',
    async (trial) => {
      const { envelope, refusal } = await withoutConsent(trial);
      if (!refusal) fail('the agent gave no error');
      const invalid = trial.agent.faultsIn?.(envelope).length !== 0;
      if (refusal.code === 'ACP_CONSENT_REQUIRED' || (invalid && refusal.answered)) return;
      // The binding gives the error object for A2A. Its use over HTTPS is this project's reading.
      const verdict = refusal.answered || trial.agent.card ? fail : unobserved;
      verdict(`the agent answered ${told(refusal)}`);
    },
  ),

  audit('consent.boundary', 'Such an envelope is not taken in.', async (trial) => {
    const { held, deal } = await withoutConsent(trial);
    if (await trial.stateIfAny(deal)) fail('the agent holds the transaction');
    await trial.state(held);
  }),

  audit(
    'consent.no-upgrade',
    'An envelope cannot grant a channel that was denied.',
    async (trial) => {
      const { after } = await claimPhone(trial);
      if (phoneIn(after) === 'granted') blameFor('channels', trial)('the channel is now granted');
    },
  ),

  audit('consent.conflict', 'The attempt is recorded as an event.', async (trial) => {
    const { before, claim, after } = await claimPhone(trial);
    if (phoneIn(after) !== 'denied') unobserved('the denial did not prevail');
    if (claim.refusal && claim.refusal.code !== 'ACP_CONSENT_REQUIRED') {
      unobserved(`the agent refused the envelope with ${told(claim.refusal)}`);
    }
    // The binding does not name the event, so any new one that is not ours counts.
    if (othersIn(after) <= othersIn(before))
      blameFor('channels', trial)('the agent added no event');
  }),

  audit('consent.withdrawal', 'An envelope cannot undo a withdrawal.', async (trial) => {
    const deal = await trial.open();
    const granted = deal.state.lead?.consent ?? {};
    const { refusal } = await trial.update(deal, { ...granted, status: 'revoked' });
    if (refusal && refusal.code !== 'ACP_CONSENT_REQUIRED') {
      unobserved(`the agent refused the withdrawal with ${told(refusal)}`);
    }
    const claim = await trial.update(deal, granted, 'snapshot');
    if (claim.refusal) return;
    const status = (await trial.state(deal)).lead?.consent?.status;
    if (status === 'granted') blameFor('revoked', trial)('consent is granted again');
  }),
];
