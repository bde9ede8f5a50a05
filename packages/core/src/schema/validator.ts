import envelopeSchema from '../../../../schema/acp-v1.0.0.json' with { type: 'json' };
import cardParamsSchema from '../../../../schema/card-params.json' with { type: 'json' };
import stateRequestSchema from '../../../../schema/state-request.json' with { type: 'json' };
import { digest, ordered, type Path, valueAt } from '../json.js';
import { accept, type Result, refuse } from '../result.js';
import type { Settings } from '../settings.js';
import { type Check, checkOf } from './ajv.js';
import { type Kind, kindOf } from './documents.js';
import type { Envelope, StateRequest } from './generated.js';
import { checkValues } from './values.js';

export const BUILT_IN = {
  version: '1.0.0',
  schema: envelopeSchema,
  check: checkOf(envelopeSchema, { ours: true }),
};
export const checkCardParams = checkOf(cardParamsSchema, { ours: true });
const checkStateRequest = checkOf(stateRequestSchema, { ours: true });

// Listing every fault of a large document could cost far more than sending it did.
const LIST_FAULTS_UP_TO_BYTES = 65_536;

/** An envelope that has passed the schema, in a copy that only the gate can reach. */
export interface Valid {
  readonly envelope: Envelope;
  readonly id: string;
  readonly kind: Kind;
  /** Its canonical JSON. */
  readonly text: string;
  readonly digest: string;
}

/** For envelopes that the gate itself has built or stored. */
export const trusted = (text: string, envelope: Envelope = JSON.parse(text)): Valid => ({
  envelope,
  id: envelope.acp.envelope_id,
  kind: kindOf(envelope),
  text,
  digest: digest(text),
});

export function validateEnvelope(document: unknown, settings: Settings): Result<Valid> {
  const { limits, acpVersion } = settings;
  const unsafe = checkValues(document, limits.maxDepth);
  if (unsafe) return unsafe;

  const major = majorOf(valueAt(document, ['acp', 'version']));
  if (major !== undefined && major !== majorOf(acpVersion)) {
    return refuse('ACP_VERSION_UNSUPPORTED', `this agent speaks ACP ${majorOf(acpVersion)}.x`, [
      { path: '/acp/version', reason: 'version' },
    ]);
  }

  const envelope = ordered(document ?? null) as Envelope;
  const text = JSON.stringify(envelope);
  const bytes = Buffer.byteLength(text);
  if (bytes > limits.maxBytes) {
    return refuse('ACP_LIMIT_EXCEEDED', `the envelope is over ${limits.maxBytes} bytes`, [
      { path: '', reason: 'maxBytes' },
    ]);
  }

  const details = settings.check(envelope, bytes <= LIST_FAULTS_UP_TO_BYTES);
  return details.length === 0
    ? accept(trusted(text, envelope))
    : refuse('ACP_SCHEMA_INVALID', `envelope failed validation against ACP ${acpVersion}`, details);
}

export function validateStateRequest(document: unknown): Result<StateRequest> {
  const details = checkStateRequest(document, true);
  return details.length === 0
    ? accept(document as StateRequest)
    : refuse(
        'ACP_MESSAGE_INVALID',
        'a state request names exactly one of transaction_ref and envelope_id',
        details,
      );
}

export const majorOf = (version: unknown): string | undefined =>
  typeof version === 'string' ? /^(\d+)(\.|$)/.exec(version)?.[1] : undefined;

/** Checks a host's schema, and then what the gate itself relies on whatever the schema says. */
export function hostCheck(schema: object, consent: Path): Check {
  const { $defs } = envelopeSchema;
  const entries = { type: ['array', 'null'], items: { type: 'object' } };
  const own = checkOf({
    $defs,
    type: 'object',
    required: ['acp'],
    properties: {
      acp: { ...$defs.acp, properties: { ...$defs.acp.properties, version: { type: 'string' } } },
      events: entries,
      conversation: { type: ['object', 'null'], properties: { messages: entries } },
    },
    allOf: [
      consent.reduceRight<object>(
        (inner, name) => ({ properties: { [name]: inner } }),
        $defs.consent,
      ),
    ],
  });
  const hosts = checkOf(schema);
  return (value, all) => {
    const details = hosts(value, all);
    return details.length > 0 ? details : own(value, all);
  };
}
