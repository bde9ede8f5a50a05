import type { Reader } from './contract.js';
import type { Source } from './unit.js';

/** Reads each key once, and asks for all the keys that are wanted at one moment together. */
export function gathering(reader: Reader): { source: Source; failures: unknown[] } {
  const failures: unknown[] = [];
  const known = new Map<string, Promise<string | null>>();
  let round: { keys: string[]; values: Promise<(string | null)[]> } | undefined;

  const fail = (error: unknown): never => {
    failures.push(error);
    throw error;
  };

  const nextRound = () => {
    const wanted: string[] = [];
    // A tick queued from a promise job runs only when every other promise job has.
    const gathered = Promise.resolve().then(() => new Promise(process.nextTick));
    const values = gathered.then(() => {
      round = undefined;
      return reader.get(wanted);
    });
    return { keys: wanted, values: values.catch(fail) };
  };

  const get = (key: string) => {
    let value = known.get(key);
    if (!value) {
      round ??= nextRound();
      const index = round.keys.push(key) - 1;
      value = round.values.then((values) => values[index] ?? null);
      known.set(key, value);
    }
    return value;
  };

  return { source: { get, scan: (range) => reader.scan(range).catch(fail) }, failures };
}
