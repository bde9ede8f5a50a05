export const FINE = 0 as const;
/** The command did its work, and found something: a fault, a refusal, a restriction. */
export const FINDING = 1 as const;
/** The command could not do its work. */
export const WRONG_USE = 2 as const;

export type ExitCode = typeof FINE | typeof FINDING | typeof WRONG_USE;

/** Ends the command with exit code 2. The message names the cause, and the fix where there is one. */
export class WrongUse extends Error {
  override readonly name = 'WrongUse';
}
