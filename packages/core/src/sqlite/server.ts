import { type Database, openDatabase } from './database.js';

export type Request = [method: keyof Database, argument?: unknown];

/**
 * Answers requests. It opens the database for the first, and for the next again if that failed.
 * A failure stands until the rollback: the reads behind it would each wait out the same lock, and
 * SQLite may have ended the transaction that they belong to.
 */
export function server(path: string): (request: Request) => unknown {
  let database: Database | undefined;
  let failure: unknown;
  return ([method, argument]) => {
    if (method === 'checkpointIfDue') return database?.[method]();
    if (method === 'rollback' || method === 'close') {
      failure = undefined;
      return database?.[method]();
    }
    if (failure) throw failure;
    try {
      database ??= openDatabase(path);
      return database[method](argument as never);
    } catch (error) {
      failure = error;
      throw error;
    }
  };
}
