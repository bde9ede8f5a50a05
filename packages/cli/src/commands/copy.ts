import { copyStore } from '@acp-gate/core/store';
import { FINE } from '../exit.js';
import { type StoreOptions, storeName, withStore } from '../store.js';
import type { Terminal } from '../terminal.js';
import { count } from '../words.js';

export const copy = (terminal: Terminal, to: string, options: StoreOptions) =>
  withStore(options, (source) =>
    withStore({ store: to, create: true }, async (target) => {
      const copied = await copyStore(source, target, (records) =>
        terminal.progress(`Copied ${count(records, 'record')}`),
      );
      terminal.report({ copied }, () => [
        `Copied ${count(copied, 'record')}, the hash key included, to ${storeName(to)}`,
      ]);
      return FINE;
    }),
  );
