// Makes envelopes of the host's changes.

import { demand } from '../exceptions.js';
import { isObject, ordered } from '../json.js';
import { accept, type Result } from '../result.js';
import type { Changes } from '../schema/documents.js';
import type { Envelope } from '../schema/generated.js';
import { checkValues } from '../schema/values.js';
import type { Settings } from '../settings.js';
import { concat, join, split } from '../state/entries.js';
import { HOST } from '../state/marks.js';
import { merge } from '../state/merge.js';
import { instant, sortableId, timestamp } from '../time.js';
import { spellsAsMaintainers } from './conflicts.js';
import type { Outline, TransactionRecord } from './records.js';

const SYSTEM = 'acp-gate';

const newEnvelopeId = (): string => `acp_${sortableId()}`;

/** A copy that is plain JSON, so that the host may go on using its own objects. */
export function copyOf(changes: Changes, { limits }: Settings): Result<Changes> {
  demand(
    isObject(changes),
    'changes must be an object of envelope blocks, such as { events: [] }.',
  );
  return checkValues(changes, limits.maxDepth) ?? accept(ordered(changes));
}

function compose(changes: Changes, acp: Envelope['acp'], asMaintainers: boolean): Envelope {
  return { source: { [asMaintainers ? 'provider' : 'system']: SYSTEM }, ...changes, acp };
}

export function firstSnapshot(state: Changes, version: string): Envelope {
  const acp = {
    version,
    protocol: 'acp',
    envelope_id: newEnvelopeId(),
    generated_at: timestamp(Date.now()),
  } as const;
  return {
    events: [],
    ...compose(state, { ...acp, ...state?.acp, parent_envelope_id: undefined }, false),
  };
}

/**
 * Dated after everything that the transaction holds, whatever the clocks say. So a gate that
 * cannot tell that it had seen an envelope still lets it win over that envelope.
 */
export function laterEnvelope(
  record: Outline,
  changes: Changes,
  header: Partial<Envelope['acp']>,
): Envelope {
  const { version, protocol } = record.header.acp;
  const generated_at = timestamp(Math.max(Date.now(), Math.floor(instant(record.changedAt)) + 1));
  const acp = { version, protocol, envelope_id: newEnvelopeId(), generated_at, ...header };
  return compose(changes, acp, spellsAsMaintainers(record));
}

/** A new snapshot: `state` after a delta that has passed the schema. */
export function snapshotAfter(
  record: TransactionRecord,
  state: Changes,
  delta: Envelope,
): Envelope {
  const [held, change] = [split({ ...record.header, ...state }), split(delta)];
  const stamp = { author: HOST, id: '', generatedAt: delta.acp.generated_at, revision: 0 };
  const { body } = merge(held.body, {}, change.body, { stamp, kind: 'delta', seen: 0 });
  const blocks = join(body, concat([held.entries, change.entries]));
  return laterEnvelope(record, { ...blocks, source: delta.source }, {});
}
