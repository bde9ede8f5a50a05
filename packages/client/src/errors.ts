import type { AcpError, ErrorCode, GateError, Refusal, Result } from '@acp-gate/core';
import { ERROR_TYPE, isObject } from '@acp-gate/core/internal';

/** The last three never cross the wire: they name what kept an exchange from taking place. */
type Code = ErrorCode | 'ACP_UNAUTHENTICATED' | 'ACP_TLS_REQUIRED' | 'ACP_PEER_INVALID';

interface Circumstances extends ErrorOptions {
  retryable?: boolean;
  retryAfterMs?: number | undefined;
  answered?: boolean;
}

/** Thrown by `connect`. A peer's methods give it as a refusal instead. */
export class PeerError extends Error {
  override readonly name = 'PeerError';
  readonly error: AcpError;
  readonly code: string;
  readonly retryable: boolean;
  readonly retryAfterMs: number | undefined;
  /** `error` is the peer's own error object. */
  readonly answered: boolean;

  constructor(error: AcpError, circumstances: Circumstances = {}) {
    super(error.message, circumstances);
    this.error = error;
    this.code = error.code;
    this.retryable = circumstances.retryable || error.code === 'ACP_UNAVAILABLE';
    this.retryAfterMs = circumstances.retryAfterMs;
    this.answered = circumstances.answered ?? false;
  }
}

export const failure = (code: Code, message: string, circumstances?: Circumstances): PeerError =>
  new PeerError({ type: ERROR_TYPE, code, message, details: [] }, circumstances);

/** A peer's error object, cut to the shape that its type promises. */
export function answered(error: AcpError, circumstances?: Circumstances): PeerError {
  const text = (value: unknown) => (typeof value === 'string' ? value : '');
  const details = (Array.isArray(error.details) ? error.details : [])
    .filter((detail) => isObject(detail))
    .map((detail) => ({ ...detail, path: text(detail.path), reason: text(detail.reason) }));
  return new PeerError(
    {
      ...error,
      code: text(error.code) || 'ACP_PEER_INVALID',
      message: text(error.message),
      details,
    },
    { ...circumstances, answered: true },
  );
}

export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new PeerError(result.error, { retryable: result.retryable });
}

/** Anything but a failure of the peer or of our store, such as an abort, is thrown on. */
export function asPeerError(thrown: unknown): PeerError {
  if (thrown instanceof PeerError) return thrown;
  // By name, since the gate may come from the other module format's copy of core.
  if (!(thrown instanceof Error) || thrown.name !== 'GateError') throw thrown;
  return failure((thrown as GateError).code, thrown.message, { cause: thrown });
}

export function refusalOf(thrown: unknown): Refusal {
  const { error, retryable } = asPeerError(thrown);
  return { ok: false, error, retryable };
}
