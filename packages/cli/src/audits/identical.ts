// Rule 7: transport-identical.
import { canonical, isObject, toPointer } from '@acp-gate/core/internal';
import { audit, fail, unobserved } from './audit.js';

// The binding has this member record the way that an envelope took.
const TRANSPORT = '/source/transport';

/** The JSON Pointers at which two values differ. No A2A transport keeps the order of members. */
function differences(a: unknown, b: unknown, path: string[] = []): string[] {
  if (!isObject(a) || !isObject(b)) return canonical(a) === canonical(b) ? [] : [toPointer(path)];
  const names = [...new Set([...Object.keys(a), ...Object.keys(b)])];
  return names.flatMap((name) => differences(a[name], b[name], [...path, name]));
}

export const identical = [
  audit(
    'identical.state',
    'The same state is the same envelope over A2A and HTTPS.',
    async (trial) => {
      if (!trial.agent.card) unobserved('a plain HTTPS endpoint has no A2A side to compare');
      const deal = await trial.open();
      await trial.update(deal);
      trial.exchanges = [];

      const first = await trial.state(deal);
      const overHttps =
        (await trial.stateIfAny(deal, trial.agent.https)) ??
        unobserved(
          'a state request over HTTPS got no snapshot. Name the HTTPS endpoint, if there is one',
        );
      // What changes from one request to the next, such as a fresh id, is not the transport's doing.
      const restless = differences(first, await trial.state(deal));
      const forked = differences(first, overHttps).filter(
        (at) => at !== TRANSPORT && !restless.includes(at),
      );
      if (forked.length > 0) fail(`the envelopes differ at ${forked.join(', ')}`);
    },
  ),
];
