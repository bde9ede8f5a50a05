import { testGate } from '../../../test/support/gates.js';

export * from '../../../test/support/envelopes.js';
export * from '../../../test/support/gates.js';

/** A dealer's gate, and `send` for a caller: the buyer unless another is named. */
export function dealer(options = {}) {
  const gate = testGate(options);
  return { gate, send: (document, party = 'buyer') => gate.receive(document, { party }) };
}

export const typesOf = (snapshot) => snapshot.events.map((event) => event.event_type ?? event.type);

export const blocksOf = ({ acp: _acp, source: _source, ...blocks }) => blocks;

export const consent = (block) => ({ lead: { consent: block } });

/** Makes a lead the same person as another. */
export const samePersonAs = (other) => (envelope) => {
  envelope.lead.contact = structuredClone(other.lead.contact);
};
