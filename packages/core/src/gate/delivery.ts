// The host's view of an admitted envelope.
import type { Delivery } from '../api.js';
import { mayContact } from '../consent/statement.js';
import type { Changes } from '../schema/documents.js';
import type { Envelope } from '../schema/generated.js';
import { validateEnvelope } from '../schema/validator.js';
import { laterEnvelope, snapshotAfter } from './compose.js';
import type { Engine } from './engine.js';
import type { Admitted } from './inbound.js';
import type { Offer } from './lineage.js';
import { loadOrThrow, TransactionHandle } from './transaction.js';
import { stateOf, viewOf } from './view.js';

/** `document` is the caller's own object. What is stored was copied from it before. */
export function deliveryOf(
  engine: Engine,
  offer: Offer,
  document: Envelope,
  admitted: Admitted,
): Delivery {
  const { settings, queue } = engine;
  const { record, prevailing, substitute, redelivery } = admitted;
  const { id, kind } = offer;
  const admittedAt = Date.now();

  async function reply(changes: Changes): Promise<Envelope> {
    const delta = laterEnvelope(record, changes, { parent_envelope_id: id });
    if (kind === 'delta' && settings.emits.includes('delta')) return delta;
    const valid = validateEnvelope(delta, settings);
    // It will be withheld when it is sent, and the log will name its faults.
    if (!valid.ok) return delta;
    return queue.run(async (unit) => {
      const view = await viewOf(unit, settings, await loadOrThrow(unit, record.key));
      return snapshotAfter(view.record, await stateOf(unit, settings, view), valid.value.envelope);
    });
  }

  return {
    envelope: substitute?.envelope ?? document,
    kind: substitute?.kind ?? kind,
    party: offer.author ?? undefined,
    transport: offer.transport,
    redelivery,
    transaction: new TransactionHandle(engine, record),
    consent: { mayContact: (channel) => mayContact(prevailing, channel, admittedAt) },
    reply,
  };
}
