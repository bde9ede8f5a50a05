// Which envelopes in a response the host wrote for its caller. Callers can share a task, and then
// the SDK answers each of them with what was written for the others too.
import { LRUCache } from 'lru-cache';
import type { Delivery, Transaction } from '../api.js';
import type { Slot } from '../carriage/references.js';
import type { Envelope } from '../schema/generated.js';
import type { Call } from './call.js';

/** The tasks that have lately had a follow-up, and the envelopes made for those follow-ups. */
const followed = new LRUCache<string, true>({
  maxSize: 4 * 1024 * 1024,
  sizeCalculation: (_, id) => id.length + 64,
});

export class Authorship {
  readonly #followUp: boolean;
  /** The call starts a task, so nothing was written there before it. */
  readonly #opening: boolean;
  readonly #own = new Set<string>();

  constructor(call: Call | undefined, delivery: Delivery | undefined) {
    const taskIds = [call?.message?.taskId, call?.message?.task_id].filter(Boolean);
    this.#followUp = taskIds.length > 0;
    this.#opening = call?.operation === 'send' && !call.ambiguous && !this.#followUp;
    for (const id of taskIds) if (typeof id === 'string') followed.set(id, true);
    if (call && delivery) this.#watch(delivery);
  }

  isNew({ envelopeId }: Slot, taskId: string): boolean {
    if (this.#own.has(envelopeId)) return true;
    return this.#opening && !followed.has(taskId) && !followed.has(envelopeId);
  }

  /** Whatever the host gets from its delivery is meant for this caller. */
  #watch(delivery: Delivery): void {
    const note = <T extends Envelope>(envelope: T): T => {
      this.#own.add(envelope.acp.envelope_id);
      if (this.#followUp) followed.set(envelope.acp.envelope_id, true);
      return envelope;
    };
    const { reply, transaction } = delivery;
    const { snapshot, update } = transaction;
    // Not assigned one by one, for the reason given in `intercept`.
    Object.assign(delivery, {
      reply: async (changes) => note(await reply(changes)),
    } satisfies Partial<Delivery>);
    Object.assign(transaction, {
      snapshot: async () => note(await snapshot.call(transaction)),
      async update(changes) {
        const result = await update.call(transaction, changes);
        if (result.ok) note(result.value);
        return result;
      },
    } satisfies Partial<Transaction>);
  }
}
