import type { Channel } from '@acp-gate/core';
import { personalDetails } from '@acp-gate/core/internal';
import type { Element } from './element.js';
import type { Members } from './fields.js';
import { tidy } from './formats.js';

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

// Beside the details stand members such as `phone_type` and `email_verified_at`.
const SHAPE_OF: Record<Kind, RegExp> = { email: /@/, phone: /^(?!\d{4}-\d\d-\d\dT)(\D*\d){7}/ };

/** The emails or the phones in a block, whatever their members are called. */
export function detailsOf(block: Members | null | undefined, kind: Kind): string[] {
  return personalDetails(block, block?.consent)
    .filter((detail) => detail.kind === kind && SHAPE_OF[kind].test(detail.value))
    .map(({ value }) => value);
}

/** The kinds of detail that have no granted channel. */
export const barredKinds = (mayContact: (channel: Channel) => boolean): Kind[] =>
  CHANNELS_OF.filter(([, channels]) => !channels.some(mayContact)).map(([kind]) => kind);

/** Splits a contact into what has a granted channel and what has none. */
export function withhold(
  contact: Members | null | undefined,
  barred: Kind[],
): { shown: Members; hidden: Members } {
  function isHidden([key, value]: [string, unknown]): boolean {
    const kinds = new Set(personalDetails({ [key]: value }).map(({ kind }) => kind));
    return barred.some((kind) => key.includes(kind) || (kinds.size === 1 && kinds.has(kind)));
  }
  const members = Object.entries(contact ?? {});
  return {
    shown: Object.fromEntries(members.filter((member) => !isHidden(member))),
    hidden: Object.fromEntries(members.filter(isHidden)),
  };
}

/** Blots a lead's barred details out of free text, where customers and web forms repeat them. */
export function redact(
  elements: Element[],
  lead: Members | null | undefined,
  barred: Kind[],
): void {
  const hidden = (kind: Kind) => (barred.includes(kind) ? detailsOf(lead, kind) : []);
  const emails = new Set(
    hidden('email')
      .flatMap((text) => text.match(EMAIL_LIKE) ?? [])
      .map(emailKey),
  );
  const phones = new Set(hidden('phone').flatMap(phoneKeys));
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
