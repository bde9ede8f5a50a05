// Makes someone party to a transaction.
import { type Refusal, refuse } from '../result.js';
import { HOST } from '../state/marks.js';
import { keys } from '../store/format.js';
import type { Unit } from '../store/unit.js';
import { type Held, heldBy } from './held.js';
import { readLog } from './log.js';
import { holdersOf, newStanding, refKeysOf, save, standingOf } from './records.js';
import type { View } from './view.js';

export async function share(
  unit: Unit,
  { record, refusal }: View,
  party: string,
): Promise<Refusal | undefined> {
  if (standingOf(record, party)) return undefined;
  if (refusal) return refusal;

  const ids = [...new Set((await readLog(unit, record.key)).map((row) => row.id))];
  const holders = holdersOf(record);
  const [ref, ...envelopes] = await Promise.all([
    unit.text(keys.ref(record.ref, party)),
    ...ids.map(async (id) => {
      const [theirs, ...copies] = await Promise.all(
        [party, ...holders].map((h) => heldBy(unit, h, id)),
      );
      return { id, theirs, held: copies.find((copy) => copy?.transaction === record.key) };
    }),
  ]);
  if (ref !== null || envelopes.some(({ theirs }) => theirs)) {
    const what = ref !== null ? 'ref' : 'envelope id';
    return refuse('ACP_ENVELOPE_CONFLICT', `that party has another transaction with this ${what}`);
  }

  for (const { id, held } of envelopes) {
    if (!held) continue;
    if (record.parties.length === 0) unit.delete(keys.envelope(HOST, id));
    const fresh: Held = { ...held, sent: undefined, acknowledged: undefined, delivery: undefined };
    unit.put(keys.envelope(party, id), fresh);
  }
  for (const key of refKeysOf(record)) unit.delete(key);
  record.parties.push(newStanding(party));
  for (const key of refKeysOf(record)) unit.put(key, record.key);
  save(unit, record);
  return undefined;
}
