import {
  boolCoreTag,
  dump,
  FAILSAFE_SCHEMA,
  floatJsonTag,
  intJsonTag,
  load,
  mapTag,
  mergeTag,
  nullCoreTag,
} from 'js-yaml';
import type { Format } from './protocol.js';

interface Codec {
  mediaType: string;
  write(value: unknown): string;
  read(text: string): unknown;
}

// A bare key is read as a number first, which would round a long id and turn 1.10 into 1.1.
const exactKeysTag: typeof mapTag = {
  ...mapTag,
  addPair: (map, key, value) =>
    typeof key === 'number' && !Number.isSafeInteger(key)
      ? 'this key needs quotes'
      : mapTag.addPair(map, key, value),
};

// A bare scalar is a number only where JSON would say so: 007, like no and dates, stays a string.
const schema = FAILSAFE_SCHEMA.withTags(
  nullCoreTag,
  boolCoreTag,
  intJsonTag,
  floatJsonTag,
  mergeTag,
  exactKeysTag,
);

export const FORMATS: Record<Format, Codec> = {
  json: { mediaType: 'application/json', write: JSON.stringify, read: JSON.parse },
  yaml: {
    mediaType: 'application/yaml',
    // Every string is quoted, so that readers of YAML 1.1 and 1.2 find the same values.
    write: (value) => dump(value, { forceQuotes: true, quoteStyle: 'double', lineWidth: -1 }),
    read: (text) => load(text, { schema }),
  },
};

export const isFormat = (name: string): name is Format => Object.hasOwn(FORMATS, name);
