import type { GateOptions } from '../api.js';
import { accept, type Result } from '../result.js';
import { settingsOf } from '../settings.js';
import { claimsStateRequest } from './documents.js';
import type { Envelope, StateRequest } from './generated.js';
import { validateEnvelope, validateStateRequest } from './validator.js';

const defaults = settingsOf({});

/** Checks an envelope or a state request by itself: its schema, but not its lineage or consent. */
export function validate(
  document: unknown,
  options?: Pick<GateOptions, 'schema' | 'pointers' | 'acpVersion' | 'limits'>,
): Result<Envelope | StateRequest> {
  if (claimsStateRequest(document)) return validateStateRequest(document);
  const valid = validateEnvelope(document, options ? settingsOf(options) : defaults);
  return valid.ok ? accept(valid.value.envelope) : valid;
}
