const UNAUTHORIZED = [401, 'UNAUTHORIZED', 'The request could not be authenticated'] as const;

// Every failure to authenticate reads the same, so that an answer confirms no part of a guess.
const ANSWERS = {
  headers: UNAUTHORIZED,
  app: UNAUTHORIZED,
  signature: UNAUTHORIZED,
  timestamp: UNAUTHORIZED,
  replay: UNAUTHORIZED,
  type: [403, 'FORBIDDEN', 'This app may not read this context type'],
  query: [400, 'BAD_REQUEST', 'The query is invalid'],
  scope: [404, 'NOT_FOUND', 'There is no context for this scope'],
  method: [405, 'METHOD_NOT_ALLOWED', 'Context is read with GET'],
  resolve: [500, 'INTERNAL', 'The context could not be provided'],
  data: [500, 'INTERNAL', 'The context could not be provided'],
  memory: [503, 'UNAVAILABLE', 'Send a new request later'],
} as const;

export type RefusalReason = keyof typeof ANSWERS;

/** Why a request got no context. It is for the provider's log: the caller is told less. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly reason: RefusalReason;
  readonly status: number;

  constructor(reason: RefusalReason, message: string, options?: ErrorOptions) {
    super(message, options);
    this.reason = reason;
    this.status = ANSWERS[reason][0];
  }
}

export function refusalBody({ reason, message: detail }: Refusal): string {
  const [, code, message] = ANSWERS[reason];
  // A bad query is only read once its sender is known, and says nothing but what they sent.
  return JSON.stringify({ error: { code, message: reason === 'query' ? detail : message } });
}
