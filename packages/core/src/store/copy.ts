import type { Row, Store, Write } from './contract.js';
import { keys, readMeta } from './format.js';

const ROWS_PER_COMMIT = 500;
const EVERYTHING = { from: '', to: '~' };

/**
 * Copies every record, the hash key included, into an empty store, and returns how many there were.
 * The source is locked meanwhile, so that the copy is of one moment.
 */
export async function copyStore(
  source: Store,
  target: Store,
  onProgress?: (rows: number) => void,
): Promise<number> {
  let copied = 0;
  const ifTargetIsEmpty = (writes: Write[]) =>
    target.transact(async ({ scan }) => {
      const rows = await scan({ ...EVERYTHING, limit: 1 });
      if (rows.length > 0) throw new Error('the target store is not empty');
      return writes;
    });

  // First without the source's lock, which the target would wait for if the two are one.
  await ifTargetIsEmpty([]);
  await source.transact(async ({ get, scan }) => {
    const [meta = null] = await get([keys.meta]);
    if (!readMeta(meta)) return [];
    // Until the real one replaces it, this keeps any gate from opening half a copy.
    await ifTargetIsEmpty([[keys.meta, JSON.stringify({ copying: true })]]);
    let rows: Row[] = [];
    do {
      const from = rows.length > 0 ? `${rows.at(-1)?.[0]}\u0001` : '';
      rows = await scan({ ...EVERYTHING, from, limit: ROWS_PER_COMMIT });
      const writes = rows.filter(([key]) => key !== keys.meta);
      await target.transact(async () => writes);
      copied += rows.length;
      onProgress?.(copied);
    } while (rows.length > 0);
    await target.transact(async () => [[keys.meta, meta]]);
    return [];
  });
  return copied;
}
