// A shopping agent. It asks three dealers for a quote, and then withdraws consent from all of them.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { connect } from '@acp-gate/client';
import { createGate, type Gate, type Result, sqliteStore } from '@acp-gate/core';
import { acp, localCaller } from '@acp-gate/express';
import express from 'express';

export const customer = { first_name: 'Zoë', last_name: 'Example', email: 'zoe@example.com' };

function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`);
  return result.value;
}

export async function shop(
  gate: Gate,
  dealers: { name: string; url: string }[],
  say = console.log,
) {
  const visits = [];
  for (const { name, url } of dealers) {
    const peer = await connect(url, { gate, party: name });

    // A transaction for each dealer, so that none of them can read another's quote.
    const { key } = must(
      await gate.open({
        source: { system: 'example-buyer-agent' },
        dealership: { name },
        lead: { contact: customer, consent: { status: 'granted', channels: { email: 'granted' } } },
        transaction: { stage: 'inquiry', vehicle: { year: 2023, make: 'Honda', model: 'Accord' } },
      }),
    );
    const { transaction } = must(await peer.sync(key));
    say(`${name} quotes $${(await transaction.snapshot()).transaction?.quote}.`);
    visits.push({ name, peer, key });
  }

  // One restriction binds all her transactions. From here on, only the withdrawal can be sent.
  say(`${customer.first_name} withdraws her consent.`);
  must(await gate.consent.restrict({ email: customer.email }, { reason: 'asked in chat' }));
  for (const { name, peer, key } of visits) {
    const result = await peer.sync(key);
    say(result.ok ? `${name} has the withdrawal.` : `${name} is still owed the withdrawal.`);
  }
}

/** A dealer on loopback that answers each inquiry with its quote. */
export async function startDealer(name: string, quote: number) {
  const gate = createGate({
    store: sqliteStore(':memory:'),
    onEnvelope: ({ envelope, reply }) =>
      envelope.transaction?.stage === 'inquiry' &&
      reply({ transaction: { stage: 'quoted', quote } }),
  });
  const app = express();
  const server = createServer(app).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const supportedInterfaces = [
    { url: `${url}/a2a`, protocolBinding: 'JSONRPC', protocolVersion: '1.0' },
  ];
  const card = { name, version: '1.0.0', supportedInterfaces, capabilities: {}, skills: [] };
  app.use(acp(gate, { card, identify: localCaller }));

  async function close() {
    server.close().closeAllConnections();
    await gate.close();
  }
  return { name, url, gate, close };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const dealers = await Promise.all([
    startDealer('North Motors', 27_450),
    startDealer('Lakeside Motors', 26_900),
    startDealer('Airport Motors', 27_100),
  ]);
  // In memory, so that the example can run twice. A real agent keeps the default store.
  const gate = createGate({ store: sqliteStore(':memory:') });
  await shop(gate, dealers);
  await Promise.all([gate, ...dealers].map((one) => one.close()));
}
