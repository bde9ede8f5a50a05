// What the exporter must remember across a restart. A table in your own database does as well.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export type Bookmark = ReturnType<typeof bookmarkIn>;

/** The place in the feed, and a mark for each lead that the CRM may have. No personal data. */
export function bookmarkIn(folder: string) {
  mkdirSync(folder, { recursive: true });
  const pathOf = (name: string) => join(folder, name);
  const get = (name: string) =>
    existsSync(pathOf(name)) ? readFileSync(pathOf(name), 'utf8') : undefined;

  function set(name: string, value: string | undefined): void {
    if (value === undefined) rmSync(pathOf(name), { force: true });
    else {
      writeFileSync(pathOf('next'), value, { flush: true });
      renameSync(pathOf('next'), pathOf(name));
    }
  }

  return {
    cursor: () => Number(get('cursor') ?? 0),
    advance: (cursor: number) => set('cursor', String(cursor)),
    markOf: get,
    mark: set,
  };
}
