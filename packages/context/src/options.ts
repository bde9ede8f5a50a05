// Checks of what a factory is given. Each names the option and the fix, and never shows a secret.
const MIN_SECRET_BYTES = 32;

export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new TypeError(`@acp-gate/context: ${message}`);
}

/** Names stand unescaped in a path, a header and a line of the signed text. */
export function checkName(name: unknown, option: string): void {
  demand(
    typeof name === 'string' && /^\w[\w.:@~-]{0,199}$/.test(name),
    `${option} must be a name of letters, digits and _ . : @ ~ -, not ${JSON.stringify(name)}`,
  );
}

export function checkSecret(secret: unknown, option: string): void {
  demand(
    typeof secret === 'string' && Buffer.byteLength(secret) >= MIN_SECRET_BYTES,
    `${option} must be a string of at least ${MIN_SECRET_BYTES} bytes: make one with \`openssl rand -hex 32\``,
  );
  demand(secret === secret.trim(), `${option} begins or ends with white space: trim it`);
}

export function checkInteger(value: unknown, option: string, min: number, max = 2 ** 31 - 1): void {
  demand(
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max,
    `${option} must be a whole number from ${min} to ${max}`,
  );
}

export function checkFunction(value: unknown, option: string): asserts value {
  demand(typeof value === 'function', `${option} must be a function`);
}

/** The entries of an option that maps names to settings. */
export function namedEntries<T extends object>(
  map: Readonly<Record<string, T>>,
  option: string,
): [string, T][] {
  const entries = Object.entries(map ?? {});
  demand(
    entries.length > 0 && !Array.isArray(map),
    `${option} must be an object with at least one entry`,
  );
  for (const [name, value] of entries) {
    checkName(name, `each key of ${option}`);
    demand(typeof value === 'object' && value !== null, `${option}.${name} must be an object`);
  }
  return entries;
}
