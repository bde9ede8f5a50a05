import type { ConsentRecord, EnvelopeRecord } from '@acp-gate/core';
import { fromPointer, isObject, kindOf, valueAt } from '@acp-gate/core/internal';
import { describeRecord, describeTime } from '../describe.js';
import { FINDING, FINE } from '../exit.js';
import { type Held, heldOn, personIn } from '../holdings.js';
import { type StoreOptions, withGate } from '../store.js';
import type { Terminal } from '../terminal.js';
import { brief } from '../words.js';

type Shown = Held & { history: ConsentRecord[] };

export const show = (terminal: Terminal, ref: string, options: StoreOptions & { party?: string }) =>
  withGate(options, async (gate) => {
    const { party } = options;
    const byKey = await gate.transaction(ref);
    const found = byKey ? [byKey] : await gate.find(party === undefined ? { ref } : { party, ref });
    const transactions = await Promise.all(
      found.map(async (transaction) => ({
        ...(await heldOn(transaction)),
        history: await gate.consent.history(transaction.key),
      })),
    );
    terminal.report({ transactions }, () =>
      transactions.length === 0
        ? [`No transaction has the ref or the key ${ref}`]
        : transactions.flatMap((shown) => ['', ...linesOf(shown, options)]).slice(1),
    );
    return transactions.length === 0 ? FINDING : FINE;
  });

function* linesOf(shown: Shown, options: StoreOptions): Iterable<string> {
  const { key, ref, revision, parties, snapshot } = shown;
  const consent = valueAt(snapshot, fromPointer(options.pointers?.consent ?? '/lead/consent'));
  const person = personIn(snapshot, options);
  yield `Transaction  ${ref}`;
  yield `Key          ${key}, revision ${revision}`;
  yield `Parties      ${parties.join(', ') || 'none'}`;
  if (person) yield `Person       ${person}`;
  if (isObject(consent)) yield `Consent      ${describeConsent(consent)}`;
  yield '';
  for (const { time, what, text } of timeline(shown)) {
    yield `${describeTime(time)}  ${what.padEnd(8)}  ${text}`;
  }
}

function describeConsent({ status, channels, expires_at }: Record<string, unknown>): string {
  const stated = Object.entries(isObject(channels) ? channels : {}).filter(([, state]) => state);
  return [
    status || 'unknown',
    ...stated.map(([channel, state]) => `${channel} ${state}`),
    ...(expires_at ? [`expires ${expires_at}`] : []),
  ].join(', ');
}

/** Events stand at the time that their sender gave; the rest at the time that the gate recorded. */
function timeline({ snapshot, envelopes, history }: Shown) {
  return [
    ...(snapshot.events ?? []).map(({ timestamp, event_type, type, data }) => ({
      time: timestamp,
      what: 'event',
      text: `${event_type || type}${data ? ` ${brief(JSON.stringify(data))}` : ''}`,
    })),
    ...envelopes.map((record) => ({
      time: record.time,
      what: kindOf(record.envelope),
      text: describeEnvelope(record),
    })),
    ...history.map((record) => ({
      time: record.time,
      what: 'consent',
      text: describeRecord(record),
    })),
  ].sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
}

function describeEnvelope({ envelope, party, direction, transport }: EnvelopeRecord): string {
  const { acp, source: _source, ...blocks } = envelope;
  const outbound = party ? `to ${party}` : 'by the host';
  const way = direction === 'inbound' ? `from ${party ?? 'an anonymous caller'}` : outbound;
  const changes = kindOf(envelope) === 'delta' ? `: ${Object.keys(blocks).join(', ')}` : '';
  return `${acp.envelope_id} ${way} (${transport})${changes}`;
}
