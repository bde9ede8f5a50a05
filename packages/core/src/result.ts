import { ERROR_TYPE } from './schema/documents.js';
import type { AcpError, Detail } from './schema/generated.js';

/** Every error code, with its status over HTTPS. The binding defines the first three. */
export const HTTP_STATUS = {
  ACP_SCHEMA_INVALID: 422,
  ACP_PARENT_UNKNOWN: 409,
  ACP_CONSENT_REQUIRED: 403,
  ACP_MESSAGE_INVALID: 400,
  ACP_VERSION_UNSUPPORTED: 422,
  ACP_KIND_UNSUPPORTED: 422,
  ACP_TRANSACTION_UNKNOWN: 404,
  ACP_ENVELOPE_CONFLICT: 409,
  ACP_LIMIT_EXCEEDED: 413,
  ACP_UNAVAILABLE: 503,
} as const;

export type ErrorCode = keyof typeof HTTP_STATUS;

export interface Refusal {
  ok: false;
  error: AcpError;
  /** Whether sending the same document again can succeed. */
  retryable: boolean;
}

export type Result<T> = { ok: true; value: T } | Refusal;

export const MAX_DETAILS = 20;

export const accept = <T>(value: T): Result<T> => ({ ok: true, value });

export const refuse = (code: ErrorCode, message: string, details: Detail[] = []): Refusal => ({
  ok: false,
  error: { type: ERROR_TYPE, code, message, details: details.slice(0, MAX_DETAILS) },
  retryable: code === 'ACP_UNAVAILABLE',
});

/** Thrown by the calls that return no `Result`. */
export class GateError extends Error {
  override readonly name = 'GateError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
