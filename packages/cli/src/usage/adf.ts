import type { Command } from 'commander';
import type { Runs } from '../program.js';
import { jsonObject } from './options.js';

export function adfCommands(program: Command, runs: Runs): void {
  const adf = program.command('adf').description('convert leads to and from ADF 1.0 XML');
  runs(
    adf
      .command('export')
      .description('print snapshots as one ADF document')
      .argument('<file>', 'one snapshot, or one a line; - is standard input')
      .option('--resend', 'mark the leads as ones that the CRM already has'),
    async () => (await import('../commands/adf.js')).exportAdf,
  );
  runs(
    adf
      .command('import')
      .description('print each prospect of an ADF document as a snapshot, one a line')
      .argument('<file>', 'the XML; - is standard input')
      .option('--consent <json>', 'the lead.consent that you hold for every prospect', jsonObject)
      .option('--time-zone <zone>', 'for dates without an offset, such as America/Chicago')
      .option('--date-order <mdy|dmy>', 'for dates such as 03/04/2026')
      .option('--max-bytes <n>', 'the largest input (default: 8 MiB)', Number),
    async () => (await import('../commands/adf.js')).importAdf,
  );
}
