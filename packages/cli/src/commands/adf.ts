import { type FromAdfOptions, fromAdf, toAdf } from '@acp-gate/adf';
import type { AcpError, Envelope } from '@acp-gate/core';
import { type Place, placeOf, readDocuments } from '../documents.js';
import { FINDING, FINE, WrongUse } from '../exit.js';
import { errorLines } from '../refusals.js';
import { nameOf, type Terminal, UNPRINTABLE } from '../terminal.js';
import { count } from '../words.js';

export async function exportAdf(terminal: Terminal, name: string, options: { resend?: boolean }) {
  const documents: string[] = [];
  const leads: (Place & { omitted: string[]; withheld: string[] })[] = [];
  const faults: (Place & { error: AcpError })[] = [];
  for (const saved of await readDocuments(terminal, name)) {
    const { file, line, item } = saved;
    const result = saved.ok ? toAdf(saved.value as Envelope, { resend: options.resend }) : saved;
    if (result.ok) {
      const { xml, omitted, withheld } = result.value;
      documents.push(xml);
      leads.push({ file, line, item, omitted, withheld });
    } else faults.push({ file, line, item, error: result.error });
    terminal.progress(`Exported ${count(leads.length, 'lead')}`);
  }

  const xml = joined(documents);
  terminal.report({ xml, leads, faults }, () => xml.split('\n').slice(0, -1).map(withReferences));
  const omitted = new Set(leads.flatMap((lead) => lead.omitted));
  if (omitted.size > 0) terminal.note(`ADF has no place for: ${[...omitted].join(', ')}`);
  for (const lead of leads.filter(({ withheld }) => withheld.length > 0)) {
    terminal.note(`${placeOf(lead)}: no channel is granted for: ${lead.withheld.join(', ')}`);
  }
  for (const fault of faults) terminal.note(...errorLines(fault.error, placeOf(fault)));
  return faults.length > 0 ? FINDING : FINE;
}

/** One document with every prospect. Text is escaped, so no lead can hold these tags. */
const joined = (documents: string[]): string =>
  documents.join('').replace(/<\/adf>\n.*?<adf>\n/gs, '');

/** The terminal's own escapes would change the text of XML. Character references do not. */
const withReferences = (line: string): string =>
  line.replace(UNPRINTABLE, (char) => `&#${char.charCodeAt(0)};`);

export async function importAdf(terminal: Terminal, file: string, options: FromAdfOptions) {
  const result = fromAdf(await terminal.read(file), options);
  if (result.ok) {
    terminal.list(result.value);
    if (!options.consent) {
      terminal.note('ADF holds no consent. Without --consent, a gate refuses these people.');
    }
    return FINE;
  }
  const error = { ...result.error, message: withFlags(result.error.message) };
  if (error.message.startsWith('--')) throw new WrongUse(error.message);
  terminal.report({ file, error }, () => []);
  terminal.note(...errorLines(error, nameOf(file)));
  return FINDING;
}

/** `the option timeZone` is `--time-zone` here. */
const withFlags = (message: string): string =>
  message.replace(
    /the option (\w+)/g,
    (_, name: string) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
  );
