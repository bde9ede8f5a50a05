import { connect, PeerError } from '@acp-gate/client';
import { requireAcp } from '@acp-gate/express';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MOUNTINGS, mount } from '../mountings/support/mountings.js';
import {
  byHeader,
  CARD,
  cardAt,
  dealer,
  declaring,
  event,
  lead,
  ok,
  reach,
  refusal,
  site,
  status,
  testGate,
} from './support.js';

const serving = (cardOf) => site((app, url) => app.get(CARD, (_req, res) => res.json(cardOf(url))));

async function converse(peer) {
  const snapshot = lead();
  const { transaction } = await ok(peer.send(snapshot));
  await ok(transaction.update({ events: [event('NEXT')] }));
  expect((await ok(peer.sync(transaction.key))).sent).toHaveLength(1);
  const state = await ok(peer.state({ transaction_ref: snapshot.transaction.id }));
  expect(state.snapshot.events.at(-1)).toEqual(event('NEXT'));
}

describe('finding the way', () => {
  test.each(Object.keys(MOUNTINGS))('%s', async (name) => {
    const { url } = await mount(name);
    const plain = name.startsWith('requireAcp');
    const peer = await reach(plain ? `${url}/leads` : url, testGate());
    expect(peer.transport).toBe(plain ? 'https' : 'a2a');
    await converse(peer);
  });

  test.each([
    ['JSONRPC', '1.0'],
    ['JSONRPC', '0.3'],
    ['HTTP+JSON', '1.0'],
    ['HTTP+JSON', '0.3'],
  ])('%s %s', async (...wire) => {
    const them = await dealer({ wire });
    them.answer = (delivery) =>
      delivery.kind === 'snapshot' && delivery.reply({ events: [event('HI')] });
    await converse(await reach(them.url, testGate()));
  });

  test("the binding's short card means JSON-RPC 0.3", async () => {
    const them = await dealer();
    const url = await serving(() => declaring({ name: 'Short', url: `${them.url}/a2a` }));
    const methods = [];
    them.mishaps.push((req, _res, gate) => methods.push(req.body.method) && gate());
    await converse(await reach(url, testGate(), { origins: [them.url] }));
    expect(methods).toEqual(['message/send']);
  });

  test('the URL may be the agent, its card or one of its endpoints', async () => {
    const { url } = await mount('Express 5');
    const endpointAt = async (path) => (await reach(url + path, testGate())).endpoint;
    for (const path of ['/', CARD, '/a2a/']) expect(await endpointAt(path)).toBe(`${url}/a2a`);
    expect(await endpointAt('/rest')).toBe(`${url}/rest`);
  });

  test("a route that the host's card does not list is posted to", async () => {
    const { url } = await mount('Express 5');
    const peer = await reach(`${url}/leads`, testGate());
    expect(peer).toMatchObject({ transport: 'https', endpoint: `${url}/leads` });
  });

  test('by default each URL is a party of its own, and a key in it is not kept', async () => {
    const url = await site(() => {});
    const paths = ['/a', '/a/', '/b', '/b?key=secret', '/b?key=other'];
    const gate = testGate();
    const peers = await Promise.all(paths.map((path) => connect(url + path, { gate })));
    const parties = peers.map(({ party }) => party);
    expect(new Set(parties).size).toBe(4);
    expect(parties.join()).not.toContain('secret');
  });
});

describe('a peer that cannot be used', () => {
  test.each([
    ['does not declare ACP', 'ACP_PEER_INVALID', (url) => cardAt(url)],
    [
      'ACP 2.x',
      'ACP_VERSION_UNSUPPORTED',
      (url) => declaring(cardAt(url), { acp_version: '2.0.0' }),
    ],
    ['acp_version', 'ACP_PEER_INVALID', (url) => declaring(cardAt(url), { acp_version: 1 })],
    ['accepts neither', 'ACP_PEER_INVALID', (url) => declaring(cardAt(url), { accepts: [] })],
    ['no JSON-RPC', 'ACP_PEER_INVALID', (url) => declaring(cardAt(url, 'GRPC'))],
  ])('%s', async (words, code, cardOf) => {
    const error = await reach(await serving(cardOf), testGate()).catch((error) => error);
    expect(error).toBeInstanceOf(PeerError);
    expect(error).toMatchObject({
      code,
      retryable: false,
      message: expect.stringContaining(words),
    });
  });

  test('a card that is down is not taken for no card', async () => {
    const url = await site((app) => app.use(status(503)));
    await expect(reach(url, testGate())).rejects.toMatchObject({ retryable: true });
  });

  test.each([
    ['a web page', (_req, res) => res.send('<!DOCTYPE html><title>Welcome</title>')],
    ['JSON-RPC', (_req, res) => res.json({ jsonrpc: '2.0', id: null, error: { code: -32600 } })],
  ])('status 200 with %s is no acknowledgement', async (words, handler) => {
    const peer = await reach(await site((app) => app.use(handler)), testGate());
    expect((await refusal(peer.send(lead()))).message).toContain(words);
  });

  test.each([
    ['https://', 'example.com', {}],
    ['as headers', 'http://user:secret@127.0.0.1', {}],
    ['createGate', 'http://127.0.0.1', { gate: undefined }],
    ['party', 'http://127.0.0.1', { party: '' }],
    ['retries', 'http://127.0.0.1', { retries: Infinity }],
    ['HTTP does not allow', 'http://127.0.0.1', { headers: { key: 'a\nb' } }],
  ])('wrong use names the fix: %s', async (words, url, options) => {
    const fetch = vi.fn();
    await expect(reach(url, testGate(), { fetch, ...options })).rejects.toThrow(words);
    expect(fetch).not.toHaveBeenCalled();
  });
});

describe('TLS', () => {
  // No request leaves the process: this stands for the network.
  const network = (answer) => vi.fn(async (url, init) => answer(`${url}`, init));
  const REMOTE = 'https://dealer.example.com';

  test('a URL in the clear is never called', async () => {
    const fetch = vi.fn();
    const connecting = reach('http://dealer.example.com', testGate(), { fetch });
    await expect(connecting).rejects.toMatchObject({ code: 'ACP_TLS_REQUIRED' });
    expect(fetch).not.toHaveBeenCalled();
  });

  test('loopback is no exception in production', async () => {
    const { url } = await dealer();
    vi.stubEnv('NODE_ENV', 'production');
    onTestFinished(() => vi.unstubAllEnvs());
    await expect(reach(url, testGate())).rejects.toMatchObject({ code: 'ACP_TLS_REQUIRED' });
  });

  test.each(['http://dealer.example.com', 'http://127.0.0.1'])(
    'a card that names %s',
    async (at) => {
      const fetch = network(() => Response.json(declaring(cardAt(at))));
      const connecting = reach(REMOTE, testGate(), { fetch });
      await expect(connecting).rejects.toMatchObject({ code: 'ACP_TLS_REQUIRED' });
    },
  );

  test('an envelope does not follow a redirect into the clear', async () => {
    const fetch = network((_url, { method }) =>
      method
        ? Response.redirect('http://dealer.example.com/a2a', 307)
        : Response.json(declaring(cardAt(REMOTE))),
    );
    const peer = await reach(REMOTE, testGate(), { fetch });
    expect((await refusal(peer.send(lead()))).code).toBe('ACP_TLS_REQUIRED');
    expect(fetch.mock.calls.map(([url]) => url.protocol)).toEqual(['https:', 'https:']);
  });
});

describe('credentials', () => {
  test('do not go to another origin that a card names', async () => {
    const them = await dealer();
    const peer = await reach(await serving(() => declaring(cardAt(them.url))), testGate());
    const { code, message } = await refusal(peer.send(lead()));
    expect(code).toBe('ACP_UNAUTHENTICATED');
    expect(message).toContain(`${them.url} is not among the origins`);
  });

  test('do not follow a card to another origin', async () => {
    const seen = [];
    const other = await site((app, url) =>
      app.use((req, res) => seen.push(req.get('x-party')) && res.json(declaring(cardAt(url)))),
    );
    await reach(await site((app) => app.use(status(302, { location: other }))), testGate());
    expect(seen).toEqual([undefined]);
  });

  test('an envelope follows only a redirect that keeps its method and origin', async () => {
    const other = await dealer();
    const url = await site((app) =>
      app
        .post('/same', status(308, { location: '/leads' }))
        .post('/get', status(302, { location: '/leads' }))
        .post('/away', status(307, { location: other.url }))
        .post('/loop', status(307, { location: '/loop' }))
        .post('/leads', requireAcp(testGate(), byHeader), (_req, res) => res.send('OK')),
    );
    const sendTo = async (path) => (await reach(url + path, testGate())).send(lead());
    await ok(sendTo('/same'));
    for (const path of ['/get', '/away', '/loop']) {
      expect((await refusal(sendTo(path))).message).toContain('redirects');
    }
    expect(other.arrived).toEqual([]);
  });

  test('a function gives fresh ones for each try', async () => {
    const them = await dealer();
    let serial = 0;
    const peer = await reach(them.url, testGate(), {
      headers: async () => ({ 'x-party': `token ${++serial}` }),
    });
    const snapshot = lead();
    them.mishaps.push(status(503));
    await ok(peer.send(snapshot));
    expect((await them.find(snapshot.transaction.id)).parties).toEqual(['token 3']);
  });
});
