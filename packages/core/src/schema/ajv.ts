import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { fromPointer } from '../json.js';
import type { Detail } from './generated.js';
import { safePointer } from './values.js';

/** Gives the faults of a value. Without `all`, only the first. */
export type Check = (value: unknown, all?: boolean) => Detail[];

// ajv-formats has no international email. Spaces around one are what people type.
const IDN_EMAIL = /^\s*[^\s@<>,;]{1,64}@(?:[^\s@<>,;.]{1,63}\.)+[^\s@<>,;.]{2,63}\s*$/u;

function compile(
  schema: { $schema?: string },
  allErrors: boolean,
  ours: boolean,
): ValidateFunction {
  const dialect = schema.$schema ?? '';
  const Dialect = dialect.includes('draft-07') ? Ajv : dialect.includes('2019') ? Ajv2019 : Ajv2020;
  const ajv = new Dialect({ allErrors, strict: false, logger: false, validateSchema: !ours });
  formats.default(ajv);
  return ajv.addFormat('idn-email', IDN_EMAIL).compile(schema);
}

/**
 * Compiles on first use, so that start-up pays only for what it needs. Checking a schema itself
 * takes as long again, and for `ours` the tests have done it.
 */
export function checkOf(schema: object, { ours = false } = {}): Check {
  let first: ValidateFunction | undefined;
  let every: ValidateFunction | undefined;
  return (value, all = false) => {
    first ??= compile(schema, false, ours);
    if (first(value)) return [];
    if (!all) return detailsOf(first.errors);
    every ??= compile(schema, true, ours);
    every(value);
    return detailsOf(every.errors);
  };
}

function detailsOf(errors: ErrorObject[] | null | undefined): Detail[] {
  const details = new Map<string, Detail>();
  for (const { instancePath, keyword, params } of errors ?? []) {
    // `if` only says that its branch failed, and the branch's own errors say why.
    if (keyword === 'if') continue;
    const name = params.missingProperty ?? params.additionalProperty;
    const path = safePointer([...fromPointer(instancePath), ...(name === undefined ? [] : [name])]);
    details.set(`${path} ${keyword}`, { path, reason: keyword });
  }
  return [...details.values()];
}
