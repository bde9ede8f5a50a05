import type { AcpError } from '@acp-gate/core';

/** What the schema keywords that envelopes fail most often mean. */
const REASONS = new Map([
  ['required', 'is missing'],
  ['type', 'has the wrong type'],
  ['enum', 'is not one of the allowed values'],
  ['const', 'is not the allowed value'],
  ['format', 'is not in the right format'],
  ['pattern', 'is not in the right format'],
  ['minLength', 'is too short'],
  ['maxLength', 'is too long'],
  ['minimum', 'is too small'],
  ['maximum', 'is too large'],
  ['additionalProperties', 'is not allowed here'],
]);

/** An error object for people: its code and message, then a line for each detail. */
export function errorLines({ code, message, details }: AcpError, place?: string): string[] {
  return [
    `${place ? `${place}: ` : ''}${code}: ${message}`,
    ...(details ?? []).map(({ path, reason }) => {
      const meaning = REASONS.get(reason);
      return `  ${path || 'the document'}${meaning ? ` ${meaning} (${reason})` : `: ${reason}`}`;
    }),
  ];
}
