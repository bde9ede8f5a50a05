export type ContextErrorCode =
  | 'REQUEST_INVALID'
  | 'BAD_REQUEST'
  | 'UNAUTHORIZED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'UNAVAILABLE'
  | 'TIMEOUT'
  | 'RESPONSE_INVALID'
  | 'DATA_INVALID'
  | 'RECORD_FAILED';

/** A read that failed. Its message names the provider and the type, never a scope or any data. */
export class ContextError extends Error {
  override readonly name = 'ContextError';
  readonly code: ContextErrorCode;
  readonly provider: string;
  readonly type: string;
  /** Whether the same read may succeed later. */
  readonly retryable: boolean;

  constructor(
    code: ContextErrorCode,
    source: { provider: string; type: string },
    reason: string,
    options?: ErrorOptions,
  ) {
    super(`${source.type} from ${source.provider}: ${reason}`, options);
    this.code = code;
    this.provider = source.provider;
    this.type = source.type;
    this.retryable = code === 'UNAVAILABLE' || code === 'TIMEOUT' || code === 'RECORD_FAILED';
  }
}

/** By name, since the receiver may come from the package's other build, ESM or CommonJS. */
export const isContextError = (value: unknown): value is ContextError =>
  (value as Error | undefined)?.name === 'ContextError';

/** An assembly that failed, with the error of every source that did, under its name in the plan. */
export class AssemblyError extends Error {
  override readonly name = 'AssemblyError';
  readonly failures: Readonly<Record<string, ContextError>>;
  readonly retryable: boolean;

  constructor(failures: Record<string, ContextError>, retryable: boolean) {
    const lines = Object.entries(failures).map(([name, error]) => `\n  ${name}: ${error.message}`);
    super(`The context could not be assembled:${lines.join('')}`);
    this.failures = failures;
    this.retryable = retryable;
  }
}
