import { validate } from '@acp-gate/core';

/** How one value is spelled on each side. Undefined means that the other side cannot hold it. */
export interface Format {
  read(text: string): string | number | boolean | undefined;
  write(text: string): string | undefined;
}

export const TEXT: Format = { read: (text) => text, write: (text) => text };

/** Money stays text, as in `27450.00`, so that no digit is rounded. */
export const AMOUNT: Format = { read: decimal, write: decimal };

export const INTEGER = numeric(/^[+-]?\d{1,15}$/);

const DISTANCE = numeric(/^\d{1,15}(\.\d+)?$/);
export const ODOMETER: Format = {
  read: (text) => DISTANCE.read(decimal(text) ?? ''),
  write: DISTANCE.write,
};

export const FLAG: Format = {
  read: (text) =>
    /^(1|true|yes)$/i.test(text) ? true : /^(0|false|no)$/i.test(text) ? false : undefined,
  write: (text) => (text === 'true' ? '1' : text === 'false' ? '0' : undefined),
};

/** Forms fill in `none` or `n/a`, which would make the whole snapshot invalid. */
export const EMAIL: Format = {
  read: (email) => {
    if (/^mailto:/i.test(email)) return undefined;
    const acp = {
      version: '1.0.0',
      protocol: 'acp',
      envelope_id: 'probe',
      parent_envelope_id: 'probe',
      generated_at: '2000-01-01T00:00:00Z',
    };
    return validate({ acp, source: { system: 'adf' }, lead: { contact: { email } } }).ok
      ? email
      : undefined;
  },
  write: TEXT.write,
};

/**
 * One of the DTD's choices, by its spellings: the envelope's first, ADF's last, others between.
 * Import keeps a word that is not among them; export writes only what the DTD allows.
 */
export function oneOf(...choices: (string | string[])[]): Format {
  const lists = choices.map((choice) => [choice].flat());
  const bySpelling = new Map(lists.flatMap((list) => list.map((word) => [token(word), list])));
  return {
    read: (text) => bySpelling.get(token(text))?.[0] ?? text,
    write: (text) => bySpelling.get(token(text))?.at(-1),
  };
}

/** Text as it reads, however it was typed: composed accents, plain spaces, none at the ends. */
export function tidy(text: string): string {
  const spaced = text.replace(/[\u00A0\u202F]/g, ' ').trim();
  // Composing a long run of marks takes quadratic time, and no language has one.
  return /\p{M}{32}/u.test(spaced) ? spaced : spaced.normalize();
}

/** A keyword without its case and punctuation: `Trade-In` is `tradein`. */
export function token(word = ''): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

function numeric(pattern: RegExp): Format {
  return {
    read: (text) => (pattern.test(text) ? Number(text) : undefined),
    write: (text) => (pattern.test(text) ? text : undefined),
  };
}

/** `$27,450.00` or `27 450,00` as `27450.00`. `27.450` could be either of two numbers. */
function decimal(text: string): string | undefined {
  const figure = text.replace(/^\$\s*|\s?\$$/g, '');
  if (/^-?[1-9]\d{0,2}\.\d{3}$/.test(figure)) return undefined;
  if (/^-?(\d+|[1-9]\d{0,2}([,\s]\d{3})+)(\.\d+)?$/.test(figure))
    return figure.replace(/[,\s]/g, '');
  if (/^-?(\d+|[1-9]\d{0,2}([.\s]\d{3})+)(,\d\d?)?$/.test(figure)) {
    return figure.replace(/[.\s]/g, '').replace(',', '.');
  }
  return undefined;
}
