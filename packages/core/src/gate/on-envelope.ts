// Hands an admitted envelope to the host's `onEnvelope`, and reads what that returns.
import type { Admission, Decision } from '../boundary.js';
import { withoutMessage } from '../exceptions.js';
import { valueAt } from '../json.js';
import { claimsEnvelope, claimsError } from '../schema/documents.js';
import type { Settings } from '../settings.js';
import { refused, unavailable } from './engine.js';
import { withheldWarning } from './outbound.js';

/** Answers with the envelope that the host returns, or else with a receipt. */
export async function runOnEnvelope(
  admission: Admission,
  { onEnvelope, logger }: Settings,
): Promise<Decision> {
  const { delivery, receipt } = admission;
  const fail = async () => {
    await admission.finish('failed');
    return refused(unavailable());
  };

  let returned: unknown;
  try {
    returned = await onEnvelope?.(delivery);
  } catch (error) {
    logger.error(`acp-gate: onEnvelope threw, so the sender will retry: ${withoutMessage(error)}`);
    return fail();
  }
  // Returning the result of `transaction.update` is as good as returning its envelope.
  if (claimsError(returned) || valueAt(returned, ['retryable']) === true) return fail();
  const refusal = valueAt(returned, ['error']);
  if (claimsError(refusal)) logger.warn(withheldWarning(refusal));
  const envelope = [returned, valueAt(returned, ['value'])].find(claimsEnvelope);
  const reply = envelope && (await admission.emit(envelope));
  if (reply && !reply.ok && reply.retryable) return fail();

  void admission.finish('handled');
  const answer = reply?.ok ? reply.value : receipt;
  return {
    type: 'answered',
    answer,
    transaction: delivery.transaction,
    duplicate: false,
    delivery,
  };
}
