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
const REQUIRED_IF_ASKED = 'acp:requiredIfAsked';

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

    const whole = compile(dialect, schema);
    let partial: ValidateFunction | undefined;
    return (data, fields) => {
      if (!fields) return faultOf(whole, data);
      partial ??= compile(dialect, relaxRequired(schema));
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
function compile(dialect: Dialect, schema: ContextSchema): ValidateFunction {
  const ajv = new dialect({ ...OPTIONS, meta: false, validateSchema: false });
  formats.default(ajv);
  return ajv.addKeyword(requiredIfAsked).compile(schema);
}

function faultOf(validate: ValidateFunction, data: unknown, fields?: readonly string[]) {
  if (validate.call(fields, data)) return undefined;
  // The place in the schema, since a path in the data can hold a person's name as a key.
  const error = validate.errors?.at(-1);
  return error?.keyword === REQUIRED_IF_ASKED
    ? 'a required member is absent'
    : `${error?.message} (${error?.schemaPath})`;
}

const requiredIfAsked: FuncKeywordDefinition = {
  keyword: REQUIRED_IF_ASKED,
  type: 'object',
  errors: false,
  validate(this: string[], names: string[], data: object, _?: object, at?: { rootData: unknown }) {
    // A definition that serves both the top level and a nested value stays strict for the latter.
    const due = data === at?.rootData ? names.filter((name) => this.includes(name)) : names;
    return due.every((name) => Object.hasOwn(data, name));
  },
};

/** A copy in which each `required` that the top level must meet depends on the fields asked for. */
function relaxRequired(schema: ContextSchema): ContextSchema {
  // Through text, so that an object used in two places becomes two.
  const root: Record<string, unknown> = JSON.parse(JSON.stringify(schema));
  const nodes = new Set<unknown>([root]);
  for (const node of nodes) {
    if (!isObject(node)) continue;
    if (node.required) node[REQUIRED_IF_ASKED] = node.required;
    delete node.required;
    const { allOf, anyOf, oneOf, then, else: otherwise, $ref } = node;
    for (const next of [allOf, anyOf, oneOf, then, otherwise, follow(root, $ref)].flat()) {
      nodes.add(next);
    }
  }
  return root;
}

function follow(root: unknown, ref: unknown): unknown {
  if (typeof ref !== 'string' || !ref.startsWith('#/')) return undefined;
  return ref
    .split('/')
    .slice(1)
    .map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce((node, step) => (node as Record<string, unknown> | undefined)?.[step], root);
}
