import type { Gate, GateOptions, Received } from '../api.js';
import { BOUNDARY, type Boundary, type Decision } from '../boundary.js';
import { demand } from '../exceptions.js';
import { accept, type Result } from '../result.js';
import { settingsOf } from '../settings.js';
import { sqliteStore } from '../sqlite/store.js';
import { keys } from '../store/format.js';
import { CommitQueue } from '../store/queue.js';
import { below, type Unit } from '../store/unit.js';
import { changes } from './changes.js';
import { Checkpoint } from './checkpoint.js';
import { consentLedger } from './consent.js';
import type { Engine } from './engine.js';
import { load } from './records.js';
import { loadAll, personOf, transactionsOf } from './subjects.js';
import { open, TransactionHandle } from './transaction.js';

const NEEDS_PARTY = "receive needs the sender's name as { party }, unless the gate is anonymous.";

/** Makes a gate. It returns at once; by default its state is in `.acp/gate.db`. */
export function createGate(options: GateOptions = {}): Gate {
  const settings = settingsOf(options);
  const queue = new CommitQueue(
    options.store ?? sqliteStore(),
    settings.limits.maxWaiting,
    settings.logger,
  );
  const engine: Engine = { settings, queue };
  const checkpoint = new Checkpoint(engine);
  const closed = new AbortController();
  let closing: Promise<void> | undefined;

  // A store that cannot be opened shows in the log now, not with the first lead.
  queue.run(async () => {}).catch(() => {});

  async function matching(unit: Unit, query: Parameters<Gate['find']>[0]) {
    if ('subject' in query)
      return transactionsOf(unit, await personOf(unit, settings, query.subject));
    const { party, ref } = query;
    if (!('party' in query)) return loadAll(unit, await unit.values(below(keys.refs(ref))));
    const key = party && (await unit.get<string>(keys.ref(ref, party)));
    return loadAll(unit, key ? [key] : []);
  }

  const gate: Gate & { [BOUNDARY]: Boundary } = {
    [BOUNDARY]: checkpoint,
    consent: consentLedger(engine),

    async receive(document, from) {
      const party = from?.party;
      demand(party ? typeof party === 'string' : settings.anonymous, NEEDS_PARTY);
      return received(await checkpoint.admit(document, { party, transport: 'local' }));
    },

    open: (state) => open(engine, state),

    async transaction(key) {
      const record = await queue.run((unit) => load(unit, key));
      return record && new TransactionHandle(engine, record);
    },

    async find(query) {
      demand(
        query && ('subject' in query || typeof query.ref === 'string'),
        'find takes { subject } or { party, ref }.',
      );
      const records = await queue.run((unit) => matching(unit, query));
      return records.map((record) => new TransactionHandle(engine, record));
    },

    changes: ({ after = 0, signal } = {}) =>
      changes(queue, after, AbortSignal.any(signal ? [signal, closed.signal] : [closed.signal])),

    close() {
      closed.abort();
      closing ??= checkpoint.close().then(() => queue.close());
      return closing;
    },
  };
  return gate;
}

/** Without `onEnvelope`, whoever called `receive` is the host, and has the envelope once it returns. */
function received(decision: Decision): Result<Received> {
  demand(decision.type !== 'unidentified', NEEDS_PARTY);
  if (decision.type === 'refused')
    return { ok: false, error: decision.error, retryable: decision.retryable };
  if (decision.type === 'answered') {
    const { type: _type, ...value } = decision;
    return accept(value);
  }
  const { delivery, receipt, finish } = decision.admission;
  void finish('handled');
  return accept({ transaction: delivery.transaction, answer: receipt, duplicate: false, delivery });
}
