// Splits a spreadsheet's text into rows.
import { CsvError, parse } from 'csv-parse/sync';
import { WrongUse } from '../exit.js';

export interface Row {
  /** Where it starts in the file. */
  line: number;
  cells: string[];
}

export const DELIMITERS = [',', ';', '\t', '|'];

/** The rows that hold anything. `text` has plain line feeds; `limit` counts empty rows too. */
export function rowsOf(text: string, delimiter: string, limit?: number): Row[] {
  const rows: Row[] = [];
  let line = 1;
  for (const record of records(text, delimiter, limit)) {
    const cells = record.map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ line, cells });
    for (const cell of record) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    line++;
  }
  return rows;
}

function records(text: string, delimiter: string, limit?: number): string[][] {
  const options = {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t',
  };
  try {
    return parse(text, { ...options, to: limit });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The parser names the line where it gave up. The fault is in the row after its last good one.
    const good =
      Number(error.records) > 0 ? parse(text, { ...options, to: Number(error.records) }) : [];
    // A sample may be split at the wrong delimiter, which is not the file's fault.
    if (limit) return good;
    const line = good.reduce((lines, cells) => lines + cells.join().split('\n').length, 1);
    throw new WrongUse(
      `line ${line}: a cell's quotation marks do not pair up. Nothing was imported`,
    );
  }
}
