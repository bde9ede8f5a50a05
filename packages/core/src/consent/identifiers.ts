// Turns emails and phone numbers, as people type them, into the keys of the consent ledger.
import { createHmac } from 'node:crypto';
import { domainToASCII } from 'node:url';
import { type CountryCode, parsePhoneNumberFromString } from 'libphonenumber-js';
import type { PersonalDetail } from './person.js';

// What staff type into a required field. Matching these would let one person silence many.
const PLACEHOLDER_MAILBOX =
  /^(no|none|n\/?a|null|unknown|declined|refused|not?[._-]?(e?-?mail|reply|provided|given)|x{3,})$/;
const PLACEHOLDER_NUMBER = /^(\d)\1+$|0{7}$|^0?123456789/;

function emailsIn(text: string): string[] {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}|mailto:/gu, '');
  return words.split(/[\s<>,;"()]+/).flatMap((word) => {
    const [mailbox, host, ...rest] = word.replace(/^'(.*)'$/, '$1').split('@');
    if (!mailbox || !host || rest.length > 0 || PLACEHOLDER_MAILBOX.test(mailbox)) return [];
    const domain = domainToASCII(host.replace(/\.$/, ''));
    return domain.includes('.') ? [`${mailbox}@${domain}`] : [];
  });
}

function phonesIn(text: string, region: CountryCode): string[] {
  const phone = parsePhoneNumberFromString(text, region);
  if (phone?.isPossible()) {
    return PLACEHOLDER_NUMBER.test(phone.nationalNumber) ? [] : [phone.number];
  }
  const several = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .split(/[,;/|\n]| or /);
  return several[0] === text ? [] : several.flatMap((one) => phonesIn(one, region));
}

/** The emails and phones among some details, each in its one spelling, as `email:…` or `phone:…`. */
export function identifiersOf(details: PersonalDetail[], region: CountryCode): string[] {
  const identifiers = details.flatMap(({ kind, value }) => {
    if (kind === 'email') return emailsIn(value).map((email) => `email:${email}`);
    return kind === 'phone' ? phonesIn(value, region).map((phone) => `phone:${phone}`) : [];
  });
  return [...new Set(identifiers)];
}

/** Keeps the kind readable, so that two people can be told apart without knowing who they are. */
export const subjectKeyOf = (identifier: string, hashKey: string): string =>
  identifier.slice(0, 6) +
  createHmac('sha256', hashKey).update(identifier).digest('hex').slice(0, 32);

export const isSubjectKey = (key: string): boolean => /^(email|phone):[0-9a-f]{32}$/.test(key);

/** Two sets of keys that both have emails, or both phones, and share none of them. */
export const isSomeoneElse = (a: readonly string[], b: readonly string[]): boolean =>
  ['email:', 'phone:'].some((kind) => {
    const [ours, theirs] = [a, b].map((keys) => keys.filter((key) => key.startsWith(kind)));
    return ours?.length && theirs?.length && !ours.some((key) => theirs.includes(key));
  });
