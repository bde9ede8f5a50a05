import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Serves on a free loopback port until `signal` aborts, and gives the URL. */
export async function listen(app: RequestListener, signal: AbortSignal): Promise<string> {
  const server = createServer(app).listen({ port: 0, host: '127.0.0.1', signal });
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
