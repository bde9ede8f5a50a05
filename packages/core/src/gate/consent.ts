// `gate.consent`: the host's side of the ledger.

import type { Channel, ConsentLedger, ConsentRecord, Scope, Subject } from '../api.js';
import { isSomeoneElse } from '../consent/identifiers.js';
import { type Entry, historyOf, inForce, readLedger, restrict } from '../consent/ledger.js';
import { CHANNELS, mayContact, scopesOf } from '../consent/statement.js';
import { demand } from '../exceptions.js';
import { accept, type Result, refuse } from '../result.js';
import type { Unit } from '../store/unit.js';
import { attempt, type Engine, failed } from './engine.js';
import { erase } from './erase.js';
import { lift } from './lift.js';
import { isTransactionKey } from './records.js';
import {
  detailsOf,
  ledgerKeysOf,
  type Person,
  personOf,
  sortMatches,
  transactionsOf,
} from './subjects.js';
import { viewOf } from './view.js';

// A long list goes in parts, so that envelopes get their turn in between.
const SUBJECTS_PER_COMMIT = 2000;

const nobody = () =>
  refuse('ACP_MESSAGE_INVALID', 'the subject is no usable email or phone, and no held transaction');

// A misspelt `channels` would mean the person as a whole.
const demandNo = (unknown: object, fix: string) => demand(Object.keys(unknown).length === 0, fix);

function scopesFor(channels: readonly Channel[] | undefined): Scope[] {
  if (channels === undefined) return ['status'];
  demand(
    Array.isArray(channels) && channels.length > 0 && channels.every((c) => CHANNELS.includes(c)),
    `channels lists some of ${CHANNELS.join(', ')}. Leave it out to mean the person as a whole.`,
  );
  return CHANNELS.filter((channel) => channels.includes(channel));
}

const shown = ({ id, order, subjects, linked, restricts, ...record }: Entry): ConsentRecord =>
  record;

export function consentLedger(engine: Engine): ConsentLedger {
  const { settings, queue } = engine;

  const about = <T>(subject: Subject, work: (unit: Unit, person: Person) => Promise<T>) =>
    queue.run(async (unit) => work(unit, await personOf(unit, settings, subject)));

  const changing = <T>(subject: Subject, work: (unit: Unit, person: Person) => Promise<T>) =>
    attempt(engine, async (unit): Promise<Result<T>> => {
      const person = await personOf(unit, settings, subject);
      return ledgerKeysOf(person).length === 0 ? nobody() : accept(await work(unit, person));
    });

  const restrictionsOn = async (unit: Unit, person: Person) => {
    const bound = [...ledgerKeysOf(person), ...(person.record?.knownSubjects ?? [])];
    return inForce(await readLedger(unit, bound)).statement;
  };

  /** Says for each subject whether it could match anyone. */
  async function restrictAll(
    unit: Unit,
    list: readonly Subject[],
    scopes: Scope[],
    reason?: string,
  ) {
    const people = await Promise.all(list.map((subject) => personOf(unit, settings, subject)));
    const ledger = await readLedger(unit, people.flatMap(ledgerKeysOf));
    const restricts = Object.fromEntries(scopes.map((scope) => [scope, 'revoked']));
    return people.map(ledgerKeysOf).map((subjects) => {
      if (subjects.length === 0) return false;
      restrict(unit, ledger, restricts, {
        type: 'restricted',
        subjects,
        ...(reason && { reason }),
      });
      unit.announce({ type: 'restricted', subjects, scopes, confirmed: true });
      return true;
    });
  }

  async function restrictList(list: readonly Subject[], scopes: Scope[], reason?: string) {
    const unmatched: number[] = [];
    for (let start = 0; start < list.length; start += SUBJECTS_PER_COMMIT) {
      const part = list.slice(start, start + SUBJECTS_PER_COMMIT);
      const matched = await attempt(engine, async (unit) =>
        accept(await restrictAll(unit, part, scopes, reason)),
      );
      if (!matched.ok) return matched;
      unmatched.push(...matched.value.flatMap((found, index) => (found ? [] : [start + index])));
    }
    return accept({ restricted: list.length - unmatched.length, unmatched });
  }

  async function eraseAndPurge(subject: Subject) {
    const result = await changing(subject, erase);
    // A key that is no longer held may be the retry of an erasure whose purge failed.
    if (!result.ok && (result.retryable || !isTransactionKey(subject))) return result;
    return queue.purge().then(
      () => result,
      (error) => failed(engine, error),
    );
  }

  return {
    async mayContact(subject, channel) {
      scopesFor([channel]);
      return about(subject, async (unit, person) => {
        const restricted = await restrictionsOn(unit, person);
        if (restricted.status || restricted[channel]) return false;
        // A grant covers the details in its own transaction, not others that the caller brings along.
        const kind = channel === 'email' ? 'email' : 'phone';
        const used = person.subjects.filter((key) => key.startsWith(kind));
        const given =
          typeof subject !== 'string' && detailsOf(subject).some((d) => d.kind === kind);
        if (given && used.length === 0) return false;
        const needed = person.record ? [] : used.length > 0 ? used : person.subjects;
        const records = person.record ? [person.record] : await transactionsOf(unit, person);
        const covering = records.filter((record) =>
          needed.every((s) => record.subjects.includes(s)),
        );
        const views = await Promise.all(covering.map((record) => viewOf(unit, settings, record)));
        return views.some(({ prevailing }) => mayContact(prevailing, channel, unit.now));
      });
    },

    restrictions: (subject) =>
      about(subject, async (unit, person) => scopesOf(await restrictionsOn(unit, person))),

    async restrict(subjects, { channels, reason, ...unknown } = {}) {
      demandNo(unknown, 'restrict takes { channels, reason }.');
      const scopes = scopesFor(channels);
      const list: readonly Subject[] = Array.isArray(subjects) ? subjects : [subjects];
      const result = await queue.holdOpen(restrictList(list, scopes, reason));
      return result.ok && list !== subjects && result.value.restricted === 0 ? nobody() : result;
    },

    async lift(subject, options) {
      const { channels, evidence, ...unknown } = options ?? {};
      demandNo(unknown, 'lift takes { channels, evidence }.');
      demand(
        typeof evidence === 'string' && evidence.trim() !== '',
        'lift needs { evidence }: text that says how and when the person agreed.',
      );
      const scopes = scopesFor(channels);
      return changing(subject, (unit, person) => lift(unit, settings, person, scopes, evidence));
    },

    history: (subject) =>
      about(subject, async (unit, person) => {
        const transactions = (await sortMatches(unit, person)).theirs.map(({ key }) => key);
        const entries = await historyOf(unit, [...person.subjects, ...transactions]);
        // Someone who shares the phone has a history of their own.
        return entries
          .filter(({ subjects }) => !isSomeoneElse(person.subjects, subjects))
          .map(shown);
      }),

    erase: (subject) => queue.holdOpen(eraseAndPurge(subject)),
  };
}
