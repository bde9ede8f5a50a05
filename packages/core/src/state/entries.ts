// An envelope's parts: the body, which merges, and the events and messages, which only grow.
import { equal, type JsonObject, withValueAt } from '../json.js';
import { kindOf } from '../schema/documents.js';
import type { AcpEvent, Envelope } from '../schema/generated.js';
import { fingerprint } from './merge.js';

export interface Entries {
  events: AcpEvent[];
  messages: JsonObject[];
}

/** Fingerprints of entries, one for each occurrence. */
export type Tally = Record<keyof Entries, string[]>;

const MESSAGES = ['conversation', 'messages'];

export function split(envelope: Envelope): { body: JsonObject; entries: Entries } {
  const { acp: _acp, source: _source, events, ...body } = envelope;
  const messages = envelope.conversation?.messages;
  const entries = { events: events ?? [], messages: messages ?? [] };
  if (messages === undefined) return { body, entries };
  // The body keeps an empty list where there was one. A delta's null does not remove it.
  const kept = messages ? [] : kindOf(envelope) === 'snapshot' ? null : undefined;
  return { body: withValueAt(body, MESSAGES, kept), entries };
}

export function join(body: JsonObject, { events, messages }: Entries): JsonObject {
  return { ...(messages.length > 0 ? withValueAt(body, MESSAGES, messages) : body), events };
}

export const concat = (parts: Entries[]): Entries => ({
  events: parts.flatMap((part) => part.events),
  messages: parts.flatMap((part) => part.messages),
});

export const firstOf = ({ events, messages }: Entries): Entries => ({
  events: events.slice(0, 1),
  messages: messages.slice(0, 1),
});

export const count = ({ events, messages }: Entries | Tally): number =>
  events.length + messages.length;

export const tally = ({ events, messages }: Entries): Tally => ({
  events: events.map(fingerprint),
  messages: messages.map(fingerprint),
});

/** What is left of two streams after the start that they have in common. */
export function divergence(a: Entries, b: Entries): [Entries, Entries] {
  const shared = (list: keyof Entries) => {
    const at = a[list].findIndex((entry, index) => !equal(entry, b[list][index]));
    return at < 0 ? a[list].length : at;
  };
  const [events, messages] = [shared('events'), shared('messages')];
  const rest = (of: Entries) => ({
    events: of.events.slice(events),
    messages: of.messages.slice(messages),
  });
  return [rest(a), rest(b)];
}

/** Pairs entries with equal known ones, counting repeats, and gives what is left of both. */
export function match(entries: Entries, known: Tally): { fresh: Entries; unmatched: Tally } {
  const [events, knownEvents] = subtract(entries.events, known.events);
  const [messages, knownMessages] = subtract(entries.messages, known.messages);
  return {
    fresh: { events, messages },
    unmatched: { events: knownEvents, messages: knownMessages },
  };
}

function subtract<T>(items: T[], known: string[]): [T[], string[]] {
  const counts = new Map<string, number>();
  for (const print of known) counts.set(print, (counts.get(print) ?? 0) + 1);
  const take = (print: string) => {
    const left = counts.get(print) ?? 0;
    if (left > 0) counts.set(print, left - 1);
    return left > 0;
  };
  const fresh = items.filter((item) => !take(fingerprint(item)));
  return [fresh, known.filter(take)];
}

const GATE_EVENTS = ['STATE_CONFLICT', 'CONSENT_CONFLICT', 'CONSENT_LIFTED'] as const;

export type GateEventType = (typeof GATE_EVENTS)[number];

/** Both gates may note the same thing and tell each other, so equal gate events are one event. */
export const isGateEvent = (event: AcpEvent): boolean =>
  GATE_EVENTS.some((type) => type === (event.event_type || event.type));
