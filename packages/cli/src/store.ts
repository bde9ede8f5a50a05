// Opens the store that `--store` names.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  createGate,
  type Gate,
  type GateOptions,
  type Result,
  type Store,
  sqliteStore,
} from '@acp-gate/core';
import { WrongUse } from './exit.js';

export interface StoreOptions extends Pick<GateOptions, 'phoneRegion' | 'pointers'> {
  store: string;
  /** Whether a store that holds nothing may be used. */
  create?: boolean;
}

const URL_SCHEME = /^\s*([a-z][a-z\d+.-]+):\/\//i;

/** A store's name without the credentials that its URL may hold. */
export function storeName(location: string): string {
  if (!URL_SCHEME.test(location)) return resolve(location);
  // An unescaped password can hold any character, so the host begins after the last @.
  const [, scheme, rest = ''] = /^\s*(.*?:\/\/)(?:.*@)?(.*)$/s.exec(location) ?? [];
  return /password=/i.test(location) ? `${scheme}…` : `${scheme}${rest.split('?')[0]}`;
}

async function storeAt(location: string, create: boolean): Promise<Store | undefined> {
  const scheme = URL_SCHEME.exec(location)?.[1];
  if (scheme && /^postgres(ql)?$/i.test(scheme)) {
    return (await import('@acp-gate/postgres')).postgresStore(location);
  }
  // The second is PostgreSQL's URL with a slip, or its keyword form. Neither is shown: it may hold a password.
  if (scheme || /^:memory:$|^\s*$|:.*@|\w=\S+ \w+=/.test(location)) {
    throw new WrongUse('a store is the path of a SQLite file, or a postgres:// URL');
  }
  const file = statSync(location, { throwIfNoEntry: false });
  if (file?.isDirectory())
    throw new WrongUse(`${resolve(location)} is a folder. Name the file in it`);
  return create || file?.size ? sqliteStore(location) : undefined;
}

/** An empty store would answer "no restriction" about everyone, so only `create` accepts one. */
export async function withStore<T>(
  { store: location, create = false }: StoreOptions,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  const name = storeName(location);
  const store = await storeAt(location, create);
  try {
    let holdsRecords = false;
    await store
      ?.transact(async ({ scan }) => {
        holdsRecords = (await scan({ from: '', to: '~', limit: 1 })).length > 0;
        return [];
      })
      .catch((error: NodeJS.ErrnoException) => {
        throw new WrongUse(`cannot open the store at ${name}: ${error.message || error.code}`);
      });
    if (store && (holdsRecords || create)) return await work(store);
    throw new WrongUse(
      `${store ? 'nothing is stored' : 'there is no store'} at ${name}. Check --store. ` +
        'To start a new one, give --create to consent restrict or consent import',
    );
  } finally {
    await store?.close();
  }
}

/** The store failed, so the gate refused. */
class Refused extends Error {}

/** The value of a call that only a failing store can refuse. */
export function demanded<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Refused(result.error.message);
}

type GateWork<T> = (gate: Gate, store: Store) => Promise<T>;

export const withGate = <T>(options: StoreOptions, work: GateWork<T>): Promise<T> =>
  withStore(options, (store) => onGate(store, options, work));

export async function onGate<T>(
  store: Store,
  options: StoreOptions,
  work: GateWork<T>,
): Promise<T> {
  const { phoneRegion, pointers } = options;
  // A refusal is worded for remote callers. Its cause goes to the log.
  let cause: string | undefined;
  const log = (message: string) => {
    cause = message;
  };
  const gate = createGate({
    store,
    phoneRegion,
    logger: { warn: log, error: log },
    // These commands admit no envelope, so they need the host's pointers but not its schema.
    ...(pointers && { pointers, schema: {} }),
  });
  try {
    return await work(gate, store);
  } catch (error) {
    throw error instanceof Refused ? new WrongUse(cause ?? error.message) : error;
  } finally {
    await gate.close();
  }
}
