/** Far above what an envelope may have, and far below what overflows the stack. */
export const MAX_BODY_DEPTH = 512;

/** Stands for a text that was not parsed, because of its nesting. */
export const TOO_DEEP = Symbol('too deep');

// Parsed, each level takes 30 times its text. Below this length that is harmless.
const MEASURE_FROM_LENGTH = 256 * 1024;

/** The value of a JSON text, or undefined if it is not one. */
export function parseJson(text: string): unknown {
  if (text.length > MEASURE_FROM_LENGTH && /^\s*[[{]/.test(text) && flawOf(text) === 'depth') {
    return TOO_DEEP;
  }
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What the brackets alone show: too many levels, or more text after the first value. */
export function flawOf(text: string): 'depth' | 'sequel' | undefined {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '\\') at++;
    else if (char === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (char === '[' || char === '{') {
      if (++depth > MAX_BODY_DEPTH) return 'depth';
    } else if ((char === ']' || char === '}') && --depth === 0) {
      return /\S/.test(text.slice(at + 1)) ? 'sequel' : undefined;
    }
  }
  return undefined;
}
