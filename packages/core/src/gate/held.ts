// What each party may name an envelope by, and how far that envelope has come for it.
import type { Kind } from '../schema/documents.js';
import type { Valid } from '../schema/validator.js';
import { type Author, HOST } from '../state/marks.js';
import { keys } from '../store/format.js';
import type { Unit } from '../store/unit.js';
import { appendLog } from './log.js';
import { load, type TransactionRecord } from './records.js';

/** An envelope as one party knows it. */
export interface Held {
  transaction: string;
  author: Author;
  kind: Kind;
  digest: string;
  revision: number;
  /** The last revision that its author had seen. */
  seen: number;
  /** Its key in the log. */
  log: string;
  /** The revision whose whole state it is. */
  covers?: number | undefined;
  /** A snapshot had overtaken it: the revision since which its children must look for that too. */
  late?: number | undefined;
  withdrawal?: boolean | undefined;
  /** The gate overrode the consent that it states. */
  overridden?: boolean | undefined;
  /** Given out `ahead` of what may still be owed, or `inOrder` by a sync. */
  sent?: 'ahead' | 'inOrder' | undefined;
  acknowledged?: boolean | undefined;
  delivery?: DeliveryState | undefined;
}

export interface DeliveryState {
  lease?: { token: string; until: number } | undefined;
  handled?: boolean;
  /** The host's reply, and the consent that prevailed when it went out. */
  reply?: { log: string; revision: number; consent: string } | undefined;
}

export const heldBy = (unit: Unit, holder: Author, id: string) =>
  unit.get<Held>(keys.envelope(holder, id));

/** The transaction that an envelope id belongs to, among those of a party. */
export const locate = async (unit: Unit, party: string, id: string) =>
  load(unit, (await heldBy(unit, party, id))?.transaction);

/** Logs, at the current revision, an envelope that the gate has built. The caller stores the result. */
export function logBuilt(
  unit: Unit,
  record: TransactionRecord,
  { id, kind, digest, text }: Valid,
  { view }: { view?: true } = {},
): Held {
  const { key: transaction, revision } = record;
  const time = unit.time;
  const logged = {
    id,
    author: HOST,
    direction: 'outbound',
    transport: 'local',
    view,
    time,
  } as const;
  const log = appendLog(unit, record, logged, view ? '' : text);
  return { transaction, author: HOST, kind, digest, revision, seen: revision, log };
}

export async function amendDelivery(
  unit: Unit,
  key: string,
  amend: (delivery: DeliveryState) => DeliveryState,
): Promise<void> {
  const held = await unit.get<Held>(key);
  // It is gone if the person was erased meanwhile.
  if (held?.delivery) unit.put(key, { ...held, delivery: amend(held.delivery) });
}
