// Reads JSON files as people save them.
import type { AcpError } from '@acp-gate/core';
import { callOf, carriedByBody, carriedByMessage } from '@acp-gate/core/http';
import { claimsEnvelope, refuse } from '@acp-gate/core/internal';
import { nameOf, type Terminal } from './terminal.js';
import { decode } from './text.js';

export interface Place {
  file: string;
  /** Its line, in JSON Lines. */
  line?: number;
  /** Its place in a JSON array, from 1. */
  item?: number;
}

/** A document that has not been validated yet, or why there is none where one should be. */
export type Saved = Place & ({ ok: true; value: unknown } | { ok: false; error: AcpError });

/** `leads.jsonl:3`, as editors read it. */
export const placeOf = ({ file, line, item }: Place): string =>
  `${nameOf(file)}${line ? `:${line}` : ''}${item ? ` (item ${item})` : ''}`;

/**
 * The documents in a file of JSON, JSON Lines or a JSON array, each taken out of the A2A request
 * that it was saved in. It gives at least one entry.
 */
export async function readDocuments(terminal: Terminal, file: string): Promise<Saved[]> {
  const bytes = await terminal.read(file);
  let text: string;
  try {
    text = decode(bytes, { fatal: true });
  } catch {
    return [unreadable({ file }, 'the file is not UTF-8 text. Save it as UTF-8')];
  }
  if (text.trim() === '') return [unreadable({ file }, 'the file is empty')];

  const whole = parse({ file }, text);
  if (whole.ok) {
    const items = Array.isArray(whole.value) && whole.value.length > 0 ? whole.value : undefined;
    return (
      items?.map((value, at) => unwrap({ file, item: at + 1, ok: true, value })) ?? [unwrap(whole)]
    );
  }
  const lines = text.split(/\r\n?|\n/);
  // Indented JSON has no line like this, so a fault in it is reported once, not for every line.
  if (!lines.some((line) => /^\{.*\}\s*$/s.test(line))) return [whole];
  return lines.flatMap((line, at) =>
    line.trim() ? [unwrap(parse({ file, line: at + 1 }, line))] : [],
  );
}

const unreadable = (place: Place, why: string): Saved => ({
  ...place,
  ok: false,
  error: refuse('ACP_MESSAGE_INVALID', why).error,
});

function parse(place: Place, text: string): Saved {
  try {
    return { ...place, ok: true, value: JSON.parse(text) };
  } catch (error) {
    // Node 20 gives only the position.
    const why = (error as Error).message.replace(/ in JSON at position (\d+).*/, (_, position) => {
      const before = text.slice(0, Number(position)).split('\n');
      return ` at line ${place.line ?? before.length}, column ${(before.at(-1)?.length ?? 0) + 1}`;
    });
    return unreadable(place, `not JSON: ${why}`);
  }
}

function unwrap(saved: Saved): Saved {
  if (!saved.ok) return saved;
  const { ok: _ok, value: body, ...place } = saved;
  // A saved request has lost its path, which is how HTTP+JSON names the operation.
  const call = claimsEnvelope(body) ? undefined : callOf('/message:send', {}, body);
  const carried = call?.message
    ? carriedByMessage(body, call.message, call.dialect, true)
    : carriedByBody(body);
  if (!carried.ok) return { ...place, ok: false, error: carried.error };
  if (carried.value) return { ...place, ok: true, value: carried.value.document };
  return call?.message
    ? unreadable(place, 'the A2A message carries no envelope and no state request')
    : saved;
}
