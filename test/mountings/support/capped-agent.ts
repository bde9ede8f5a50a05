// Run as a child process with a small heap. Prints the addresses of an Express and a Koa agent.
import { once } from 'node:events';
import { createGate, sqliteStore } from '@acp-gate/core';
import { acp, localCaller } from '@acp-gate/koa';
import Koa from 'koa';
import { startDealerAgent } from '../../../examples/dealer-agent.js';

const { url } = await startDealerAgent(createGate({ store: sqliteStore(':memory:') }), 0);
const gate = createGate({ store: sqliteStore(':memory:'), onEnvelope() {} });
const server = new Koa().use(acp(gate, { identify: localCaller })).listen(0, '127.0.0.1');
await once(server, 'listening');
console.log(JSON.stringify({ Express: url, Koa: `http://127.0.0.1:${server.address().port}` }));
