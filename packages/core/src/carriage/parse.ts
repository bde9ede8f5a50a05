/** Far above what an envelope may have, and far below what overflows the stack. */
export const MAX_BODY_DEPTH = 512;

/** Stands for a text that was not parsed, because of its nesting. */
export const TOO_DEEP = Symbol('too deep');

// Parsed, each level takes 30 times its text. Below this length that is harmless.
const MEASURE_FROM_LENGTH = 256 * 1024;

/** The value of a JSON text, or undefined if it is not one. */
export function parseJson(text: string): unknown {
  if (text.length > MEASURE_FROM_LENGTH && /^\s*[[{]/.test(text) && nestsTooDeeply(text)) {
    return TOO_DEEP;
  }
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function nestsTooDeeply(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length && depth <= MAX_BODY_DEPTH; at++) {
    const char = text[at];
    if (char === '\\') at++;
    else if (char === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (char === '[' || char === '{') depth++;
    else if (char === ']' || char === '}') depth--;
  }
  return depth > MAX_BODY_DEPTH;
}
