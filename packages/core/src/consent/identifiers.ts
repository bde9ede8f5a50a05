// Turns emails and phone numbers, as people type them, into the keys of the consent ledger.
import { createHmac } from 'node:crypto';
import { domainToASCII } from 'node:url';
import {
  type CountryCode,
  findPhoneNumbersInText,
  type PhoneNumber,
  parsePhoneNumberFromString,
} from 'libphonenumber-js';
import type { PersonalDetail } from './person.js';

/** The emails and phones of one person. Each is looked up for every envelope, so they are few. */
export const MAX_CONTACTS = 32;

// What staff type into a required field. Matching these would let one person silence many.
const PLACEHOLDER_EMAILS = [
  /^(none|n\/a|null|unknown|declined|refused|not?[._-]?(e?-?mail|reply|provided|given)|x{3,})\d*@/,
  /@(no|na|none|no-?e?mail|test|unknown)\.(com|net|org)$/,
  // At other domains these are real people's initials.
  /^(no|na|test)@(gmail|yahoo|hotmail|outlook|aol|e?mail)\.com$/,
];
const PLACEHOLDER_NUMBER = /^(\d)\1+$|0{7}$|^0?123456789/;

// Longer than this is prose, not a field of contact details, and searching it for phones is slow.
const MAX_LENGTH = { email: 1000, phone: 120 };

const plain = (text: string, length: number): string =>
  text
    .slice(0, length)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '');

function emailsIn(text: string): string[] {
  const words = plain(text, MAX_LENGTH.email).toLowerCase().replaceAll('’', "'");
  return words.split(/[\s<>,;:"()[\]]+/).flatMap((word) => {
    const [mailbox, host, ...rest] = word.replace(/^'(.*)'$/, '$1').split('@');
    if (!mailbox || !host || rest.length > 0) return [];
    const domain = domainToASCII(host.replace(/\.$/, ''));
    const email = `${mailbox}@${domain}`;
    return domain.includes('.') && !PLACEHOLDER_EMAILS.some((p) => p.test(email)) ? [email] : [];
  });
}

function phonesIn(text: string, defaultCountry: CountryCode): string[] {
  // Searching costs ten times what parsing does, and most fields hold one number and nothing else.
  const bare = /^[\d ().+-]{1,30}$/.test(text);
  const alone = bare ? parsePhoneNumberFromString(text, defaultCountry) : undefined;
  const phones = alone?.isPossible() ? [alone] : search(text, defaultCountry);
  return phones
    .filter((phone) => !PLACEHOLDER_NUMBER.test(phone.nationalNumber))
    .map((phone) => phone.number);
}

function search(text: string, defaultCountry: CountryCode): PhoneNumber[] {
  // libphonenumber would read what follows a comma or a semicolon as an extension.
  const spaced = plain(text, MAX_LENGTH.phone)
    .replace(/[\s_·]+/g, ' ')
    .replace(/[,;]/g, ' or ');
  return findPhoneNumbersInText(spaced, { defaultCountry, extended: true })
    .map(({ number }) => number)
    .filter((phone) => phone.isPossible());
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

/**
 * The matches that can be told to be the person. A phone alone does not say which is meant of
 * several people who share it, so then only those without an email count.
 */
export function whose<T extends { subjects: string[] }>(
  person: readonly string[],
  matches: T[],
): T[] {
  const emailsOf = (keys: readonly string[]) => keys.filter((key) => key.startsWith('email:'));
  const possible = matches.filter(({ subjects }) => !isSomeoneElse(person, subjects));
  const emails = possible
    .map(({ subjects }) => emailsOf(subjects))
    .filter((keys) => keys.length > 0);
  const several =
    emailsOf(person).length === 0 && emails.some((keys) => isSomeoneElse(emails[0] ?? [], keys));
  return several ? possible.filter(({ subjects }) => emailsOf(subjects).length === 0) : possible;
}

/** The keys that a transaction's person goes by: the present ones, or of a kind it has lost, the old. */
export const goesBy = ({
  subjects,
  knownSubjects,
}: {
  subjects: string[];
  knownSubjects: string[];
}): string[] =>
  knownSubjects.filter(
    (key) => subjects.includes(key) || !subjects.some((now) => now.startsWith(key.slice(0, 6))),
  );
