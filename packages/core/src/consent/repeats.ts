// After a lift, tells a party's repeat of an old restriction from a new one.
import type { Kind } from '../schema/documents.js';
import { instant } from '../time.js';
import { type Statement, TERMS, type Term } from './statement.js';

/** When and how an envelope stated its consent. */
export interface Occasion {
  kind: Kind;
  generatedAt: string;
  capturedAt: string | undefined;
  /** For a delta, the last revision that its sender had seen. */
  seen: number;
}

/** What one party last said against each term, and whether the host has lifted it since. */
export type Said = {
  [T in Term]?: {
    value: string;
    generatedAt: string;
    capturedAt?: string | undefined;
    /** The revision that lifted it. */
    lifted?: number;
  };
};

/**
 * The terms that only repeat what was lifted. In doubt it is a new opt-out: a snapshot restates
 * everything, but a later delta speaks anew unless it cites the same capture and has not seen the lift.
 */
export const repeatedTerms = (said: Said, asserted: Statement, now: Occasion): Term[] =>
  TERMS.filter((term) => {
    const before = said[term];
    if (!before?.lifted || before.value !== asserted[term]) return false;
    if (now.seen >= before.lifted) return false;
    if (now.capturedAt !== undefined) return now.capturedAt === before.capturedAt;
    return now.kind === 'snapshot' || instant(now.generatedAt) <= instant(before.generatedAt);
  });

export function remember(said: Said, asserted: Statement, occasion: Occasion): Said {
  const { generatedAt, capturedAt } = occasion;
  const next: Said = {};
  for (const term of TERMS) {
    const [value, before] = [asserted[term], said[term]];
    if (value && value !== 'granted') next[term] = { value, generatedAt, capturedAt };
    else if (before && !(value && before.lifted)) next[term] = before;
  }
  return next;
}

export function markLifted(said: Said, terms: readonly Term[], revision: number): Said {
  const next = { ...said };
  for (const term of terms) {
    const before = said[term];
    if (before) next[term] = { ...before, lifted: revision };
  }
  return next;
}
