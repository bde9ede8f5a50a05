// What the gate throws at a host, and what it logs of an exception.

/** Throws for wrong use, with the fix. */
export function demand(condition: unknown, fix: string): asserts condition {
  if (!condition) throw new TypeError(`acp-gate: ${fix}`);
}

/** An exception's type and frames. Its message may quote a person's data, so it is left out. */
export function withoutMessage(error: unknown): string {
  if (!(error instanceof Error)) return typeof error;
  const frames = (error.stack ?? '').replace(error.message, '').match(/^ +at .*$/gm) ?? [];
  return [error.name, ...frames].join('\n');
}
