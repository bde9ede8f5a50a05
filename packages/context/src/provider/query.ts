import { isFormat } from '../formats.js';
import type { Format } from '../protocol.js';
import { Refusal } from './refusal.js';

interface Query {
  scope: string | undefined;
  fields: string[] | undefined;
  format: Format;
}

export function parseQuery(query: string): Query {
  try {
    // URLSearchParams would mend such a scope, and so ask for someone else's.
    decodeURIComponent(query);
  } catch {
    throw new Refusal('query', 'the query must be percent-encoded UTF-8');
  }
  const parameters = new URLSearchParams(query);
  const single = (name: string): string | undefined => {
    const [value, ...more] = parameters.getAll(name);
    if (more.length > 0) throw new Refusal('query', `${name} is given more than once`);
    return value || undefined;
  };

  const format = single('format')?.toLowerCase() ?? 'json';
  if (!isFormat(format)) throw new Refusal('query', 'format must be json or yaml');
  const fields = single('fields')
    ?.split(',')
    .map((field) => field.trim())
    .filter(Boolean);
  if (fields?.length === 0) throw new Refusal('query', 'fields names no field');
  return { scope: single('scope'), fields, format };
}
