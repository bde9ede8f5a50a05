// Keeps track of what each party has been given, and what it is known to hold.

import type { Peer } from '../boundary.js';
import type { Valid } from '../schema/validator.js';
import { HOST } from '../state/marks.js';
import { keys } from '../store/format.js';
import type { Unit } from '../store/unit.js';
import { dispute, unsaidBySnapshot } from './disputes.js';
import { type Held, heldBy, locate, logBuilt } from './held.js';
import { appendLog, readLogRow, writeLog } from './log.js';
import { type Standing, save, standingOf, type TransactionRecord } from './records.js';

export type Addressee = Peer & { party: string };

/** Lets a holder name an envelope that the gate has built: in a delta, a state request or an acknowledgement. */
export async function issue(
  unit: Unit,
  record: TransactionRecord,
  holder: string,
  valid: Valid,
  meaning: Pick<Held, 'covers' | 'withdrawal'>,
): Promise<Held> {
  const known = await heldBy(unit, holder, valid.id);
  if (known && (known.transaction !== record.key || known.covers === meaning.covers)) return known;

  const held = { ...(known ?? logBuilt(unit, record, valid, { view: true })), ...meaning };
  if (holder !== HOST && held.covers) record.restated = record.revision;
  unit.put(keys.envelope(holder, valid.id), held);
  save(unit, record);
  return held;
}

/** Notes in the log, once for each party, that an envelope went out. Returns its key there. */
export async function handOut(
  unit: Unit,
  record: TransactionRecord,
  to: Addressee,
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
      time: unit.time,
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

/** Records that a party holds an envelope, if it is party to that envelope's transaction. */
export async function acknowledge(unit: Unit, party: string, id: string): Promise<void> {
  const record = await locate(unit, party, id);
  const standing = standingOf(record, party);
  if (!record || !standing) return;
  await advance(unit, record, standing, id);
  save(unit, record);
}

/** Moves a party's standing up to an envelope that it holds. The caller saves the record. */
export async function advance(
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
