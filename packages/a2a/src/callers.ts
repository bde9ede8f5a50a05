// Who is behind a call, and whether it came over TLS. An HTTP adapter in front knows best.
import { type RequestContext, type ServerCallContext, STATE_HEADERS_KEY } from '@a2a-js/sdk/server';
import { EXTENSION_URI } from '@acp-gate/core';
import {
  type Exchange,
  exchangeOn,
  type Identify,
  identifyCaller,
  mountingsOf,
  partyOf,
  type Recipient,
} from '@acp-gate/core/http';
import { type Admission, type Boundary, isObject } from '@acp-gate/core/internal';

export interface Caller extends Recipient {
  /** `identify` threw, so the caller does not even count as anonymous. */
  rejected?: boolean;
}

const authenticatedUser = ({ user }: ServerCallContext) =>
  user?.isAuthenticated ? partyOf(user) : undefined;

/** The SDK shows no socket, but a proxy may say that its own caller came in the clear. */
function isForwardedInTheClear(headers: unknown): boolean {
  if (!isObject(headers)) return false;
  return (
    /^http\b/i.test(`${headers['x-forwarded-proto']}`) ||
    /^[^,]*proto="?http\b/i.test(`${headers.forwarded}`)
  );
}

export class Callers {
  readonly #identify: Identify<ServerCallContext>;

  constructor(
    readonly boundary: Boundary,
    identify: Identify<ServerCallContext> = authenticatedUser,
  ) {
    if (typeof identify !== 'function') {
      throw new TypeError("acp-gate: identify must be a function that gives the caller's name.");
    }
    this.#identify = identify;
  }

  async of(context: ServerCallContext): Promise<Caller> {
    const { boundary } = this;
    const outer = await this.#exchangeOf(context)?.recipient();
    if (outer?.party !== undefined || outer?.admission) return outer;

    const party = await identifyCaller(this.#identify, context, boundary.settings.logger);
    const secure = outer?.secure ?? !isForwardedInTheClear(context.state.get(STATE_HEADERS_KEY));
    return { boundary, party: party ?? undefined, secure, rejected: party === null };
  }

  /** Tells an HTTP adapter in front that the tasks in its response have been gated. */
  takeOverReading(context: ServerCallContext): void {
    const exchange = this.#exchangeOf(context);
    if (exchange && !exchange.admission) exchange.delegated = true;
  }

  /** Takes a call over from an HTTP adapter in front, with what that has admitted. */
  takeOver({ context, request }: RequestContext): Admission | undefined {
    const ticket = request.metadata?.[EXTENSION_URI];
    const ticketed = mountingsOf(this.boundary).tickets.get(ticket);
    if (ticketed) delete request.metadata?.[EXTENSION_URI];

    const exchange = ticketed ?? this.#exchangeOf(context);
    if (!exchange) return undefined;
    exchange.delegated = true;
    exchange.close();
    return exchange.admission;
  }

  #exchangeOf(context: ServerCallContext): Exchange | undefined {
    return exchangeOn(context.state.get(STATE_HEADERS_KEY), this.boundary);
  }
}
