import type { Logger } from '../api.js';
import { withoutMessage } from '../exceptions.js';
import { isObject } from '../json.js';

/** Gives the caller's party name, or undefined. */
export type Identify<Caller> = (caller: Caller) => string | undefined | Promise<string | undefined>;

const isName = (value: unknown): value is string => typeof value === 'string' && value !== '';

/** The party name of the first user, among those that authentication may leave, that has one. */
export const partyOf = (...users: unknown[]): string | undefined =>
  users.flatMap((user) => (isObject(user) ? [user.id, user.sub, user.userName] : [])).find(isName);

/** Null if `identify` threw: bad credentials must not pass for an anonymous caller. */
export async function identifyCaller<Caller>(
  identify: Identify<Caller>,
  caller: Caller,
  logger: Logger,
): Promise<string | undefined | null> {
  try {
    const party = await identify(caller);
    return isName(party) ? party : undefined;
  } catch (error) {
    logger.warn(
      `acp-gate: identify threw, so the caller is not identified: ${withoutMessage(error)}`,
    );
    return null;
  }
}
