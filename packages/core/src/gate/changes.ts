// The durable feed of changes.
import { once } from 'node:events';
import type { Change } from '../api.js';
import { demand } from '../exceptions.js';
import { GateError } from '../result.js';
import { keys, type Meta, ordinal } from '../store/format.js';
import type { CommitQueue } from '../store/queue.js';
import { below, type Unit } from '../store/unit.js';

const COMMITS_PER_PAGE = 32;
// This node's commits wake the feed at once. Other nodes' are found by asking.
const POLL_MS = 250;

async function page(unit: Unit, after: number): Promise<Change[]> {
  const [meta, commits] = await Promise.all([
    unit.get<Meta>(keys.meta),
    unit.values<Change[]>({
      ...below(keys.allChanges, ordinal(after + 1)),
      limit: COMMITS_PER_PAGE,
    }),
  ]);
  demand(
    after <= (meta?.cursor ?? 0),
    `cursor ${after} is beyond this store's feed. Is it another store's?`,
  );
  return commits.flat().filter(({ cursor }) => cursor > after);
}

export async function* changes(
  queue: CommitQueue,
  after: number,
  signal: AbortSignal,
): AsyncGenerator<Change> {
  demand(Number.isSafeInteger(after) && after >= 0, 'after must be the cursor of a change, or 0.');
  let cursor = after;
  while (!signal.aborted) {
    // An outage of the store only delays the feed.
    const found = await queue
      .run((unit) => page(unit, cursor))
      .catch((error) => {
        if (error instanceof GateError) return [];
        throw error;
      });
    for (const change of found) {
      if (signal.aborted) return;
      cursor = change.cursor;
      yield change;
    }
    if (found.length === 0) await nextCommit(queue, signal);
  }
}

async function nextCommit(queue: CommitQueue, signal: AbortSignal): Promise<void> {
  const wait = new AbortController();
  const end = () => wait.abort();
  const timer = setTimeout(end, signal.aborted ? 0 : POLL_MS);
  signal.addEventListener('abort', end);
  await once(queue.events, 'commit', wait).catch(() => {});
  signal.removeEventListener('abort', end);
  clearTimeout(timer);
}
