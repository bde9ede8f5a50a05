// A2A spells a message's parts in four ways: three on the wire, and one inside the SDK.
import { isObject, type JsonObject } from '../json.js';

export interface Dialect {
  /** The member of a message that holds its parts. In an artifact it is always `parts`. */
  readonly parts: 'parts' | 'content';
  /** What the SDK would hand to an agent as this part's data, if it reads it as a DataPart. */
  dataOf(part: JsonObject): unknown;
  /** A DataPart that keeps the other members of `part`. */
  data(value: unknown, part?: JsonObject): JsonObject;
  text(value: string): JsonObject;
}

export const V1: Dialect = {
  parts: 'parts',
  dataOf: (part) => ((part.text ?? part.raw ?? part.url ?? null) === null ? part.data : undefined),
  data: (data, part) => ({ ...part, data }),
  text: (text) => ({ text }),
};

export const V03_JSON_RPC: Dialect = {
  parts: 'parts',
  // The SDK unwraps a part flagged `data_part_compat`, so its `data` is not what the agent gets.
  dataOf: ({ kind, data, metadata }) =>
    kind === 'data' && !(isObject(metadata) && metadata.data_part_compat) ? data : undefined,
  data: (data, part) => ({ ...part, kind: 'data', data }),
  text: (text) => ({ kind: 'text', text }),
};

export const V03_REST: Dialect = {
  parts: 'content',
  dataOf: ({ text, file, data }) =>
    (text ?? file ?? null) === null && isObject(data) ? data.data : undefined,
  data: (data, part) => ({ ...part, data: { data } }),
  text: (text) => ({ text }),
};

export const IN_PROCESS: Dialect = {
  parts: 'parts',
  dataOf: ({ content }) =>
    isObject(content) && content.$case === 'data' ? content.value : undefined,
  data: (value, part) => ({
    metadata: undefined,
    filename: '',
    mediaType: '',
    ...part,
    content: { $case: 'data', value },
  }),
  text: (value) => ({
    content: { $case: 'text', value },
    metadata: undefined,
    filename: '',
    mediaType: '',
  }),
};
