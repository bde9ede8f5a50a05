import { generateKeyPairSync } from 'node:crypto';
import { generateAgentCardSignature, verifyAgentCardSignature } from '@a2a-js/sdk';
import { DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import { withAcp } from '@acp-gate/a2a';
import { EXTENSION_URI } from '@acp-gate/core';
import { acp } from '@acp-gate/express';
import express from 'express';
import { expect, test } from 'vitest';
import { cardAt, executorOf, Host, openGate, serve } from './support/agent.js';
import { mount, sdkRoutes } from './support/mountings.js';
import { get, rpc, V1 } from './support/wires.js';

const CARD = '/.well-known/agent-card.json';
const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const sign = generateAgentCardSignature(privateKey, { alg: 'ES256', kid: 'test', typ: 'JOSE' });
const verify = verifyAgentCardSignature(async () => publicKey);
const declarations = (card) =>
  card.capabilities.extensions.filter(({ uri }) => uri === EXTENSION_URI);
const agent = () => [new InMemoryTaskStore(), executorOf(new Host())];
const withExtended = (url) => cardAt(url, { capabilities: { extendedAgentCard: true } });

test.each([
  'Express 5',
  'Express 4 with SDK 0.3',
  'Koa 3',
  'stacked on Express',
  'onEnvelope on Koa',
])('%s: the card is cached by what it says, whatever the Host header', async (name) => {
  const { url } = await mount(name);
  const { headers, json } = await get(url + CARD, { host: 'example.net' });
  expect(declarations(json)).toMatchObject([
    { params: { schema_url: `${url}/schema/acp-v1.0.0.json` } },
  ]);
  expect(await get(url + CARD, { 'if-none-match': headers.etag })).toMatchObject({
    status: 304,
    text: '',
    headers: { etag: headers.etag },
  });
  const head = await get(url + CARD, {}, { method: 'HEAD' });
  expect([undefined, headers.etag]).toContain(head.headers.etag);
});

test('a copy cached before the gate was mounted is stale', async () => {
  const { gate } = openGate();
  const routes = (app) =>
    sdkRoutes(app, new DefaultRequestHandler(cardAt('https://example.com'), ...agent()));
  const before = await get((await serve(() => routes(express()))) + CARD);
  const after = await get((await serve(() => routes(express().use(acp(gate))))) + CARD, {
    'if-none-match': before.headers.etag,
  });
  expect(declarations(after.json)).toHaveLength(1);
  expect(after.headers).toMatchObject({
    vary: before.headers.vary,
    'cache-control': before.headers['cache-control'],
  });
});

test("a gate mounted at the endpoint's own path serves the schema there", async () => {
  const { gate } = openGate();
  const url = await serve((url) => express().use('/a2a', acp(gate, { card: cardAt(url) })));
  const [{ params }] = declarations((await get(`${url}/a2a${CARD}`)).json);
  expect((await get(params.schema_url)).status).toBe(200);
});

test('an HTTP adapter leaves a signed card as it is, and logs the fix once', async () => {
  const { gate, log } = openGate();
  const card = await sign(cardAt('https://example.com'));
  const url = await serve(() =>
    sdkRoutes(express().use(acp(gate)), new DefaultRequestHandler(card, ...agent())),
  );
  await get(url + CARD, V1);
  const { json } = await get(url + CARD, V1);
  await verify(json);
  expect(declarations(json)).toEqual([]);
  expect(log).toEqual([expect.stringContaining('agentCardSignatureGenerator')]);
  expect(() => withAcp(gate, card, ...agent())).toThrow('agentCardSignatureGenerator');
});

test('withAcp declares ACP before the card and the extended card are signed', async () => {
  const { gate, log } = openGate();
  const url = await serve((url) => {
    const options = {
      agentCardSignatureGenerator: sign,
      extendedAgentCardProvider: async () => ({ ...withExtended(url), name: 'More' }),
    };
    const handler = new DefaultRequestHandler(
      ...withAcp(gate, withExtended(url), ...agent(), options),
    );
    return sdkRoutes(express().use(acp(gate)), handler);
  });
  const cards = [(await get(url + CARD, V1)).json, await rpc(url, 'GetExtendedAgentCard', {})];
  expect(cards.map(({ name }) => name)).toEqual(['Test agent', 'More']);
  for (const card of cards) {
    await verify(card);
    expect(declarations(card)).toHaveLength(1);
  }
  expect(log).toEqual([]);
});

test('an HTTP adapter declares ACP on the extended card', async () => {
  const { gate } = openGate();
  const url = await serve((url) => {
    const card = withExtended(url);
    const handler = new DefaultRequestHandler(
      card,
      ...agent(),
      undefined,
      undefined,
      undefined,
      card,
    );
    return sdkRoutes(express().use(acp(gate)), handler);
  });
  expect(declarations(await rpc(url, 'GetExtendedAgentCard', {}))).toHaveLength(1);
  expect(declarations((await get(`${url}/rest/extendedAgentCard`, V1)).json)).toHaveLength(1);
});

test("withAcp alone gives out no card without schemaUrl, and leaves the host's card alone", () => {
  const card = cardAt('https://example.com');
  const [declared] = withAcp(openGate().gate, card, ...agent());
  expect(() => JSON.stringify(declared)).toThrow('Set schemaUrl');
  expect(declarations(card)).toEqual([]);
});
