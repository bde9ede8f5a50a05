// Finds a list's delimiter, its header, and the columns that hold the people's emails and phones.
import { WrongUse } from '../exit.js';
import { DELIMITERS, type Row, rowsOf } from './rows.js';

export interface Layout {
  delimiter: string;
  header: Row | undefined;
  /** From 0. */
  columns: number[];
  /** Whether an email or a phone in a column that is not read is worth a word. */
  isWatched(column: number): boolean;
  /** The columns that say which country a row is from, by name or by code. */
  countries: number[];
  /** Those whose titles mention a country, which may or may not be the person's. */
  hints: number[];
}

/** Whether a cell holds an email or a phone. */
type Holds = (cell: string) => boolean;

const SAMPLE_ROWS = 200;

const DETAIL = 'e?mails?|(?:tele|cell)?phones?|mobiles?|cell(?:ular)?|tel|ph|sms|fax|landline';
// "Salesperson email" and "Email opt-out" are not the person's email, so each word must be known.
const QUALIFIER =
  'address(?:es)?|addr|numbers?|num|no|nr|home|work|business|office|personal|private|day(?:time)?|' +
  'evening|night|primary|secondary|main|alt(?:ernate|ernative)?|other|preferred|customers?|' +
  'client|contact|buyer|lead|or|and';
const CONTACT_COLUMN = new RegExp(`^(?:${QUALIFIER})*(?:${DETAIL})(?:${DETAIL}|${QUALIFIER})*$`);
// Their numbers can pass for phones.
const OTHER_COLUMN = /\b(id|date|zip|postal|postcode|vin)\b/i;
// "Country of birth" and "Country ID" say nothing of a phone, so here too each word must be known.
const COUNTRY = 'country|ctry|cntry|nation|(?:diall?(?:ing)?|calling)code';
const COUNTRY_QUALIFIER =
  `${QUALIFIER}|${DETAIL}|default|account|person|bill(?:ing|to)|ship(?:ping|to)|delivery|mailing|` +
  'postal|(?:of)?residence|residential|intl|international|region|territory|name|code|iso|alpha|' +
  'abbr(?:eviation)?';
// Salesforce ends the name of a custom field with `__c`.
const COUNTRY_COLUMN = new RegExp(
  `^(?:${COUNTRY_QUALIFIER})*(?:${COUNTRY})+(?:${COUNTRY_QUALIFIER})*c?$`,
);
const OTHER_COUNTRY = /birth|citizen|origin|passport|vehicle/;
const NUMBER = /^(\W*\d){7,}\W*$/;

const spelling = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d@]/gu, '');
const namesContact = (cell: string) =>
  cell.length < 64 && CONTACT_COLUMN.test(spelling(cell).replace(/\d/g, ''));
const namesCountry = (title: string) =>
  title.length < 64 && COUNTRY_COLUMN.test(spelling(title).replace(/\d/g, ''));
const hintsAtCountry = (title: string) =>
  /country|(dial+(ing)?|calling)code/.test(spelling(title)) &&
  !OTHER_COUNTRY.test(spelling(title)) &&
  !namesCountry(title);

const indexesOf = (cells: string[], test: (cell: string) => boolean) =>
  cells.flatMap((cell, index) => (test(cell) ? [index] : []));

/** The first with the highest score. There must be one. */
const best = <T>(candidates: T[], score: (candidate: T) => number): T =>
  candidates.reduce((leader, next) => (score(next) > score(leader) ? next : leader));

/** `chosen` names columns, or numbers them from 1. Without it, any doubt is an error. */
export function layoutOf(text: string, holds: Holds, chosen?: string[]): Layout {
  const names = chosen?.filter((column) => !/^\d+$/.test(column)).map(spelling) ?? [];
  const isWanted =
    names.length > 0 ? (cell: string) => names.includes(spelling(cell)) : namesContact;
  // A title can be "Phone numbers" too, but a header names more columns.
  const asHeader = ({ cells }: Row) => {
    const wanted = indexesOf(cells, isWanted).length;
    // A row of data can say "Mobile", beside a phone that is whole or not.
    if (wanted === 0 || cells.some((cell) => NUMBER.test(cell) || holds(cell))) return 0;
    return wanted * 1000 + cells.filter(Boolean).length;
  };

  const readings = DELIMITERS.map((delimiter) => {
    const rows = rowsOf(text, delimiter, SAMPLE_ROWS);
    const candidates = rows.filter(asHeader);
    // The header stands above its first person. One further down belongs to a list that was joined on.
    const person = rows.find(
      ({ line, cells }) => line > (candidates[0]?.line ?? Infinity) && cells.some(holds),
    );
    const headers = candidates.filter(({ line }) => line < (person?.line ?? Infinity));
    const header = headers.length > 0 ? best(headers, asHeader) : undefined;
    const data = rows.filter(({ line }) => line > (header?.line ?? 0));
    return { delimiter, header, data };
  });
  const splits = ({ data }: { data: Row[] }) => data.filter(({ cells }) => cells.length > 1).length;
  const { delimiter, header, data } = best(
    readings,
    (reading) => (reading.header ? asHeader(reading.header) * 1000 : 0) + splits(reading),
  );
  if (!header && data.length === 0) throw new WrongUse('the list is empty');

  const titles = header?.cells ?? [];
  const countries = indexesOf(titles, namesCountry);
  const hints = indexesOf(titles, hintsAtCountry);
  const titled = titles.map(
    (title) => !chosen && !OTHER_COLUMN.test(title.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ')),
  );
  const isWatched = (index: number) => titled[index] ?? Boolean(header || !chosen);
  const layout = { delimiter, header, isWatched, countries, hints };
  if (chosen) return { ...layout, columns: chosen.flatMap((one) => columnsOf(one, titles)) };

  const width = Math.max(...data.map(({ cells }) => cells.length), 0);
  const contents = Array.from({ length: width }, (_, index) => ({
    index,
    cells: data.flatMap(({ cells }) => cells[index] || []),
  })).filter(({ cells }) => cells.length > 0);
  const alike = contents
    .filter(({ cells }) => cells.filter(holds).length * 2 >= cells.length)
    .map(({ index }) => index);

  if (!header) {
    if (alike.length === contents.length) return { ...layout, columns: alike };
    throw new WrongUse(
      'no header names an email or a phone column. Give their names or numbers, such as --columns 2,3',
    );
  }
  const columns = indexesOf(titles, namesContact);
  const label = (index: number) => titles[index] || String(index + 1);
  const doubtful = alike.filter((index) => titled[index] && !columns.includes(index));
  if (doubtful.length > 0) {
    throw new WrongUse(
      `line ${header.line}: are the emails or phones under "${doubtful.map(label).join('", "')}" to be restricted too? ` +
        `Name all that are, such as --columns "${columns.map(label)}"`,
    );
  }
  return { ...layout, columns };
}

/** Several columns can have one name. */
function columnsOf(chosen: string, titles: string[]): number[] {
  const indexes = /^[1-9]\d*$/.test(chosen)
    ? [Number(chosen) - 1]
    : indexesOf(titles, (title) => spelling(title) === spelling(chosen));
  if (indexes.length === 0) throw new WrongUse(`the list has no column "${chosen}"`);
  return indexes;
}
