// What a store holds on a transaction, and which transactions are a person's.
import type { Gate, Snapshot, Transaction } from '@acp-gate/core';
import {
  fromPointer,
  identifiersOf,
  isSomeoneElse,
  personalDetails,
  valueAt,
} from '@acp-gate/core/internal';
import { WrongUse } from './exit.js';
import type { StoreOptions } from './store.js';
import { type Named, regionOf } from './subject.js';

export type Held = Awaited<ReturnType<typeof heldOn>>;

export async function heldOn(transaction: Transaction) {
  const { key, ref, revision, parties } = transaction;
  const [snapshot, envelopes] = await Promise.all([
    transaction.snapshot(),
    transaction.envelopes(),
  ]);
  return { key, ref, revision, parties, snapshot, envelopes };
}

export const contactIn = (snapshot: Snapshot, { pointers }: StoreOptions) =>
  personalDetails(valueAt(snapshot, fromPointer(pointers?.contact ?? '/lead/contact')));

/** The name, emails and phones in a transaction, for an operator to recognise. */
export function personIn(snapshot: Snapshot, options: StoreOptions): string {
  const details = contactIn(snapshot, options);
  const all = (kind: string) => details.filter((d) => d.kind === kind).map(({ value }) => value);
  const reachable = [...all('email'), ...all('phone')].filter((value) => /[@\d]/.test(value));
  return [all('name').join(' '), ...reachable].filter(Boolean).join(', ');
}

/** Tells a person's transactions from those of someone who shares a phone or an email, as `erase` does. */
export async function holdingsOf(gate: Gate, named: Named, options: StoreOptions) {
  const matches = await Promise.all((await gate.find({ subject: named.subject })).map(heldOn));
  const idsOf = ({ snapshot }: Held) =>
    identifiersOf(contactIn(snapshot, options), regionOf(options));
  const byKey = matches.find(({ key }) => key === named.subject);
  const own = byKey ? idsOf(byKey) : named.identifiers;
  const theirs = matches.filter((held) => !isSomeoneElse(own, idsOf(held)));

  const emails = theirs.map((held) => idsOf(held).filter((id) => id.startsWith('email:')));
  const knowsEmail = [...own, named.subject].some((id) => String(id).startsWith('email:'));
  if (!knowsEmail && emails.some((a) => emails.some((b) => isSomeoneElse(a, b)))) {
    const found = [...new Set(emails.flat())].map((id) => id.slice('email:'.length)).join(', ');
    throw new WrongUse(
      `this phone is held with several emails, which may be different people's: ${found}. ` +
        'Name the phone with each email of the person you mean',
    );
  }
  return {
    theirs,
    skipped: matches.filter((held) => !theirs.includes(held)).map(({ key }) => key),
  };
}
