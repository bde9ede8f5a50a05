// Finds the details that identify a person. Senders spell members freely, so names go by meaning.
import { isObject } from '../json.js';

export interface PersonalDetail {
  kind: 'name' | 'email' | 'phone' | 'address';
  value: string;
}

const NAME =
  /^(first|last|full|given|family|middle|sur|nick|display|legal|preferred|customer|contact|buyer|[fl])?names?$/;

function kindOf(member: string): PersonalDetail['kind'] | undefined {
  const name = member.toLowerCase().replace(/[^a-z]/g, '');
  if (name.includes('email')) return 'email';
  if (/phone|^(mobile|cell|tel|sms)(number)?$/.test(name)) return 'phone';
  if (/address|street|postalcode|^zip/.test(name)) return 'address';
  return NAME.test(name) ? 'name' : undefined;
}

/** Every name, email, phone and address in `value`, at any depth, outside the consent block. */
export function personalDetails(value: unknown, consent?: unknown): PersonalDetail[] {
  const found: PersonalDetail[] = [];
  const visit = (node: unknown, kind: PersonalDetail['kind'] | undefined) => {
    if (typeof node === 'string' || typeof node === 'number') {
      const text = String(node).trim();
      if (kind && text) found.push({ kind, value: text });
    } else if (Array.isArray(node)) {
      for (const item of node) visit(item, kind);
    } else if (isObject(node) && node !== consent) {
      for (const [name, item] of Object.entries(node)) {
        const own = kindOf(name);
        // `emails: [{ address }]` holds emails, not street addresses.
        visit(item, own === 'address' ? (kind ?? own) : (own ?? kind));
      }
    }
  };
  visit(value, undefined);
  return found;
}

export const identifiesPerson = (
  lead: unknown,
  consent: unknown = isObject(lead) ? lead.consent : undefined,
): boolean => personalDetails(lead, consent).length > 0;
