// Reads a do-not-contact list: who is on it, and what in it can match no one.
import { getCountryCallingCode } from 'libphonenumber-js';
import { WrongUse } from '../exit.js';
import { identifiersIn, type Region, withoutEmails } from '../subject.js';
import { decode } from '../text.js';
import { layoutOf } from './layout.js';
import { originOf } from './origin.js';
import { type Row, rowsOf } from './rows.js';

export interface Problem {
  line: number;
  value: string;
  reason: string;
}

export interface List {
  /** The columns that are read, by name or number. */
  columns: string[];
  rows: Row[];
  /** A row's emails and phones. Parsing phones is the slow part, so it is left to the caller's pace. */
  read(row: Row): { identifiers: string[]; problems: Problem[] };
}

const SCIENTIFIC = /^(\d)[.,](\d+)e\+?(\d+)$/i;
const MAX_SPARE_DIGITS = 5;
const BLANK = /^([-–—]+|n\/?a|none|null)$/i;
// A cheap look at the cells that are not read: searching every name and note for phones is slow.
const DETAIL_LIKE = /@|\d(\W{0,3}\d){7}/;
const DATE = /\b(\d{4}-\d\d-\d\d|\d\d?[-/.]\d\d?[-/.](19|20)\d\d\b)/g;
// `zoe example@example.com` may be a name and an address, or one address with a slip.
const WORD_BEFORE_EMAIL = /(?<![^\s,;])[^\s,;@]*[\p{L}._] +[^\s,;@<("]+@/u;

/** Undoes what a spreadsheet does to a cell: it takes a phone for a number, and marks text with `'`. */
function asTyped(cell: string): string {
  const [, first, rest = '', exponent] = SCIENTIFIC.exec(cell) ?? [];
  // With fewer digits than the exponent says, it was rounded, and would be a stranger's number.
  if (first) return rest.length === Number(exponent) ? first + rest : '';
  return cell.replace(/^'(?!.*'$)/, '').replace(/^(\+?\d{7,})[.,]0{1,2}$/, '$1');
}

/** Whether a cell holds more than was read from it: another email or a part of one, or more digits than an extension. */
function holdsMore(cell: string, identifiers: string[]): boolean {
  const phones = identifiers.filter((one) => one.startsWith('phone:'));
  const digits = (text: string) => text.replace(/\D/g, '').length;
  return (
    WORD_BEFORE_EMAIL.test(cell) ||
    cell.split('@').length - 1 > identifiers.length - phones.length ||
    digits(withoutEmails(cell)) - digits(phones.join()) > MAX_SPARE_DIGITS
  );
}

function whyUnusable(cell: string): string {
  if (cell.includes('\uFFFD')) return 'not UTF-8: save the list as CSV UTF-8';
  if (SCIENTIFIC.test(cell)) return 'rounded by a spreadsheet: format the column as text';
  return cell.includes('@') ? 'not a usable email' : 'not a usable email or phone';
}

/** Of what was found in a cell, the phones that have their calling code only from the region. */
function regionalIn(found: string[], cell: string, region: Region): string[] {
  const phones = found.filter((one) => one.startsWith(`phone:+${getCountryCallingCode(region)}`));
  if (phones.length === 0 || !/[+＋]/.test(cell)) return phones;
  // The `+` may belong to another phone or to an email. Only its own reads the same in any region.
  const elsewhere = identifiersIn(asTyped(cell), region === 'DE' ? 'FR' : 'DE');
  return phones.filter((phone) => !elsewhere.includes(phone));
}

export function listOf(bytes: Buffer, region: Region, chosen?: string[]): List {
  const text = decode(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw new WrongUse('the list is not text. Save it as CSV UTF-8');
  const found = (cell: string) =>
    cell.includes('\uFFFD') ? [] : identifiersIn(asTyped(cell), region);
  const holds = (cell: string) => found(cell).length > 0;
  const { delimiter, header, columns, isWatched, countries, hints } = layoutOf(text, holds, chosen);
  const titles = header?.cells.join();
  // "Phone with country code" holds phones.
  const isUnread = (index: number) => !columns.includes(index);
  const [countryColumns, hintColumns] = [countries.filter(isUnread), hints.filter(isUnread)];
  const titledCells = (indexes: number[], cells: string[]) =>
    indexes
      .map((index) => ({ title: header?.cells[index] ?? '', cell: cells[index] ?? '' }))
      // NA may be Namibia.
      .filter(({ cell }) => cell === 'NA' || (cell && !BLANK.test(cell)));

  /** A stray quotation mark makes one cell of all the rows up to the next. */
  const swallows = (cell: string) =>
    cell.includes('\n') &&
    cell
      .split('\n')
      .map((line) => line.split(delimiter))
      .some((cells) => cells.length > 1 && columns.some((index) => holds(cells[index] ?? '')));

  function read({ line, cells }: Row) {
    const identifiers: string[] = [];
    const problems: Problem[] = [];
    const report = (value: string, reason: string) => problems.push({ line, value, reason });
    if (header && line < header.line) {
      report(cells.join(delimiter), 'above the header');
      return { identifiers, problems };
    }
    const { foreign, doubt } = originOf(
      titledCells(countryColumns, cells),
      titledCells(hintColumns, cells),
      region,
    );
    cells.forEach((cell, index) => {
      if (swallows(cell)) report(cell, 'several rows in one cell: check its quotation marks');
      else if (columns.includes(index)) {
        const own = found(cell);
        const doubtful = doubt || foreign ? regionalIn(own, cell, region) : [];
        const misread = foreign ? doubtful : [];
        identifiers.push(...own.filter((one) => !misread.includes(one)));
        if (misread[0]) report(cell, `write +${foreign} in the phone's own cell`);
        else if (doubt && doubtful[0]) report(cell, doubt);
        else if (own.length > 0 && holdsMore(cell, own)) report(cell, 'only part of it is usable');
        else if (own.length === 0 && cell && !BLANK.test(cell)) report(cell, whyUnusable(cell));
      } else if (isWatched(index) && DETAIL_LIKE.test(cell.replace(DATE, 'date')) && holds(cell)) {
        report(cell, 'in a column that is not read');
      }
    });
    if (identifiers.length + problems.length === 0)
      report(cells.join(delimiter), 'no email or phone');
    return { identifiers, problems };
  }

  // Titles and headers are no people. A header comes again where lists were joined.
  const rows = rowsOf(text, delimiter).filter(({ line, cells }) =>
    header && line < header.line ? cells.some(holds) : cells.join() !== titles,
  );
  return { columns: columns.map((index) => header?.cells[index] || `${index + 1}`), rows, read };
}
