// Words for what a store holds.
import type { ConsentRecord, Scope } from '@acp-gate/core';

export const scopeList = (scopes: readonly (Scope | 'expires_at')[]): string =>
  scopes.map((scope) => (scope === 'status' ? 'the person as a whole' : scope)).join(', ');

export function describeRecord(record: ConsentRecord): string {
  const { type, scopes, party, envelope_id, reason, evidence } = record;
  return [
    `${type}: ${scopeList(scopes)}`,
    party && `by ${party}`,
    envelope_id && `in ${envelope_id}`,
    reason && `reason: ${reason}`,
    evidence && `evidence: ${evidence}`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** In UTC and to the second, so that a column of them lines up. */
export function describeTime(time: string): string {
  const date = new Date(time);
  return Number.isNaN(date.getTime()) ? time : `${date.toISOString().slice(0, 19)}Z`;
}
