import type { Channel } from '@acp-gate/core';
import { personalDetails } from '@acp-gate/core/internal';
import type { Element } from './element.js';
import type { Members } from './fields.js';

type Kind = 'email' | 'phone';

const CHANNELS_OF: [Kind, Channel[]][] = [
  ['email', ['email']],
  ['phone', ['sms', 'phone']],
];

const WORD = /[\p{L}\p{M}\p{N}._%+'@＠-]{1,320}/gu;
const EMAIL = /.(@|＠|%40).+\.\p{L}{2}/u;
const DIGIT_RUN = /[+(]{0,2}[\d０-９][\d０-９ \t\u00A0\u202F()._·/\u2010-\u2015-]*[\d０-９]/g;
// Written as only a phone is. Other digits may be a stock number or a price.
const PHONE = /^\(?\+(\D*\d){10}|(?<!\d)\d{3}(\) ?|[.-])\d{3}[ .-]\d{4}(?!\d)/;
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

/** Blots out of a text every email, or the lead's phones and whatever is written as one. */
export function redactor(
  lead: Members | null | undefined,
  kinds: Kind[],
): (text: string) => string {
  const phones = new Set(detailsOf(lead, 'phone').flatMap(localNumbers));
  function isPhone(run: string): boolean {
    const digits = run.normalize('NFKC').replace(/\D/g, '');
    for (let end = PHONE_DIGITS; end <= digits.length; end++) {
      if (phones.has(digits.slice(end - PHONE_DIGITS, end))) return true;
    }
    return PHONE.test(run);
  }
  const blot = {
    email: (text: string) => text.replace(WORD, (word) => (EMAIL.test(word) ? '[withheld]' : word)),
    phone: (text: string) => text.replace(DIGIT_RUN, (run) => (isPhone(run) ? '[withheld]' : run)),
  };
  return (text) => kinds.reduce((rest, kind) => blot[kind](rest), text);
}

/** A field can hold an extension or a second number, so one may end with any group of digits. */
function localNumbers(field: string): string[] {
  let last = '';
  return (field.match(/\d+/g) ?? []).map((group) => {
    last = (last + group).slice(-PHONE_DIGITS);
    return last;
  });
}

/** Clears a prospect of barred details, wherever customers, forms and providers repeat them. */
export function redact(prospect: Element, lead: Members | null | undefined, barred: Kind[]): void {
  if (barred.length === 0) return;
  const blotted = redactor(lead, barred);
  function keeps(each: Element, parent: Element): boolean {
    if (isSpared(each, parent)) return true;
    each.children = each.children.filter((child) => keeps(child, each));
    const text = blotted(each.text);
    // A CRM would take two leads with the same blotted id for one.
    if (text !== each.text && each.name === 'id') return false;
    each.text = text;
    return true;
  }
  keeps(prospect, prospect);
}

/** The businesses' own details, a granted email, and what is not prose: `photo@2x.jpg` is no address. */
function isSpared({ name, attributes }: Element, parent: Element): boolean {
  if (parent.name === 'provider') return /^(email|phone|contact)$/.test(name);
  if (parent.name === 'prospect' && attributes.get('source') === 'acp') return true;
  return /^(vendor|requestdate|email|imagetag)$/.test(name);
}
