// The only way from a provider's bytes to data that a caller may see.
import { ContextError } from '../errors.js';
import { FORMATS } from '../formats.js';
import { freezeJson } from '../json.js';
import { type ContextResponse, pickFields } from '../protocol.js';
import { type Check, compileSchema } from '../schema.js';
import type { Target } from './target.js';

const members = {
  protocol_version: { type: 'string', pattern: '^1(\\.\\d+)*$' },
  provider: { type: 'string' },
  context_type: { type: 'string' },
  timestamp: { type: 'string', format: 'iso-date-time' },
  schema_version: { type: 'string' },
  data: { type: 'object' },
  ttl_seconds: { type: 'number', minimum: 0 },
};
const RESPONSE = { type: 'object', required: Object.keys(members), properties: members };

const utf8 = new TextDecoder('utf-8', { fatal: true });
let checkResponse: Check | undefined;

export function validateResponse(
  body: Uint8Array,
  { source, endpoint }: Target,
  maxBytes: number,
): ContextResponse {
  const invalid = (reason: string) =>
    new ContextError('RESPONSE_INVALID', source, `the response ${reason}`);

  let parsed: unknown;
  try {
    parsed = FORMATS[endpoint.format].read(utf8.decode(body));
  } catch {
    // Not kept as the cause, because a parser's message quotes the text.
    throw invalid(`is not plain ${endpoint.format.toUpperCase()} in UTF-8`);
  }
  checkResponse ??= compileSchema(RESPONSE, 'the response schema');
  const fault = checkResponse(parsed);
  if (fault) throw invalid(`is malformed: ${fault}`);

  const response = parsed as ContextResponse;
  if (response.provider !== source.provider) throw invalid('names another provider');
  if (response.context_type !== source.type) throw invalid('names another context type');
  try {
    freezeJson(response.data, maxBytes);
  } catch (error) {
    throw invalid((error as Error).message);
  }

  const dataFault = endpoint.check(response.data, source.fields);
  if (dataFault) {
    throw new ContextError('DATA_INVALID', source, `the data fails its schema: ${dataFault}`);
  }
  return { ...response, data: Object.freeze(pickFields(response.data, source.fields)) };
}
