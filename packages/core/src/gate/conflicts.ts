// The events that record a disagreement. They hold no clock of ours, so two gates write the same one.

import { only } from '../consent/statement.js';
import type { Verdict } from '../consent/verdict.js';
import { fewPaths, type JsonObject, type Path, toPointer } from '../json.js';
import type { AcpEvent } from '../schema/generated.js';
import type { GateEventType } from '../state/entries.js';
import type { Conflict } from '../state/merge.js';
import { isRestatement } from '../state/restate.js';
import type { Draft } from './draft.js';
import type { Offer } from './lineage.js';
import type { Outline, TransactionRecord } from './records.js';

/** Whether the transaction writes `type` and `provider`, as ACP's maintainers do. */
export const spellsAsMaintainers = ({ first, header }: Outline): boolean =>
  first.events[0] ? !first.events[0].event_type : !header.source?.system;

export const gateEvent = (
  record: TransactionRecord,
  type: GateEventType,
  timestamp: string,
  data: JsonObject,
): AcpEvent => ({ [spellsAsMaintainers(record) ? 'type' : 'event_type']: type, timestamp, data });

export const consentConflict = (record: TransactionRecord, offer: Offer, verdict: Verdict) =>
  gateEvent(record, 'CONSENT_CONFLICT', offer.envelope.acp.generated_at, {
    envelope_id: offer.id,
    prevailing: only(verdict.prevailing, (term) => verdict.overridden.includes(term)),
  });

/** One event for each held envelope that the draft's crossed. */
export function stateConflicts(record: TransactionRecord, { conflicts, stamp }: Draft): AcpEvent[] {
  // The write that it stands for has had its conflicts recorded.
  if (isRestatement(stamp.id)) return [];
  const crossed = new Map<string, Conflict & { paths: Path[] }>();
  for (const conflict of conflicts) {
    const group = crossed.get(conflict.held.id) ?? { ...conflict, paths: [] };
    group.paths.push(conflict.path);
    crossed.set(conflict.held.id, group);
  }
  return [...crossed.values()].map(({ held, heldWins, paths }) => {
    const [winner, loser] = heldWins ? [held, stamp] : [stamp, held];
    return gateEvent(record, 'STATE_CONFLICT', winner.generatedAt, {
      paths: fewPaths(paths).map(toPointer).sort(),
      prevailing_envelope_id: winner.id,
      overridden_envelope_id: loser.id,
    });
  });
}
