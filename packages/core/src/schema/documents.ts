import { isObject } from '../json.js';
import type { AcpError, AcpEvent, Envelope, StateRequest } from './generated.js';

export const EXTENSION_URI = 'https://acpspec.org/extensions/a2a/v0.1';
export const STATE_REQUEST_TYPE = 'org.acpspec.a2a.state_request';
export const ERROR_TYPE = 'org.acpspec.a2a.error';

export type Kind = 'snapshot' | 'delta';

export const KINDS: readonly Kind[] = ['snapshot', 'delta'];

/** An envelope that holds complete state. */
export interface Snapshot extends Envelope {
  dealership: NonNullable<Envelope['dealership']>;
  events: AcpEvent[];
}

/** The blocks of an envelope, as a merge patch. The gate writes `acp`, and `source` unless given. */
export type Changes = Partial<Envelope>;

/** The answer to an envelope when there is no envelope to answer with. */
export interface Receipt {
  envelope_id: string;
  transaction_ref: string;
  duplicate: boolean;
}

/** Whether a value presents itself as an envelope, valid or not. */
export const claimsEnvelope = (value: unknown): value is { acp: unknown } =>
  isObject(value) && Object.hasOwn(value, 'acp');

export const claimsStateRequest = (value: unknown): value is StateRequest =>
  isObject(value) && value.type === STATE_REQUEST_TYPE && !claimsEnvelope(value);

export const claimsError = (value: unknown): value is AcpError =>
  isObject(value) && value.type === ERROR_TYPE && !claimsEnvelope(value);

export const kindOf = (envelope: Envelope): Kind =>
  typeof envelope.acp.parent_envelope_id === 'string' ? 'delta' : 'snapshot';
