import type { Trial } from './trial.js';

/** The binding's seven conformance rules, and its rule on TLS. */
export type Rule =
  | 'declared'
  | 'kinds'
  | 'carriage'
  | 'validating'
  | 'consent'
  | 'append-only'
  | 'identical'
  | 'tls';

export interface Audit {
  /** Stable, and of the form `rule.name`. */
  readonly id: string;
  readonly rule: Rule;
  readonly demands: string;
}

/** One request and its answer. Headers are left out, since they hold credentials. */
export interface Exchange {
  url: string;
  /** The documents, one for each DataPart. Empty for a GET. */
  sent: unknown[];
  received?: { status: number; body: unknown } | undefined;
}

export interface AuditResult extends Audit {
  status: 'pass' | 'fail' | 'unobserved';
  /** Absent for a pass. */
  reason?: string;
  /** What led to a failure. */
  exchanges?: Exchange[];
}

/** It passes unless it calls `fail` or `unobserved`. */
export interface Procedure extends Audit {
  run(trial: Trial): void | Promise<void>;
}

export const audit = (
  id: `${Rule}.${string}`,
  demands: string,
  run: Procedure['run'],
): Procedure => ({
  id,
  rule: id.split('.')[0] as Rule,
  demands,
  run,
});

export class Verdict extends Error {
  readonly status: 'fail' | 'unobserved';

  constructor(status: Verdict['status'], reason: string) {
    super(reason);
    this.status = status;
  }
}

export function fail(reason: string): never {
  throw new Verdict('fail', reason);
}

export function unobserved(reason: string): never {
  throw new Verdict('unobserved', reason);
}
