// A person's rights: to see what is held on them, and to have it erased.
import { FINDING, FINE, WrongUse } from '../exit.js';
import { consentOn, holdingsOf, personIn } from '../holdings.js';
import { demanded, type StoreOptions, withGate } from '../store.js';
import { subjectOf } from '../subject.js';
import type { Terminal } from '../terminal.js';
import { count } from '../words.js';

const skippedLines = (keys: string[]) =>
  keys.map(
    (key) =>
      `Skipped ${key}: it shares an email or a phone, but may be someone else's. If it is not, name it by this key.`,
  );

export const exportPerson = (terminal: Terminal, words: string[], options: StoreOptions) =>
  withGate(options, async (gate, store) => {
    const subject = await subjectOf(gate, words, options);
    const holdings = await holdingsOf(gate, store, subject, options);
    const { theirs, skipped } = holdings;
    const consent = await consentOn(gate, subject, holdings, options);
    terminal.data({ subject: words, consent, transactions: theirs });
    terminal.note(...skippedLines(skipped));
    return skipped.length > 0 ? FINDING : FINE;
  });

export const erase = (
  terminal: Terminal,
  words: string[],
  options: StoreOptions & { yes?: true },
) =>
  withGate(options, async (gate, store) => {
    const subject = await subjectOf(gate, words, options);
    if (!options.yes) {
      const { theirs, skipped } = await holdingsOf(gate, store, subject, options);
      terminal.note(
        ...theirs.map(({ key, ref, snapshot }) => `${key}  ${ref}  ${personIn(snapshot, options)}`),
        ...skippedLines(skipped),
      );
      throw new WrongUse(
        `this would erase ${count(theirs.length, 'transaction')} for good, and restrict the person. Add --yes to do it`,
      );
    }
    const { erased, skipped } = await terminal.during(
      'Erasing, and clearing the deleted data from the disk',
      gate.consent.erase(subject).then(demanded),
    );
    terminal.report({ erased, skipped }, () => [
      `Erased ${count(erased.length, 'transaction')}. The person stays restricted.`,
      ...skippedLines(skipped),
    ]);
    return skipped.length > 0 ? FINDING : FINE;
  });
