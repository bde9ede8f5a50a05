import type { Channel } from '@acp-gate/core';
import type { Element } from './element.js';
import type { Members } from './fields.js';
import { tidy } from './formats.js';
import { Member } from './member.js';

type Kind = 'email' | 'phone';

const CHANNELS_OF: [Kind, Channel[]][] = [
  ['email', ['email']],
  ['phone', ['sms', 'phone']],
];

const FREE_TEXT = new Set(['comments', 'pricecomments', 'description', 'name']);
const EMAIL_LIKE = /[\p{L}\p{M}\p{N}._%+'@-]{1,320}/gu;
const PHONE_LIKE = /[+(]{0,2}\d[\d \u00A0\u202F()./\u2010-\u2015-]*\d/g;
// The local number: people leave out the country and the area.
const PHONE_DIGITS = 7;

/** The emails or the phones of a contact. */
export function detailsOf(contact: Members | null | undefined, kind: Kind): string[] {
  const member = new Member(contact);
  return [member, ...member.get(`other_${kind}s`).items()].flatMap(
    (each) => each.get(kind).take() ?? [],
  );
}

/** Splits a contact into what has a granted channel and what has none. */
export function withhold(
  contact: Members | null | undefined,
  mayContact: (channel: Channel) => boolean,
): { shown: Members; hidden: Members } {
  const barred = CHANNELS_OF.filter(([, channels]) => !channels.some(mayContact));
  const isHidden = (key: string) => barred.some(([kind]) => key.includes(kind));
  const members = Object.entries(contact ?? {});
  return {
    shown: Object.fromEntries(members.filter(([key]) => !isHidden(key))),
    hidden: Object.fromEntries(members.filter(([key]) => isHidden(key))),
  };
}

/** Blots withheld details out of free text, where customers and web forms repeat them. */
export function redact(elements: Element[], hidden: Members): void {
  const emails = new Set(detailsOf(hidden, 'email').map(emailKey));
  const phones = new Set(detailsOf(hidden, 'phone').flatMap(phoneKeys));
  function holdsPhone(digits: string): boolean {
    for (let end = PHONE_DIGITS; end <= digits.length; end++) {
      if (phones.has(digits.slice(end - PHONE_DIGITS, end))) return true;
    }
    return false;
  }

  function visit(each: Element): void {
    each.children.forEach(visit);
    if (!FREE_TEXT.has(each.name)) return;
    if (emails.size > 0) {
      each.text = each.text.replace(EMAIL_LIKE, (word) =>
        word.includes('@') && emails.has(emailKey(word)) ? '[withheld]' : word,
      );
    }
    if (phones.size > 0) {
      each.text = each.text.replace(PHONE_LIKE, (run) =>
        holdsPhone(digitsOf(run)) ? '[withheld]' : run,
      );
    }
  }
  elements.forEach(visit);
}

/** An address without its case, or the punctuation of the sentence around it. */
function emailKey(word: string): string {
  return tidy(word).toLowerCase().replace(/[.'-]/g, '');
}

/** A phone field can hold an extension, or a second number. */
function phoneKeys(phone: string): string[] {
  return [phone, ...phone.split(/[a-z,;/#]/i)].map((number) =>
    digitsOf(number).slice(-PHONE_DIGITS),
  );
}

function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}
