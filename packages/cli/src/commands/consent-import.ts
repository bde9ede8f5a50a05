import { basename } from 'node:path';
import type { Subject } from '@acp-gate/core';
import { scopeList } from '../describe.js';
import { FINDING, FINE } from '../exit.js';
import { listOf, type Problem } from '../list/people.js';
import { demanded, withGate } from '../store.js';
import { regionOf, subjectWith } from '../subject.js';
import { nameOf, type Terminal } from '../terminal.js';
import { brief, count } from '../words.js';
import type { RestrictOptions } from './consent.js';

interface Options extends RestrictOptions {
  columns?: string[];
  dryRun?: boolean;
}

const ROWS_PER_STEP = 2000;

export async function importList(terminal: Terminal, file: string, options: Options) {
  const { channels, dryRun = false, reason = `import of ${basename(nameOf(file))}` } = options;
  const { columns, rows, read } = listOf(
    await terminal.read(file),
    regionOf(options),
    options.columns,
  );
  const problems: Problem[] = [];
  let restricted = 0;

  async function walk(restrict?: (subjects: Subject[]) => Promise<unknown>) {
    for (let start = 0; start < rows.length; start += ROWS_PER_STEP) {
      const part = rows.slice(start, start + ROWS_PER_STEP).map(read);
      const people = part.filter(({ identifiers }) => identifiers.length > 0);
      await restrict?.(people.map(({ identifiers }) => subjectWith(identifiers)));
      problems.push(...part.flatMap((row) => row.problems));
      restricted += people.length;
      terminal.progress(
        `${Math.round((100 * (start + part.length)) / rows.length)}% of ${count(rows.length, 'row')}`,
      );
    }
  }

  if (dryRun) await walk();
  else {
    await withGate(options, (gate) =>
      walk((subjects) => gate.consent.restrict(subjects, { channels, reason }).then(demanded)),
    ).catch((error) => {
      if (restricted > 0)
        terminal.note(
          `Stopped after ${count(restricted, 'row')}. It is safe to import the list again.`,
        );
      throw error;
    });
  }

  terminal.report({ rows: rows.length, restricted, columns, dryRun, problems }, () => [
    ...problems.map(
      ({ line, value, reason }) => `${nameOf(file)}:${line}: ${reason}: ${brief(value)}`,
    ),
    `Columns read: ${columns.join(', ')}`,
    `${dryRun ? 'Would restrict' : 'Restricted'} ${restricted.toLocaleString('en-US')} of ${count(rows.length, 'row')}: ${scopeList(channels ?? ['status'])}`,
  ]);
  return problems.length > 0 ? FINDING : FINE;
}
