// A person's rights: to see what is held on them, and to have it erased.
import { FINDING, FINE, WrongUse } from '../exit.js';
import { holdingsOf, personIn } from '../holdings.js';
import { demanded, type StoreOptions, withGate } from '../store.js';
import { subjectOf } from '../subject.js';
import type { Terminal } from '../terminal.js';
import { count } from '../words.js';

const skippedLines = (keys: string[]) =>
  keys.map((key) => `Skipped ${key}: it shares an email or a phone, but the other one differs.`);

export const exportPerson = (terminal: Terminal, words: string[], options: StoreOptions) =>
  withGate(options, async (gate) => {
    const named = await subjectOf(gate, words, options);
    const { theirs, skipped } = await holdingsOf(gate, named, options);
    const restricted = await gate.consent.restrictions(named.subject);
    const history = (await gate.consent.history(named.subject)).filter(
      ({ transaction }) => !transaction || !skipped.includes(transaction),
    );
    terminal.data({ subject: words, consent: { restricted, history }, transactions: theirs });
    terminal.note(...skippedLines(skipped));
    return skipped.length > 0 ? FINDING : FINE;
  });

export const erase = (
  terminal: Terminal,
  words: string[],
  options: StoreOptions & { yes?: true },
) =>
  withGate(options, async (gate) => {
    const named = await subjectOf(gate, words, options);
    const { theirs } = await holdingsOf(gate, named, options);
    if (!options.yes) {
      terminal.note(
        ...theirs.map(({ key, ref, snapshot }) => `${key}  ${ref}  ${personIn(snapshot, options)}`),
      );
      throw new WrongUse(
        `this would erase ${count(theirs.length, 'transaction')} for good, and restrict the person. Add --yes to do it`,
      );
    }
    const { erased, skipped } = await terminal.during(
      'Erasing, and clearing the deleted data from the disk',
      gate.consent.erase(named.subject).then(demanded),
    );
    terminal.report({ erased, skipped }, () => [
      `Erased ${count(erased.length, 'transaction')}. The person stays restricted.`,
      ...skippedLines(skipped),
    ]);
    return skipped.length > 0 ? FINDING : FINE;
  });
