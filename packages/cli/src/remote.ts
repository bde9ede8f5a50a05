// A live agent, as the commands that talk to one reach it: with no gate, and so with no store.

import { type Answer, asPeerError, findCard, Link, routeOf } from '@acp-gate/client/internal';
import type { AcpError } from '@acp-gate/core';
import { WrongUse } from './exit.js';
import { credentialsIn } from './secrets.js';
import type { Terminal } from './terminal.js';

export interface RemoteOptions {
  header?: string[];
  origin?: string[];
  timeout: string;
}

/** What the agent said, whether yes or no. */
export type Said =
  | { ok: true; envelopes: unknown[]; said: unknown[]; faults: AcpError[] }
  | { ok: false; error: AcpError };

const MAX_TIMEOUT_SECONDS = 86_400;

/** Also has the terminal hide the credentials, which the agent may echo. */
export function linkOptionsOf(terminal: Terminal, { header = [], origin, timeout }: RemoteOptions) {
  const seconds = Number(timeout);
  if (!(seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS)) {
    throw new WrongUse('--timeout takes a number of seconds, such as 30');
  }
  const headers: Record<string, string> = {};
  for (const line of header) {
    // The line is not quoted back, since it holds a secret.
    const [, name, value] = /^\s*([^\s:]+)\s*:(.*)$/s.exec(line) ?? [];
    if (!name || value === undefined) throw new WrongUse("--header takes 'Name: value'");
    headers[name] = value.trim();
  }
  terminal.hide(credentialsIn(headers));
  return { headers, origins: origin, timeoutMs: Math.ceil(seconds * 1000) };
}

/** Gives a function that sends one document, once. It throws when the agent gives no ACP answer. */
export async function reach(terminal: Terminal, url: string, options: RemoteOptions) {
  const link = new Link(url, linkOptionsOf(terminal, options));
  const card = await link.attempt(undefined, (attempt) => findCard(link.url, attempt));
  if (card && !card.params) throw new WrongUse('the agent card does not declare ACP');
  const { wire } = routeOf(link, card);

  return (document: unknown): Promise<Said> =>
    link
      .attempt(undefined, (attempt) => wire.post(attempt, document))
      .then(saidIn, (thrown) => {
        const { answered, error } = asPeerError(thrown);
        if (!answered) throw thrown;
        return { ok: false, error };
      });
}

const saidIn = ({ envelopes, said }: Answer): Said => ({
  ok: true,
  envelopes: envelopes.flatMap((one) => (one.ok ? [one.value] : [])),
  said,
  faults: envelopes.flatMap((one) => (one.ok ? [] : [one.error])),
});
