// Keeps the credentials among the user's headers out of what is printed, since an agent may echo them.

export const HIDDEN = '[hidden]';

const CREDENTIAL = /auth|cookie|credential|jwt|key|pass|secret|session|sig|token/i;

/** Other headers, such as a dealer's id, are in the data too, which must be printed as it is. */
export const credentialsIn = (headers: Record<string, string>): string[] =>
  Object.entries(headers).flatMap(([name, value]) => (CREDENTIAL.test(name) ? value : []));

/** A shorter value guards nothing and is found everywhere. */
const MIN_LENGTH = 4;
/** A shorter value may be an ordinary word: it is not looked for in other words, or in JSON names. */
const DISTINCT_LENGTH = 8;

const WORD_START = String.raw`(?<=^|[^\w-]|\\[nrt]|%[\da-f]{2})`;
const WORD_END = String.raw`(?![\w-])`;

/** The value, the token after a scheme, each value of `a=1; b=2`, and what `Basic` encodes. */
function secretsIn(value: string): string[] {
  const token = value.replace(/^[\w-]+\s+/, '');
  const parameters = Array.from(token.matchAll(/=\s*"?([^\s",;]+)/g), ([, it = '']) => it);
  const login = /^basic\s/i.test(value) ? Buffer.from(token, 'base64').toString() : '';
  // Some services take their key as the user, with no password.
  const [, user = '', password = ''] = /^([^:]*):(.*)$/.exec(login) ?? [];
  return [value, token, token.replace(/^"|["=]+$/g, ''), ...parameters, login, password || user];
}

/** Also matches as JSON, a URL or HTML would escape it. */
function patternOf(secret: string): string {
  const pattern = secret.replace(/[^a-z\d]/gi, (char) => {
    const hex = char.charCodeAt(0).toString(16).padStart(4, '0');
    const inUrl = Buffer.from(char).toString('hex').replace(/../g, '%$&');
    return String.raw`(?:\\{0,7}\u${hex}|\\{1,4}u${hex}|${inUrl}|&#?\w{2,6};)`;
  });
  return secret.length < DISTINCT_LENGTH ? WORD_START + pattern + WORD_END : pattern;
}

function hider(secrets: string[], minLength: number): (text: string) => string {
  const patterns = [...new Set(secrets)]
    .filter(({ length }) => length >= minLength)
    // One secret may be the start of another.
    .sort((a, b) => b.length - a.length)
    .map(patternOf);
  if (patterns.length === 0) return (text) => text;
  const any = new RegExp(patterns.join('|'), 'gi');
  return (text) => text.replace(any, HIDDEN);
}

export class Secrets {
  readonly inText: (text: string) => string;
  readonly #inName: (text: string) => string;

  constructor(headerValues: string[]) {
    const secrets = headerValues.flatMap(secretsIn);
    this.inText = hider(secrets, MIN_LENGTH);
    this.#inName = hider(secrets, DISTINCT_LENGTH);
  }

  /** For `JSON.stringify`: replacing in its text could break the JSON. */
  readonly replacer = (_name: string, value: unknown): unknown => {
    if (typeof value === 'string') return this.inText(value);
    if (typeof value === 'number') return this.inText(`${value}`) === HIDDEN ? HIDDEN : value;
    if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, it]) => [this.#inName(name), it]));
  };
}
