import { asJson, freezeJson, isObject } from '../json.js';
import { checkFunction, checkInteger, demand } from '../options.js';
import { type ContextResponse, pickFields } from '../protocol.js';
import { type ContextSchema, compileSchema } from '../schema.js';
import { Refusal } from './refusal.js';

type Resolved = object | null | undefined;

export interface ContextTypeOptions {
  schema: ContextSchema;
  schemaVersion: string;
  /** How long a receiver may keep the data. 0 forbids caching. */
  ttlSeconds: number;
  /** Gives the whole data for a scope, or nothing where there is none. */
  resolve(request: { scope: string | undefined; appId: string }): Resolved | Promise<Resolved>;
}

export type ContextType = (
  appId: string,
  scope: string | undefined,
  fields: readonly string[] | undefined,
) => Promise<Pick<ContextResponse, 'schema_version' | 'data' | 'ttl_seconds'>>;

export function createContextType(type: string, options: ContextTypeOptions): ContextType {
  const { schema, schemaVersion, ttlSeconds } = options;
  const check = compileSchema(schema, `contexts.${type}.schema`);
  demand(
    typeof schemaVersion === 'string' && schemaVersion !== '',
    `contexts.${type}.schemaVersion must be a string, such as '1.0'`,
  );
  checkInteger(ttlSeconds, `contexts.${type}.ttlSeconds`, 0);
  checkFunction(options.resolve, `contexts.${type}.resolve`);

  // What is checked is the copy that will be sent, so a Date passes as the string it becomes.
  function validated(resolved: object): Record<string, unknown> {
    let fault: string | undefined;
    try {
      const data = asJson(resolved);
      // The limits that a receiver will apply.
      freezeJson(data, Number.POSITIVE_INFINITY);
      fault = check(data);
      if (fault === undefined && isObject(data)) return data;
    } catch (error) {
      fault = (error as Error).message;
    }
    throw new Refusal('data', `The data of ${type} is invalid: ${fault ?? 'must be an object'}`);
  }

  return async (appId, scope, fields) => {
    const resolved = await options.resolve({ scope, appId });
    if (resolved === undefined || resolved === null) {
      throw new Refusal('scope', `${type} has no data for the scope that ${appId} asked for`);
    }
    const data = validated(resolved);
    if (fields?.some((field) => !Object.hasOwn(data, field) && !mayHold(schema, field))) {
      throw new Refusal('query', `fields names something that is no top-level member of ${type}`);
    }
    return {
      schema_version: schemaVersion,
      data: pickFields(data, fields),
      ttl_seconds: ttlSeconds,
    };
  };
}

/** False only where a schema plainly lists its members without this one: a slip of the caller's. */
function mayHold(schema: ContextSchema, field: string): boolean {
  const open = [
    'additionalProperties',
    'patternProperties',
    '$ref',
    'allOf',
    'anyOf',
    'oneOf',
    'if',
  ];
  if (!isObject(schema.properties) || open.some((keyword) => schema[keyword])) return true;
  return Object.hasOwn(schema.properties, field);
}
