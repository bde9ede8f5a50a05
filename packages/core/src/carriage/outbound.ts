// Puts back the envelopes that `detach` took out, as far as the gate lets them go to this caller.
import type { Transport } from '../api.js';
import type { Admission, Boundary } from '../boundary.js';
import { ordered } from '../json.js';
import type { AcpError, Envelope } from '../schema/generated.js';
import type { Detached, Slot } from './references.js';

export interface Recipient {
  boundary: Boundary;
  party: string | undefined;
  /** The connection meets the TLS rule. */
  secure: boolean;
  /** The delivery that is being answered. */
  admission?: Admission | undefined;
}

const UNADDRESSED =
  'acp-gate: sent a reference in place of an envelope that may have been written for another ' +
  'caller of its task. Make the answer to a follow-up with delivery.reply, or use withAcp.';

const warned = new WeakSet<Boundary>();

/**
 * Checks and records an envelope of the host's. Gives what to send, or undefined to withhold it.
 * If the store fails, so does the delivery, and the caller is given the error that asks for a retry.
 */
export async function emit(
  envelope: unknown,
  { boundary, party, secure, admission }: Recipient,
  transport: Transport,
): Promise<Envelope | AcpError | undefined> {
  if (!secure) {
    boundary.settings.logger.warn('acp-gate: withheld an envelope: the caller is not using TLS.');
    return undefined;
  }
  const result = await (admission?.emit(envelope) ?? boundary.emit(envelope, { party, transport }));
  if (result.ok) return ordered(result.value);
  if (!result.retryable) return undefined;
  await admission?.finish('failed');
  return result.error;
}

/**
 * Fills the slots. An envelope that `isNew` is emitted; any other, like a reference, is shown only
 * if it was emitted before to a transaction of the recipient's.
 */
export async function release<T>(
  { value, slots, misplaced }: Detached<T>,
  to: Recipient,
  isNew: (slot: Slot) => boolean,
): Promise<T> {
  if (misplaced) {
    to.boundary.settings.logger.warn(
      'acp-gate: withheld an envelope that was not alone and whole in a DataPart, or in a body.',
    );
  }
  for (const slot of slots) {
    if (slot.envelope && isNew(slot)) {
      const envelope = await emit(slot.envelope, to, 'a2a');
      if (envelope) slot.fill(envelope);
      else slot.withhold();
    } else if (to.secure) {
      // The gate logs a store that fails, and the reference stands.
      const envelope = await to.boundary.recall(slot.envelopeId, to.party).catch(() => undefined);
      if (envelope) slot.fill(ordered(envelope));
      else if (slot.envelope && !warned.has(to.boundary)) {
        warned.add(to.boundary);
        to.boundary.settings.logger.warn(UNADDRESSED);
      }
    }
  }
  return value;
}
