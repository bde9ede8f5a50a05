import type { Overheard } from './agent.js';
import { unobserved } from './audit.js';
import type { Trial } from './trial.js';

/** Gives the agent each occasion to send an envelope, then judges all that it has sent so far. */
export async function eachAnswer(trial: Trial, judge: (answer: Overheard) => void): Promise<void> {
  const deal = await trial.open();
  await trial.update(deal);
  await trial.requestState(deal);

  const answers = trial.agent.overheard.filter(({ envelopes }) => envelopes.length > 0);
  if (answers.length === 0) unobserved('the agent sent no envelope');
  for (const answer of answers) {
    trial.exchanges = [answer.exchange];
    judge(answer);
  }
}
