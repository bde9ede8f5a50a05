// The binding's TLS rule, and its one exemption: a developer's own machine.
import type { IncomingMessage } from 'node:http';

export const TLS_REQUIRED =
  'ACP travels over TLS only. Call this agent at its https address. If a proxy ends TLS in front ' +
  "of the agent, it must send X-Forwarded-Proto and be trusted: app.set('trust proxy', …) in " +
  'Express, app.proxy = true in Koa.';

const LOOPBACK = /^(localhost|\[?::1\]?|(::ffff:)?127\.\d+\.\d+\.\d+)$/;
const FORWARDING = /^(forwarded|via|x-forwarded-.*|x-real-ip|.*-(connecting|client)-ip)$/;

const exempt = (host: string) => LOOPBACK.test(host) && process.env.NODE_ENV !== 'production';

/** Whether a request comes from this machine itself, and not through a proxy on it. */
export const isLocal = ({ socket, headers }: IncomingMessage): boolean =>
  exempt(socket.remoteAddress ?? '') && !Object.keys(headers).some((name) => FORWARDING.test(name));

/** Whether an address is known to lack TLS. gRPC's `host:port` does not say. */
export function isInTheClear(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname } = new URL(address);
  return ['http:', 'ws:', 'grpc:'].includes(protocol) && !exempt(hostname);
}
