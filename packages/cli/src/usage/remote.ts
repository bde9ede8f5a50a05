// The commands that talk to a live agent.
import type { Command } from 'commander';
import type { Runs } from '../program.js';
import { commaList } from './options.js';

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export function remoteCommands(program: Command, runs: Runs): void {
  const remote = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .argument('<url>', 'the agent, its card, or an HTTPS endpoint without a card')
      .option('-H, --header <header>', "'Name: value', for the URL's origin; repeatable", collect)
      .option('--origin <url>', 'another origin that may be given the headers; repeatable', collect)
      .option('--timeout <seconds>', 'the time for each request', '30');

  runs(
    remote('check', 'audit a live agent against the binding; creates test transactions in it')
      .option('--only <ids>', 'audits or rules to run, separated by commas', commaList)
      .option('--https <url>', "the agent's plain HTTPS endpoint, to compare with A2A")
      .option('--sample <file>', 'a lead that the agent accepts, to model the test leads on'),
    async () => (await import('../commands/check.js')).checkAgent,
  );
  runs(
    remote('send', 'send envelopes to an agent as they are, and show its answers').argument(
      '<file>',
      'JSON, JSON Lines or a saved A2A request; - is standard input',
    ),
    async () => (await import('../commands/send.js')).send,
  );
  runs(
    remote('state', "print an agent's snapshot of a transaction")
      .argument('<ref>', "the transaction's ref; - is standard input")
      .option('--envelope', 'read <ref> as the id of one of its envelopes'),
    async () => (await import('../commands/state.js')).state,
  );
}
