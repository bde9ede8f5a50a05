// One exchange at a time for each transaction and party, whichever connection it goes through.
import type { Envelope } from '@acp-gate/core';
import type { Boundary } from '@acp-gate/core/internal';
import { abortable } from './retry.js';

export class Lane {
  /** What the gate last said is owed and is not sent yet. Calls that overlap share it. */
  owed: Envelope[] = [];
  users = 0;
  #tail: Promise<unknown> = Promise.resolve();

  /** Runs `work` once all earlier work has ended. */
  turn<T>(signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
    const earlier = this.#tail;
    const result = abortable(earlier, signal).then(work);
    this.#tail = Promise.allSettled([earlier, result]).then(() => {});
    return result;
  }
}

const lanes = new WeakMap<Boundary, Map<string, Lane>>();

export async function inLane<T>(
  boundary: Boundary,
  party: string,
  transactionKey: string,
  work: (lane: Lane) => Promise<T>,
): Promise<T> {
  const open = lanes.get(boundary) ?? new Map<string, Lane>();
  const name = `${transactionKey} ${party}`;
  const lane = open.get(name) ?? new Lane();
  lanes.set(boundary, open.set(name, lane));
  lane.users++;
  try {
    return await work(lane);
  } finally {
    if (--lane.users === 0) open.delete(name);
  }
}
