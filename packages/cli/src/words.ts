/** `1 row`, `200,000 rows`. */
export const count = (n: number, noun: string): string =>
  `${n.toLocaleString('en-US')} ${noun}${n === 1 ? '' : 's'}`;

const BRIEF_LENGTH = 100;

/** A text cut to fit in a line. */
export const brief = (text: string): string =>
  text.length > BRIEF_LENGTH ? `${text.slice(0, BRIEF_LENGTH).toWellFormed()}…` : text;
