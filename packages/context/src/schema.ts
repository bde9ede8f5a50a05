import { Ajv, type FuncKeywordDefinition, type Options, type ValidateFunction } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { isObject } from './json.js';
import { demand } from './options.js';

declare const describes: unique symbol;

/** A JSON Schema for a context's `data`. `T` is the type that it describes, for the compiler alone. */
export interface ContextSchema<T = unknown> {
  readonly [keyword: string]: unknown;
  readonly [describes]?: T;
}

export type DataOf<S> =
  S extends ContextSchema<infer T> ? (unknown extends T ? Record<string, unknown> : T) : never;

/** Says why `data` is invalid, if it is. With `fields`, the other members may be absent. */
export type Check = (data: unknown, fields?: readonly string[]) => string | undefined;

type Dialect = typeof Ajv | typeof Ajv2019 | typeof Ajv2020;

const OPTIONS: Options = { strict: false, logger: false, ownProperties: true, passContext: true };

// Compiling a meta-schema is slow, so it is done once for each dialect.
const metaCheckers = new Map<Dialect, InstanceType<Dialect>>();

export function compileSchema(given: ContextSchema, option: string): Check {
  // A validator library's own object, like an $async schema, would let any data pass.
  demand(
    isObject(given) && (given.constructor?.name ?? 'Object') === 'Object' && !given.$async,
    `${option} must be a plain JSON Schema object, without $async`,
  );
  try {
    const schema = structuredClone(given);
    const dialect = dialectOf(schema);
    const metaChecker = metaCheckers.get(dialect) ?? new dialect(OPTIONS);
    metaCheckers.set(dialect, metaChecker);
    void metaChecker.validateSchema(schema, true);

    const whole = createAjv(dialect).compile(schema);
    let partial: ValidateFunction | undefined;
    return (data, fields) => {
      if (!fields) return faultOf(whole, data);
      partial ??= createAjv(dialect)
        .removeKeyword('required')
        .addKeyword(requiredIfAsked)
        .compile(schema);
      return faultOf(partial, data, fields);
    };
  } catch (error) {
    demand(false, `${option} is not a valid JSON Schema: ${(error as Error).message}`);
  }
}

function dialectOf({ $schema }: ContextSchema): Dialect {
  if (String($schema).includes('draft-07')) return Ajv;
  return String($schema).includes('2019-09') ? Ajv2019 : Ajv2020;
}

// An instance of its own, because two providers may use one $id for different schemas.
function createAjv(dialect: Dialect): InstanceType<Dialect> {
  const ajv = new dialect({ ...OPTIONS, meta: false, validateSchema: false });
  formats.default(ajv);
  return ajv;
}

function faultOf(validate: ValidateFunction, data: unknown, fields?: readonly string[]) {
  if (validate.call(fields, data)) return undefined;
  // The place in the schema, since a path in the data can hold a person's name as a key.
  const error = validate.errors?.at(-1);
  return `${error?.message} (${error?.schemaPath})`;
}

/** `required`, except that the top level may lack a member that `fields` leaves out. */
const requiredIfAsked: FuncKeywordDefinition = {
  keyword: 'required',
  type: 'object',
  errors: false,
  error: { message: ({ schema }) => `lacks one of the required ${schema.join(', ')}` },
  compile(names: string[], _parent, { createErrors }) {
    // Under `if` and `not`, where Ajv makes no errors, `required` is a question and not a demand.
    const isDemand = createErrors !== false;
    return function (this: string[], data: object, at?: { rootData: unknown }) {
      const isRelaxed = isDemand && data === at?.rootData;
      return names.every(
        (name) => Object.hasOwn(data, name) || (isRelaxed && !this.includes(name)),
      );
    };
  },
};
