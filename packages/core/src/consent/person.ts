// Finds the details that identify a person. Senders spell members freely, so names go by meaning.
import { LRUCache } from 'lru-cache';
import { isObject } from '../json.js';

export interface PersonalDetail {
  kind: 'name' | 'email' | 'phone' | 'address';
  value: string;
}

const NAME =
  /^(first|last|full|given|family|middle|sur|nick|display|legal|preferred|customer|contact|buyer|[fl])?names?$/;

const EMAIL = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;
const MAX_EMAIL_LENGTH = 320;

function meaningOf(member: string): PersonalDetail['kind'] | undefined {
  const name = member.toLowerCase().replace(/[^a-z]/g, '');
  if (name.includes('email')) return 'email';
  if (/phone|whatsapp|(^tel|^sms|mobile|cell)(s|no|num|number)?$/.test(name)) return 'phone';
  if (/address|street|postalcode|^zip/.test(name)) return 'address';
  return NAME.test(name) ? 'name' : undefined;
}

// Senders use the same few names again and again.
const meanings = new LRUCache<string, { kind: PersonalDetail['kind'] | undefined }>({
  maxSize: 100_000,
  sizeCalculation: (_, name) => name.length + 20,
  memoMethod: (name) => ({ kind: meaningOf(name) }),
});

/** Every name, email, phone and address in `value`, at any depth, outside the consent block. */
export function personalDetails(value: unknown, consent?: unknown): PersonalDetail[] {
  const found: PersonalDetail[] = [];
  const visit = (node: unknown, named: PersonalDetail['kind'] | undefined) => {
    if (typeof node === 'string' || typeof node === 'number') {
      const text = String(node).trim();
      const kind = text.length <= MAX_EMAIL_LENGTH && EMAIL.test(text) ? 'email' : named;
      if (kind && text) found.push({ kind, value: text });
    } else if (Array.isArray(node)) {
      for (const item of node) visit(item, named);
    } else if (isObject(node) && node !== consent) {
      for (const name of Object.keys(node)) {
        // In `{ type: 'mobile', value }` the type names the value.
        const label = name === 'value' && typeof node.type === 'string' ? node.type : name;
        const own = meanings.memo(label).kind;
        // `emails: [{ address }]` holds emails, not street addresses.
        visit(node[name], own === 'address' ? (named ?? own) : (own ?? named));
      }
    }
  };
  visit(value, undefined);
  return found;
}

/** The emails and phones among some details, without the labels that may stand beside them. */
export const contactDetails = (details: PersonalDetail[]): PersonalDetail[] =>
  details.filter(
    ({ kind, value }) =>
      (kind === 'email' && /[@＠]/.test(value)) || (kind === 'phone' && /\p{Nd}/u.test(value)),
  );

export const identifiesPerson = (
  lead: unknown,
  consent: unknown = isObject(lead) ? lead.consent : undefined,
): boolean => personalDetails(lead, consent).length > 0;
