import type { GateOptions } from '../api.js';
import { accept, type Result } from '../result.js';
import { settingsOf } from '../settings.js';
import { claimsStateRequest } from './documents.js';
import type { Envelope, StateRequest } from './generated.js';
import { validateEnvelope, validateStateRequest } from './validator.js';

type Options = Pick<GateOptions, 'schema' | 'pointers' | 'acpVersion' | 'limits'>;

/** `validate` for many documents: a schema of the host's is compiled once. */
export function validatorOf(options: Options) {
  const settings = settingsOf(options);
  return (document: unknown): Result<Envelope | StateRequest> => {
    if (claimsStateRequest(document)) return validateStateRequest(document);
    const valid = validateEnvelope(document, settings);
    return valid.ok ? accept(valid.value.envelope) : valid;
  };
}

const byDefault = validatorOf({});

/** Checks an envelope or a state request by itself: its schema, but not its lineage or consent. */
export function validate(document: unknown, options?: Options): Result<Envelope | StateRequest> {
  return (options ? validatorOf(options) : byDefault)(document);
}
