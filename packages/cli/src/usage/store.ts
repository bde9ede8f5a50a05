// The commands that work on a gate's store.
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Runs } from '../program.js';
import { commaList, pointersOption } from './options.js';

function channelList(text: string, earlier?: string[]): string[] {
  const channels = commaList(text.toLowerCase(), earlier);
  if (channels.every((channel) => /^(email|sms|phone)$/.test(channel))) return channels;
  throw new InvalidArgumentError('The channels are email, sms and phone.');
}

const onStore = (parent: Command, name: string, description: string) =>
  parent
    .command(name)
    .description(description)
    .addOption(
      new Option('--store <path|url>', 'a SQLite file, or a postgres:// URL')
        .env('ACP_STORE')
        .default('.acp/gate.db'),
    );

const onLedger = (parent: Command, name: string, description: string) =>
  onStore(parent, name, description)
    .option('--phone-region <country>', "the gate's phoneRegion", 'US')
    .addOption(pointersOption());

const onPerson = (parent: Command, name: string, description: string) =>
  onLedger(parent, name, description).argument(
    '<subject...>',
    "one person's emails and phones, or a transaction's key",
  );

const byChannel = (command: Command) =>
  command.option(
    '--channels <list>',
    'some of email,sms,phone (default: the person as a whole)',
    channelList,
  );

const restricting = (command: Command) =>
  byChannel(command)
    .option('--reason <text>', 'kept in the history')
    .option('--create', 'start the store if there is none');

export function storeCommands(program: Command, runs: Runs): void {
  runs(
    onStore(program, 'show', "show a transaction's envelopes, parties, events and consent")
      .argument('<ref>', "the transaction's ref, or its key")
      .option('--party <name>', "only this party's transaction")
      .addOption(pointersOption()),
    async () => (await import('../commands/show.js')).show,
  );

  const consent = program.command('consent').description('read and change the consent ledger');
  const ledger = () => import('../commands/consent.js');
  runs(
    onPerson(consent, 'status', 'say what is restricted, and which channels may be used'),
    async () => (await ledger()).status,
  );
  runs(
    restricting(onPerson(consent, 'restrict', 'record an opt-out')),
    async () => (await ledger()).restrict,
  );
  runs(
    byChannel(onPerson(consent, 'lift', 'lift a restriction')).requiredOption(
      '--evidence <text>',
      'how and when the person agreed',
    ),
    async () => (await ledger()).lift,
  );
  runs(
    onPerson(consent, 'history', 'list restrictions, conflicts, lifts and erasures'),
    async () => (await ledger()).history,
  );
  runs(
    restricting(onLedger(consent, 'import', 'restrict everyone on a do-not-contact list'))
      .argument('<csv>', 'the list; - is standard input')
      .option(
        '--columns <list>',
        'the columns with emails and phones, by name or number',
        commaList,
      )
      .option('--dry-run', 'read the list and report, without opening the store'),
    async () => (await import('../commands/consent-import.js')).importList,
  );

  runs(
    onPerson(program, 'export', 'print all that is held on a person, as JSON'),
    async () => (await import('../commands/person.js')).exportPerson,
  );
  runs(
    onPerson(program, 'erase', "delete a person's transactions, and keep them restricted").option(
      '--yes',
      'do it; without this, the transactions are only listed',
    ),
    async () => (await import('../commands/person.js')).erase,
  );
  runs(
    onStore(program, 'copy', 'copy a store, with its hash key, into an empty one').argument(
      '<target>',
      'a new SQLite file, or a postgres:// URL',
    ),
    async () => (await import('../commands/copy.js')).copy,
  );
}
