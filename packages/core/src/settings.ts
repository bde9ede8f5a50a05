import { type CountryCode, isSupportedCountry } from 'libphonenumber-js';
import type { GateOptions, Limits, Pointers } from './api.js';
import type { Boundary } from './boundary.js';
import { demand } from './exceptions.js';
import { fromPointer, isObject, type Path, valueAt } from './json.js';
import type { Check } from './schema/ajv.js';
import { KINDS, type Kind } from './schema/documents.js';
import { BUILT_IN, hostCheck } from './schema/validator.js';

/** A gate's options, checked and with their defaults. */
export interface Settings extends Readonly<Boundary['settings']> {
  readonly check: Check;
  readonly paths: { ref: Path[]; person: Path; contact: Path; consent: Path };
  readonly phoneRegion: CountryCode;
}

const LIMITS: Limits = { maxBytes: 8 * 2 ** 20, maxDepth: 64, leaseMs: 30_000, maxWaiting: 10_000 };

const POINTERS: Pointers = {
  ref: ['/transaction/id', '/service_request/id'],
  person: '/lead',
  contact: '/lead/contact',
  consent: '/lead/consent',
};

export function settingsOf(options: GateOptions): Settings {
  const {
    store,
    accepts = KINDS,
    emits = KINDS,
    acpVersion = BUILT_IN.version,
    schema,
    pointers,
    schemaUrl,
    anonymous = false,
    phoneRegion = 'US',
    limits,
    logger = console,
    onEnvelope,
    ...unknown
  } = options;
  const region = String(phoneRegion).toUpperCase();
  const paths = pathsOf(withDefaults('pointers', POINTERS, pointers));

  demand(Object.keys(unknown).length === 0, `createGate has no option ${Object.keys(unknown)}.`);
  demand(
    store === undefined || typeof store?.transact === 'function',
    'store must come from sqliteStore(path) or postgresStore(url).',
  );
  demand(schema || !pointers, 'pointers describe a schema of your own: pass that as well.');
  demand(typeof anonymous === 'boolean', 'anonymous must be true or false.');
  demand(isSupportedCountry(region), "phoneRegion must be a two-letter country, such as 'US'.");
  demand(
    schemaUrl === undefined || /^https?:$/.test(URL.parse(schemaUrl)?.protocol ?? ''),
    'schemaUrl must be an absolute https URL.',
  );
  demand(
    typeof logger?.warn === 'function' && typeof logger.error === 'function',
    'logger needs warn and error methods, as pino and the console have.',
  );
  demand(
    onEnvelope === undefined || typeof onEnvelope === 'function',
    'onEnvelope must be a function.',
  );

  return {
    acpVersion,
    accepts: kindsOf('accepts', accepts),
    emits: kindsOf('emits', emits),
    schema: schema ?? BUILT_IN.schema,
    check: schemaCheck(schema, acpVersion, paths.consent),
    schemaUrl,
    anonymous,
    phoneRegion: region,
    paths,
    limits: limitsOf(withDefaults('limits', LIMITS, limits)),
    logger,
    onEnvelope,
  };
}

function withDefaults<T extends object>(option: string, defaults: T, given: Partial<T> = {}): T {
  const names = Object.keys(defaults);
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  demand(
    entries.every(([name]) => names.includes(name)),
    `${option} takes ${names.join(', ')}.`,
  );
  return { ...defaults, ...Object.fromEntries(entries) };
}

function kindsOf(option: string, kinds: readonly Kind[]): Kind[] {
  demand(
    Array.isArray(kinds) && kinds.includes('snapshot') && kinds.every((k) => KINDS.includes(k)),
    `${option} must be ['snapshot'] or ['snapshot', 'delta']: recovery needs snapshots.`,
  );
  return [...new Set(kinds)];
}

function limitsOf(limits: Limits): Limits {
  for (const [name, value] of Object.entries(limits)) {
    demand(Number.isSafeInteger(value) && value > 0, `limits.${name} must be a positive integer.`);
  }
  demand(limits.maxDepth <= 512, 'limits.maxDepth must be at most 512.');
  return limits;
}

function pathsOf({ ref, person, contact, consent }: Pointers): Settings['paths'] {
  const pathOf = (pointer: string) => {
    demand(/^\/./.test(pointer), "pointers are JSON Pointers, such as '/lead/consent'.");
    return fromPointer(pointer);
  };
  demand(Array.isArray(ref) && ref.length > 0, 'pointers.ref must list at least one pointer.');
  return {
    ref: ref.map(pathOf),
    person: pathOf(person),
    contact: pathOf(contact),
    consent: pathOf(consent),
  };
}

function schemaCheck(schema: object | undefined, acpVersion: string, consent: Path): Check {
  if (schema === undefined) {
    demand(
      acpVersion === BUILT_IN.version,
      `the built-in schema is for ACP ${BUILT_IN.version}. Pass the schema of ${acpVersion} too.`,
    );
    return BUILT_IN.check;
  }
  demand(isObject(schema), 'schema must be a JSON Schema object, not its path or its text.');
  demand(/^\d+\.\d+\.\d+$/.test(acpVersion), "acpVersion must be a version, such as '1.1.0'.");
  const pinned = valueAt(schema, ['properties', 'acp', 'properties', 'version', 'const']);
  demand(
    (pinned ?? acpVersion) === acpVersion,
    `set acpVersion to '${pinned}', as the schema has.`,
  );
  const check = hostCheck(schema, consent);
  try {
    check({});
  } catch (cause) {
    throw new TypeError(`acp-gate: schema does not compile: ${cause}`, { cause });
  }
  return check;
}
