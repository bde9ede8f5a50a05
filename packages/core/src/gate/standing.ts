// Keeps track of what each party has been given, and what it is known to hold.

import type { Peer } from '../boundary.js';
import type { Valid } from '../schema/validator.js';
import { HOST } from '../state/marks.js';
import { keys } from '../store/format.js';
import type { Unit } from '../store/unit.js';
import { timestamp } from '../time.js';
import { dispute, unsaidBySnapshot } from './disputes.js';
import {
  appendLog,
  type Held,
  heldBy,
  readLogRow,
  type Standing,
  save,
  type TransactionRecord,
  writeLog,
} from './records.js';

export type Recipient = Peer & { party: string };

/** Lets a holder name an envelope that the gate has built: in a delta, a state request or an acknowledgement. */
export async function issue(
  unit: Unit,
  record: TransactionRecord,
  holder: string,
  { id, kind, digest }: Valid,
  meaning: Pick<Held, 'covers' | 'withdrawal'>,
): Promise<Held> {
  const known = await heldBy(unit, holder, id);
  if (known && (known.transaction !== record.key || known.covers === meaning.covers)) return known;

  const { key: transaction, revision } = record;
  const logged = {
    id,
    author: HOST,
    direction: 'outbound',
    transport: 'local',
    view: true,
  } as const;
  const log = known?.log ?? appendLog(unit, record, { ...logged, time: timestamp(unit.now) }, '');
  const held = {
    transaction,
    author: HOST,
    kind,
    digest,
    revision,
    seen: revision,
    log,
    ...known,
    ...meaning,
  };
  if (holder !== HOST && held.covers) record.restated = revision;
  unit.put(keys.envelope(holder, id), held);
  save(unit, record);
  return held;
}

/** Notes in the log, once for each party, that an envelope went out. Returns its key there. */
export async function handOut(
  unit: Unit,
  record: TransactionRecord,
  to: Recipient,
  { id, kind, text }: Valid,
  held: Held,
  sent: NonNullable<Held['sent']>,
): Promise<string> {
  if (held.author === to.party || held.sent === 'inOrder' || held.sent === sent) return held.log;
  let { log } = held;
  const row = held.sent ? undefined : await readLogRow(unit, log);
  if (row && !(row.party === to.party && row.direction === 'outbound')) {
    const logged = {
      id,
      author: row.author,
      view: row.view,
      party: to.party,
      transport: to.transport,
      direction: 'outbound',
      time: timestamp(unit.now),
    } as const;
    // An update that had gone to no one now has. Any other row is the proof of something else.
    if (row.direction === 'outbound' && row.party === undefined) writeLog(unit, log, logged, text);
    else log = appendLog(unit, record, { ...logged, view: true }, text);
  }
  if (kind === 'snapshot') record.restated = Math.max(record.restated, held.revision);
  unit.put(keys.envelope(to.party, id), { ...held, log, sent });
  save(unit, record);
  return log;
}

/** The caller saves the record. */
export async function acknowledge(
  unit: Unit,
  record: TransactionRecord,
  standing: Standing,
  id: string,
): Promise<void> {
  const held = await heldBy(unit, standing.party, id);
  if (!held) return;
  const { covers = 0 } = held;
  if (!held.acknowledged)
    unit.put(keys.envelope(standing.party, id), { ...held, acknowledged: true });
  standing.seen = Math.max(standing.seen, held.revision, covers);

  if (covers > standing.synced) {
    if (standing.holds) dispute(record, await unsaidBySnapshot(unit, record, standing));
    standing.synced = covers;
  }
  if (covers === record.revision) record.last = id;
  // A withdrawal's snapshot leaves the party with next to nothing.
  if (held.kind === 'snapshot') standing.holds = !held.withdrawal;
  if (held.withdrawal) standing.withdrawn = true;
}
