import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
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
const ROWS_PER_TURN = 50;

export async function importList(terminal: Terminal, file: string, options: Options) {
  const { channels, dryRun = false, reason = `import of ${basename(nameOf(file))}` } = options;
  const { columns, rows, read } = listOf(
    await terminal.read(file),
    regionOf(options),
    options.columns,
  );
  const problems: Problem[] = [];
  let restricted = 0;

  /** Yields often, so that the gate can go on with the step before. */
  async function readStep(start: number): Promise<Subject[]> {
    const subjects: Subject[] = [];
    for (const [index, row] of rows.slice(start, start + ROWS_PER_STEP).entries()) {
      if (index % ROWS_PER_TURN === 0) await setImmediate();
      const found = read(row);
      problems.push(...found.problems);
      if (found.identifiers.length > 0) subjects.push(subjectWith(found.identifiers));
    }
    return subjects;
  }

  async function walk(restrict?: (subjects: Subject[]) => Promise<unknown>) {
    let subjects = await readStep(0);
    for (let start = 0; start < rows.length; start += ROWS_PER_STEP) {
      const [, next] = await Promise.all([restrict?.(subjects), readStep(start + ROWS_PER_STEP)]);
      restricted += subjects.length;
      subjects = next;
      terminal.progress(
        `Done with ${restricted.toLocaleString('en-US')} of ${count(rows.length, 'row')}`,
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
