// Consent as a value: how statements compare and combine.
import type { Channel, Scope } from '../api.js';
import { type JsonObject, type Path, valueAt, withValueAt } from '../json.js';
import { instant } from '../time.js';

/** From least to most restrictive. */
const STATES = ['granted', 'unknown', 'denied', 'revoked'] as const;

export type State = (typeof STATES)[number];

/** Anything that a statement can tighten. */
export type Term = Scope | 'expires_at';

/** What a consent block says. A term that it does not mention is absent. */
export type Statement = { [S in Scope]?: State } & { expires_at?: string };

export const CHANNELS: readonly Channel[] = ['email', 'sms', 'phone'];
const SCOPES: readonly Scope[] = ['status', ...CHANNELS];
export const TERMS: readonly Term[] = [...SCOPES, 'expires_at'];

export const PATHS: Record<Term, Path> = {
  status: ['status'],
  email: ['channels', 'email'],
  sms: ['channels', 'sms'],
  phone: ['channels', 'phone'],
  expires_at: ['expires_at'],
};

export const isRestriction = (state: unknown): boolean => state === 'denied' || state === 'revoked';

export function statementOf(block: unknown): Statement {
  const statement: Record<string, string> = {};
  for (const term of TERMS) {
    const value = valueAt(block, PATHS[term]);
    if (typeof value === 'string' && value !== '') statement[term] = value;
  }
  return statement;
}

/** The terms of a statement that pass a test. */
export function only(statement: Statement, keep: (term: Term) => boolean): Statement {
  const kept: Record<string, string> = {};
  for (const term of TERMS) if (statement[term] && keep(term)) kept[term] = statement[term];
  return kept;
}

export const restrictionsIn = (statement: Statement): Statement =>
  only(statement, (term) => isRestriction(statement[term]));

export const scopesOf = (statement: Statement): Scope[] => SCOPES.filter((s) => statement[s]);

/** Higher is more restrictive. `denied` and `revoked` restrict alike. */
function severity(term: Term, value: string): number {
  if (term === 'expires_at') return -instant(value);
  return STATES.indexOf(isRestriction(value) ? 'denied' : (value as State));
}

/** Silence asserts nothing. */
function isWeaker(term: Term, asserted: Statement, held: Statement): boolean {
  const a = asserted[term];
  const h = held[term];
  return a !== undefined && h !== undefined && severity(term, a) < severity(term, h);
}

/** The terms on which `asserted` says less restriction than `held`. */
export const weakerTerms = (asserted: Statement, held: Statement): Term[] =>
  TERMS.filter((term) => isWeaker(term, asserted, held));

/** `stated`, except where `held` is more restrictive or alone in speaking. */
export function under(stated: Statement, held: Statement): Statement {
  const prevailing: Record<string, string> = {};
  for (const term of TERMS) {
    const value = isWeaker(term, stated, held) ? held[term] : (stated[term] ?? held[term]);
    if (value) prevailing[term] = value;
  }
  return prevailing;
}

/**
 * A transaction's consent after an envelope, which can only tighten it. `merged` is what the
 * ordinary merge made of it, and `asserted` the envelope's own words, which bind even where they
 * lost that merge.
 */
export function tighten(held: Statement, merged: Statement, asserted: Statement): Statement {
  const next = under(
    under(
      merged,
      only(asserted, (term) => asserted[term] !== 'granted'),
    ),
    held,
  );
  for (const scope of SCOPES) {
    // A grant that is taken out no longer grants, and having been stated it cannot return.
    if (next[scope] === 'granted' && !merged[scope]) next[scope] = 'unknown';
    // One word must win in either order, so that two gates end alike.
    if (held[scope] === 'revoked' || asserted[scope] === 'revoked') next[scope] = 'revoked';
  }
  return next;
}

/** `document` with its consent block saying `statement`: the same object if it already does. */
export function stating<T extends JsonObject>(document: T, block: Path, statement: Statement): T {
  const stated = statementOf(valueAt(document, block));
  return TERMS.filter((term) => stated[term] !== statement[term]).reduce(
    (next, term) => withValueAt(next, [...block, ...PATHS[term]], statement[term]) as T,
    document,
  );
}

export const hasExpired = ({ expires_at }: Statement, now: number): boolean =>
  expires_at !== undefined && instant(expires_at) <= now;

export const isGranted = (statement: Statement, now: number): boolean =>
  statement.status === 'granted' && !hasExpired(statement, now);

export const mayContact = (statement: Statement, channel: Channel, now: number): boolean =>
  CHANNELS.includes(channel) && isGranted(statement, now) && statement[channel] === 'granted';

/** What a consent block allows by itself, without the ledger. */
export function consentOf(block: unknown, now: number) {
  const statement = statementOf(block);
  return {
    granted: isGranted(statement, now),
    mayContact: (channel: Channel) => mayContact(statement, channel, now),
  };
}
