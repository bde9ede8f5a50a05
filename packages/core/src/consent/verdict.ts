// The consent rule: whether an envelope may enter, and which consent then prevails.
import { isObject, type JsonObject, toPointer, valueAt } from '../json.js';
import { type Refusal, refuse } from '../result.js';
import type { Kind } from '../schema/documents.js';
import type { Settings } from '../settings.js';
import { identifiersOf, MAX_CONTACTS } from './identifiers.js';
import { contactDetails, type PersonalDetail, personalDetails } from './person.js';
import {
  hasExpired,
  isGranted,
  isRestriction,
  type Statement,
  statementOf,
  stating,
  TERMS,
  type Term,
  tighten,
  under,
  weakerTerms,
} from './statement.js';

export interface Case {
  kind: Kind;
  envelope: JsonObject;
  /** The transaction before the envelope, if there is one. */
  before: { body: JsonObject; person: boolean } | undefined;
  /** Its body after an ordinary merge. */
  merged: JsonObject;
  /** The envelope adds no email or phone to it. */
  sameDetails: boolean;
  ledger: Statement;
  /** The host knows of an earlier withdrawal, so another is nothing new. */
  heard: boolean;
  now: number;
}

export interface Verdict {
  refusal: Refusal | undefined;
  person: boolean;
  withdraws: boolean;
  /** The transaction's own consent from now on. */
  stated: Statement;
  /** The same under the ledger. */
  prevailing: Statement;
  /** Where the envelope asserts less restriction than is held. */
  overridden: Term[];
}

export const statementIn = (state: unknown, { paths }: Settings): Statement =>
  statementOf(valueAt(state, paths.consent));

/** `body` saying `statement`, unless it has no place for a person's consent. */
export function withConsent(
  body: JsonObject,
  person: boolean,
  statement: Statement,
  { paths }: Settings,
) {
  return person || isObject(valueAt(body, paths.person))
    ? stating(body, paths.consent, statement)
    : body;
}

const detailsIn = (state: unknown, { paths }: Settings): PersonalDetail[] =>
  personalDetails(valueAt(state, paths.person), valueAt(state, paths.consent));

/** Whether an envelope has an email or a phone that the state has not, in any spelling. */
export function addsContact(envelope: unknown, state: unknown, settings: Settings): boolean {
  const offered = contactDetails(detailsIn(envelope, settings));
  if (offered.length === 0) return false;
  const held = contactDetails(detailsIn(state, settings));
  const spelt = new Set(held.map(({ value }) => value));
  const others = offered.filter(({ value }) => !spelt.has(value));
  if (others.length === 0 || others.length > MAX_CONTACTS) return others.length > 0;

  const known = identifiersOf(held.slice(0, MAX_CONTACTS), settings.phoneRegion);
  return others.some((detail) => {
    const identifiers = identifiersOf([detail], settings.phoneRegion);
    return identifiers.length === 0 || identifiers.some((one) => !known.includes(one));
  });
}

export function judge(
  settings: Settings,
  { kind, envelope, before, merged: mergedBody, sameDetails, ledger, heard, now }: Case,
): Verdict {
  const asserted = statementIn(envelope, settings);
  const held = statementIn(before?.body, settings);
  const merged = statementIn(mergedBody, settings);
  const stated = tighten(held, merged, asserted);
  const prevailing = under(stated, ledger);

  const identifies = detailsIn(envelope, settings).length > 0;
  const person = identifies || before?.person === true;
  const mustState = identifies && (kind === 'snapshot' || !sameDetails);
  const withdraws = before?.person === true && isRestriction(asserted.status) && !heard;

  // New contact details claim the grants that stand, and taking a limit out claims it is gone.
  const claimed = mustState && kind === 'delta' ? { ...merged, ...asserted } : asserted;
  const weaker = weakerTerms(claimed, under(held, ledger));
  const dropped = (term: Term) =>
    (kind === 'delta' || term === 'expires_at') &&
    !merged[term] &&
    held[term] &&
    held[term] !== 'granted';
  const overridden = TERMS.filter((term) => weaker.includes(term) || dropped(term));

  const unstated = mustState && !asserted.status && !isRestriction(prevailing.status);
  const refusal =
    person && !withdraws ? checkConsent(settings, unstated ? {} : prevailing, now) : undefined;
  return { refusal, person, withdraws, stated, prevailing, overridden };
}

const WHY = {
  required: 'an envelope that identifies a person must state consent',
  restricted: 'a restriction is recorded for this person',
  unknown: "this person's consent is not known",
  expired: "this person's consent has expired",
};

/** Refuses unless a person's prevailing consent is granted. */
export function checkConsent(
  settings: Settings,
  prevailing: Statement,
  now: number,
): Refusal | undefined {
  if (isGranted(prevailing, now)) return undefined;
  const { status } = prevailing;
  const lapsed = hasExpired(prevailing, now) ? 'expired' : 'unknown';
  const reason = !status ? 'required' : isRestriction(status) ? 'restricted' : lapsed;
  const member = reason === 'expired' ? 'expires_at' : 'status';
  return refuse('ACP_CONSENT_REQUIRED', WHY[reason], [
    { path: toPointer([...settings.paths.consent, member]), reason },
  ]);
}
