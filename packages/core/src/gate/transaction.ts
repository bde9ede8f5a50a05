// The host's handle on a transaction.
import type { EnvelopeRecord, Transaction } from '../api.js';
import { demand } from '../exceptions.js';
import { accept, GateError, type Result } from '../result.js';
import type { Changes, Snapshot } from '../schema/documents.js';
import type { Envelope } from '../schema/generated.js';
import { type Valid, validateEnvelope } from '../schema/validator.js';
import { HOST } from '../state/marks.js';
import type { Unit } from '../store/unit.js';
import { commit } from './commit.js';
import { copyOf, firstSnapshot, laterEnvelope } from './compose.js';
import { attempt, type Engine } from './engine.js';
import { type Offer, subjectsIn } from './lineage.js';
import { readLog } from './log.js';
import { unknownTransaction } from './outbound.js';
import { holdersOf, load, type Outline, type TransactionRecord } from './records.js';
import { share } from './share.js';
import { issue } from './standing.js';
import { snapshotOf, type View, viewOf } from './view.js';

const byHost = (valid: Valid): Offer => ({
  author: HOST,
  holder: HOST,
  direction: 'outbound',
  transport: 'local',
  ...valid,
});

export async function open(engine: Engine, state: Changes): Promise<Result<Transaction>> {
  const { settings } = engine;
  const valid = validateEnvelope(firstSnapshot(state, settings.acpVersion), settings);
  if (!valid.ok) return valid;
  const committed = await attempt(engine, (unit) =>
    commit(unit, settings, byHost(valid.value), {
      subjects: subjectsIn(valid.value.envelope, unit, settings),
    }),
  );
  return committed.ok ? accept(new TransactionHandle(engine, committed.value.record)) : committed;
}

export async function loadOrThrow(unit: Unit, key: string): Promise<TransactionRecord> {
  const record = await load(unit, key);
  if (!record) throw new GateError('ACP_TRANSACTION_UNKNOWN', 'the transaction has been erased');
  return record;
}

/** `revision` and `parties` are as of the handle's making, or of its own last change. */
export class TransactionHandle implements Transaction {
  readonly key: string;
  readonly ref: string;
  revision = 0;
  parties: readonly string[] = [];
  readonly #engine: Engine;
  /** The host can overwrite `key`, and must not reach another transaction by that. */
  readonly #key: string;

  constructor(engine: Engine, record: Outline) {
    this.#engine = engine;
    this.#key = record.key;
    this.key = record.key;
    this.ref = record.ref;
    this.#follow(record);
  }

  async snapshot(): Promise<Snapshot> {
    const { queue, settings } = this.#engine;
    const { envelope } = await queue.run(async (unit) =>
      this.#snapshot(unit, await viewOf(unit, settings, await loadOrThrow(unit, this.#key))),
    );
    return envelope as Snapshot;
  }

  async update(changes: Changes): Promise<Result<Envelope>> {
    const { settings } = this.#engine;
    const copy = copyOf(changes, settings);
    if (!copy.ok) return copy;

    const updated = await attempt(this.#engine, async (unit) => {
      const record = await load(unit, this.#key);
      if (!record) return unknownTransaction();
      const delta = laterEnvelope(record, copy.value, { parent_envelope_id: record.last });
      const valid = validateEnvelope(delta, settings);
      if (!valid.ok) return valid;
      // The host writes on the current state, so it has seen all of it.
      const parent = { author: HOST, revision: record.revision, seen: record.revision };
      const subjects = subjectsIn(delta, unit, settings);
      const committed = await commit(unit, settings, byHost(valid.value), {
        record,
        parent,
        subjects,
      });
      if (!committed.ok) return committed;
      const asDelta = settings.emits.includes('delta') && !committed.value.held.overridden;
      const out = asDelta
        ? valid.value
        : await this.#snapshot(unit, await viewOf(unit, settings, record));
      return accept({ record, envelope: out.envelope });
    });
    if (!updated.ok) return updated;
    this.#follow(updated.value.record);
    return accept(updated.value.envelope);
  }

  async share(party: string): Promise<Result<Transaction>> {
    demand(typeof party === 'string' && party !== '', 'share takes the name of a party.');
    const shared = await attempt(this.#engine, async (unit) => {
      const record = await load(unit, this.#key);
      if (!record) return unknownTransaction();
      return (
        (await share(unit, await viewOf(unit, this.#engine.settings, record), party)) ??
        accept(record)
      );
    });
    if (!shared.ok) return shared;
    this.#follow(shared.value);
    return accept(this);
  }

  async envelopes(): Promise<EnvelopeRecord[]> {
    const rows = await this.#engine.queue.run((unit) => readLog(unit, this.#key));
    return rows
      .filter(({ text }) => text !== '')
      .map(({ text, party, direction, transport, time }) => ({
        envelope: JSON.parse(text),
        party,
        direction,
        transport,
        time,
      }));
  }

  /** The host may send it by its own means, so each party can name it from now on. */
  async #snapshot(unit: Unit, view: View): Promise<Valid> {
    const { record } = view;
    const valid = await snapshotOf(unit, this.#engine.settings, view);
    for (const holder of holdersOf(record))
      await issue(unit, record, holder, valid, { covers: record.revision });
    return valid;
  }

  #follow({ revision, parties }: Outline): void {
    this.revision = revision;
    this.parties = parties.map(({ party }) => party);
  }
}
