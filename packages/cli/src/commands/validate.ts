import type { AcpError, GateOptions } from '@acp-gate/core';
import { isObject, validatorOf } from '@acp-gate/core/internal';
import { type Place, placeOf, readDocuments } from '../documents.js';
import { FINDING, FINE, WrongUse } from '../exit.js';
import { errorLines } from '../refusals.js';
import { nameOf, type Terminal } from '../terminal.js';
import { decode } from '../text.js';
import { count } from '../words.js';

interface Options extends Pick<GateOptions, 'acpVersion' | 'pointers'> {
  schema?: string;
}

async function readSchema(terminal: Terminal, file: string): Promise<object> {
  const text = decode(await terminal.read(file));
  let schema: unknown;
  try {
    schema = JSON.parse(text);
  } catch (error) {
    throw new WrongUse(`the schema in ${nameOf(file)} is not JSON: ${(error as Error).message}`);
  }
  if (!isObject(schema)) throw new WrongUse(`the schema in ${nameOf(file)} is not a JSON object`);
  return schema;
}

export async function validateFiles(terminal: Terminal, files: string[], options: Options) {
  const { acpVersion, pointers } = options;
  const schema =
    options.schema === undefined ? undefined : await readSchema(terminal, options.schema);
  const validate = validatorOf({ schema, acpVersion, pointers });
  const faults: (Place & { error: AcpError })[] = [];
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
