// Adds up vitest's JSON reports in one line. It fails unless every test ran and passed.
import { readFileSync } from 'node:fs';

interface Report {
  success: boolean;
  numTotalTests: number;
  numPassedTests: number;
  numFailedTests: number;
}

const reports = process.argv.slice(2).map((file): Report => JSON.parse(readFileSync(file, 'utf8')));
const sum = (count: Exclude<keyof Report, 'success'>): number =>
  reports.reduce((total, report) => total + report[count], 0);

const passed = sum('numPassedTests');
const failed = sum('numFailedTests');
const skipped = sum('numTotalTests') - passed - failed;

console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
if (passed === 0 || skipped > 0 || reports.some(({ success }) => !success)) process.exitCode = 1;
