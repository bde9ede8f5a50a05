import type { Channel } from '@acp-gate/core';
import { CHANNELS } from '@acp-gate/core/internal';
import { describeRecord, describeTime, scopeList } from '../describe.js';
import { FINDING, FINE, WrongUse } from '../exit.js';
import { demanded, type StoreOptions, withGate } from '../store.js';
import { subjectOf } from '../subject.js';
import type { Terminal } from '../terminal.js';

export interface RestrictOptions extends StoreOptions {
  channels?: Channel[];
  reason?: string;
}

interface LiftOptions extends StoreOptions {
  channels?: Channel[];
  evidence: string;
}

export const status = (terminal: Terminal, words: string[], options: StoreOptions) =>
  withGate(options, async (gate) => {
    const subject = await subjectOf(gate, words, options);
    const [restricted, ...allowed] = await Promise.all([
      gate.consent.restrictions(subject),
      ...CHANNELS.map((channel) => gate.consent.mayContact(subject, channel)),
    ]);
    const mayContact = Object.fromEntries(CHANNELS.map((channel, at) => [channel, allowed[at]]));
    const answer = (channel: Channel) => {
      if (mayContact[channel]) return 'may contact';
      const barred = restricted.includes(channel) || restricted.includes('status');
      return `do not contact: ${barred ? 'restricted' : 'no grant is held'}`;
    };
    terminal.report({ restricted, mayContact }, () => [
      restricted.length > 0 ? `Restricted: ${scopeList(restricted)}` : 'No restriction',
      ...CHANNELS.map((channel) => `  ${channel.padEnd(5)}  ${answer(channel)}`),
    ]);
    return restricted.length > 0 ? FINDING : FINE;
  });

export const restrict = (terminal: Terminal, words: string[], options: RestrictOptions) =>
  withGate(options, async (gate) => {
    const subject = await subjectOf(gate, words, options);
    const { channels, reason } = options;
    demanded(await gate.consent.restrict(subject, { channels, reason }));
    const restricted = await gate.consent.restrictions(subject);
    terminal.report({ restricted }, () => [`Restricted: ${scopeList(restricted)}`]);
    return FINE;
  });

export const lift = (terminal: Terminal, words: string[], options: LiftOptions) =>
  withGate(options, async (gate) => {
    const subject = await subjectOf(gate, words, options);
    const { channels, evidence } = options;
    if (!evidence.trim()) throw new WrongUse('--evidence must say how and when the person agreed');
    const { transactions, remaining } = demanded(
      await gate.consent.lift(subject, { channels, evidence }),
    );
    const lifted = (channels ?? ['status' as const]).filter((scope) => !remaining.includes(scope));
    const restricted = await gate.consent.restrictions(subject);
    terminal.report({ lifted, remaining, restricted, transactions }, function* () {
      if (lifted.length > 0) yield `Lifted: ${scopeList(lifted)}`;
      if (remaining.length > 0) {
        yield `Not lifted: ${scopeList(remaining)}. Someone who shares an email or a phone may have restricted it. Name the person by email and phone.`;
      }
      if (restricted.length > 0) yield `Still restricted: ${scopeList(restricted)}`;
    });
    return remaining.length > 0 ? FINDING : FINE;
  });

export const history = (terminal: Terminal, words: string[], options: StoreOptions) =>
  withGate(options, async (gate) => {
    const records = await gate.consent.history(await subjectOf(gate, words, options));
    terminal.report({ history: records }, () =>
      records.length === 0
        ? ['No restriction has been recorded']
        : records.map((record) => `${describeTime(record.time)}  ${describeRecord(record)}`),
    );
    return FINE;
  });
