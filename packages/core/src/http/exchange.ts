// One request and its response: who is calling, over what, and what the host is handed.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Admission, Boundary } from '../boundary.js';
import type { Recipient } from '../carriage/outbound.js';
import { type Identify, identifyCaller } from '../carriage/party.js';
import { attach, type Exchange, mountingsOf } from '../carriage/stacking.js';
import { isLocal } from '../carriage/tls.js';
import { isObject, type JsonObject } from '../json.js';
import { EXTENSION_URI } from '../schema/documents.js';
import type { Call } from './call.js';
import { intercept } from './intercept.js';
import type { Reply } from './reply.js';
import { ResponseGate } from './response.js';

/** A request as its framework sees it. */
export interface Incoming<Caller> {
  req: IncomingMessage;
  res: ServerResponse;
  /** What `identify` is given. */
  caller: Caller;
  /** Where the middleware is mounted, and the rest of the path. */
  mount: string;
  path: string;
  /** What a body parser in front has left. */
  body: unknown;
}

export interface Framework<Caller> {
  identify: Identify<Caller>;
  /** The framework's own view of TLS, with its trust in proxies. */
  isSecure(caller: Caller): boolean;
}

export class HttpExchange<Caller> implements Exchange {
  admission: Admission | undefined;
  delegated = false;
  #ticket: string | undefined;

  constructor(
    readonly boundary: Boundary,
    readonly framework: Framework<Caller>,
    readonly incoming: Incoming<Caller>,
    readonly call: Call | undefined,
  ) {}

  isSecure(): boolean {
    return isLocal(this.incoming.req) || this.framework.isSecure(this.incoming.caller);
  }

  identify(): Promise<string | undefined | null> {
    const { logger } = this.boundary.settings;
    return identifyCaller(this.framework.identify, this.incoming.caller, logger);
  }

  async recipient(): Promise<Recipient> {
    const { boundary, admission } = this;
    if (admission) return { boundary, party: admission.delivery.party, secure: true, admission };
    return { boundary, party: (await this.identify()) ?? undefined, secure: this.isSecure() };
  }

  /** Puts the outbound gate on the response. */
  watch(unrouted?: Reply): void {
    const { req, res } = this.incoming;
    attach(req.headers, this);
    // Events can be read one by one only if nothing behind the gate compresses them. A plain route
    // may answer with events, or with JSON under any type.
    if (this.call ? this.call.streaming : this.admission)
      req.headers['accept-encoding'] = 'identity';
    intercept(res, new ResponseGate(res, this, this.call, unrouted));
  }

  /** Readies the request for the host. `index` is the envelope's place among the parts. */
  deliver(admission: Admission, index = 0): void {
    this.admission = admission;
    this.watch();
    const { params, message, dialect } = this.call ?? {};
    if (!params || !message || !dialect) return;

    if (admission.overridden) {
      const parts = message[dialect.parts] as JsonObject[];
      parts[index] = dialect.data(admission.delivery.envelope, parts[index]);
    }
    // An agent's own `contextBuilder` may drop the headers that lead `withAcp` to this exchange.
    const { agent, tickets } = mountingsOf(this.boundary);
    if (!agent) return;
    const ticket = randomUUID();
    const metadata = isObject(params.metadata) ? params.metadata : {};
    params.metadata = { ...metadata, [EXTENSION_URI]: ticket };
    tickets.set(ticket, this);
    this.#ticket = ticket;
  }

  close(): void {
    if (this.#ticket) mountingsOf(this.boundary).tickets.delete(this.#ticket);
  }
}
