// What each command takes. Its code is loaded only when it runs, so that start-up stays quick.
import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { type ExitCode, FINE, WRONG_USE } from './exit.js';
import { printable, type Streams, Terminal } from './terminal.js';
import { adfCommands } from './usage/adf.js';
import { pointersOption } from './usage/options.js';
import { remoteCommands } from './usage/remote.js';
import { storeCommands } from './usage/store.js';

/** A command's code. It gets its arguments, then its options, and throws `WrongUse` for exit code 2. */
type Action = (terminal: Terminal, ...given: never[]) => Promise<ExitCode>;

/** Gives a command its `--json` and its code. */
export type Runs = (command: Command, load: () => Promise<Action>) => void;

function validateCommand(program: Command, runs: Runs): void {
  runs(
    program
      .command('validate')
      .description('check envelopes and state requests against the schema')
      .argument('<files...>', 'JSON, JSON Lines or saved A2A requests; - is standard input')
      .option('--schema <file>', 'a JSON Schema to use in place of the built-in one')
      .option('--acp-version <version>', 'the version of ACP that --schema describes')
      .addOption(pointersOption()),
    async () => (await import('./commands/validate.js')).validateFiles,
  );
}

/** Runs `acp-gate` with these arguments, and gives its exit code. */
export async function run(args: string[], streams: Streams): Promise<ExitCode> {
  // Read ahead of the parser, whose own complaints come as JSON too.
  const json = args.includes('--json');
  const terminal = new Terminal(streams, json);
  let code: ExitCode = FINE;

  const runs: Runs = (command, load) =>
    command.option('--json', 'print the result as JSON').action(async (...given) => {
      code = await (await load())(terminal, ...(given as never[]));
    });

  const program = new Command('acp-gate')
    .description('Check, send and look after Automotive Commerce Protocol envelopes.')
    .version(manifest.version)
    .addHelpText('afterAll', '\nExit codes: 0 fine, 1 a finding, 2 wrong use.')
    .exitOverride()
    .showHelpAfterError('Add --help for the usage.')
    .configureOutput({
      writeOut: (text) => streams.stdout.write(text),
      writeErr: (text) => streams.stderr.write(text.split('\n').map(printable).join('\n')),
    });
  validateCommand(program, runs);
  remoteCommands(program, runs);
  storeCommands(program, runs);
  adfCommands(program, runs);

  try {
    await program.parseAsync(args, { from: 'user' });
    return code;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return FINE;
    const message = (error as Error).message.replace(/^(error|acp-gate): /, '');
    if (!(error instanceof CommanderError)) terminal.note(`error: ${message}`);
    if (json) terminal.data({ error: { message } });
    return WRONG_USE;
  }
}
