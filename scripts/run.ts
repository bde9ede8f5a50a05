import { spawnSync } from 'node:child_process';

/** Runs a program to its end and gives its output, which a failure shows. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const { status, error, stdout, stderr } = spawnSync(command, args, { cwd, encoding: 'utf8' });
  if (error) throw error;
  if (status !== 0) {
    throw new Error(`\`${[command, ...args].join(' ')}\` failed in ${cwd}\n${stdout}${stderr}`);
  }
  return stdout;
}
