// Rule 6: append-only.
import type { AcpEvent, Envelope } from '@acp-gate/core';
import { audit, fail, unobserved } from './audit.js';
import { placeOf } from './deal.js';
import { told } from './trial.js';

function demandInOrder(events: AcpEvent[], state: Envelope): void {
  const places = events.map((event) => placeOf(event, state));
  const lost = places.filter((place) => place < 0).length;
  if (lost > 0)
    fail(`the agent's snapshot lacks ${lost} of the ${events.length} events that it accepted`);
  if (places.some((place, at) => place < (places[at - 1] ?? 0)))
    fail('the events are out of order');
}

export const appendOnly = [
  audit('append-only.update', "An update's events follow those that are held.", async (trial) => {
    const deal = await trial.open();
    const { refusal } = await trial.update(deal);
    if (refusal) unobserved(`the agent refused the update with ${told(refusal)}`);
    demandInOrder(deal.state.events, await trial.state(deal));
  }),

  audit(
    'append-only.snapshot',
    'A snapshot that leaves events out does not remove them.',
    async (trial) => {
      const deal = await trial.open();
      const held = deal.state.events;
      deal.state = { ...deal.state, events: [] };
      // To refuse that snapshot preserves the stream as well.
      await trial.update(deal, undefined, 'snapshot');
      demandInOrder(held, await trial.state(deal));
    },
  ),
];
