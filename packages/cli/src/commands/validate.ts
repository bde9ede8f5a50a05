import { type AcpError, validate } from '@acp-gate/core';
import { placeOf, readDocuments } from '../documents.js';
import { FINDING, FINE } from '../exit.js';
import { errorLines } from '../refusals.js';
import type { Terminal } from '../terminal.js';
import { count } from '../words.js';

export async function validateFiles(terminal: Terminal, files: string[]) {
  const faults: { file: string; line?: number; item?: number; error: AcpError }[] = [];
  let valid = 0;
  for (const name of files) {
    for (const saved of await readDocuments(terminal, name)) {
      const { file, line, item } = saved;
      const result = saved.ok ? validate(saved.value) : saved;
      if (result.ok) valid++;
      else faults.push({ file, line, item, error: result.error });
      terminal.progress(`Checked ${count(valid + faults.length, 'document')}`);
    }
  }
  terminal.report({ valid, invalid: faults.length, faults }, () => [
    ...faults.flatMap((fault) => errorLines(fault.error, placeOf(fault))),
    `${count(valid + faults.length, 'document')}: ${valid} valid, ${faults.length} invalid`,
  ]);
  return faults.length > 0 ? FINDING : FINE;
}
