// Reads who is meant, from the command line or from a cell.
import type { Gate, Subject } from '@acp-gate/core';
import { identifiersOf, isSubjectKey, isTransactionKey } from '@acp-gate/core/internal';
import { WrongUse } from './exit.js';
import type { StoreOptions } from './store.js';

export type Region = Parameters<typeof identifiersOf>[1];

const EMAIL_WORD = /(?<![^\s,;])[^\s,;@]*@[^\s,;]*/g;

export const regionOf = ({ phoneRegion = 'US' }: Pick<StoreOptions, 'phoneRegion'>) =>
  phoneRegion.toUpperCase() as Region;

/** The digits of an email are no phone number. */
export const withoutEmails = (text: string): string =>
  text.includes('@') ? text.replace(EMAIL_WORD, '') : text;

/** The emails and phones in a text, as the ledger spells them: `email:…` and `phone:…`. */
export function identifiersIn(text: string, region: Region): string[] {
  const rest = withoutEmails(text);
  const details: Parameters<typeof identifiersOf>[0] = [];
  if (rest !== text) details.push({ kind: 'email', value: text });
  if (/\p{Nd}/u.test(rest)) details.push({ kind: 'phone', value: rest });
  return identifiersOf(details, region);
}

export function subjectWith(identifiers: string[]): Subject {
  const all = (kind: string) =>
    identifiers.filter((one) => one.startsWith(kind)).map((one) => one.slice(kind.length));
  return { email: all('email:'), phone: all('phone:') };
}

/** The ledger knows nothing against a typo, so a word that can match nobody is an error. */
export async function subjectOf(
  gate: Gate,
  words: string[],
  options: StoreOptions,
): Promise<Subject> {
  const key = words.find((word) => isTransactionKey(word) || isSubjectKey(word));
  if (key) {
    if (words.length > 1) throw new WrongUse('a key stands alone, without an email or a phone');
    if (isSubjectKey(key) || (await gate.transaction(key))) return key;
    throw new WrongUse(`no transaction has the key ${key}`);
  }
  const region = regionOf(options);
  const identifiers = words.flatMap((word) => {
    // A phone is found anywhere in a text, so also in a ref such as txn:3125550142.
    const found = /^(?!tel:)[a-z][^@]*$/i.test(word) ? [] : identifiersIn(word, region);
    if (found.length > 0) return found;
    throw new WrongUse(
      `"${word}" is no email, whole phone number or transaction key. ` +
        `Put a phone in quotes, and give its country code if it is not from ${region}`,
    );
  });
  return subjectWith(identifiers);
}
