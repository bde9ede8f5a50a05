// Peers that have no gate in them: an older SDK, real TLS, and answers that are slow or wrong.
import { once } from 'node:events';
import { createServer, request } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { check } from '@acp-gate/cli';
import { DefaultRequestHandler, InMemoryTaskStore } from 'a2a-sdk-0.3/server';
import { jsonRpcHandler, restHandler, UserBuilder } from 'a2a-sdk-0.3/server/express';
import express from 'express';
import { generate } from 'selfsigned';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  CARD,
  cardAt,
  declaring,
  delta,
  introduced,
  lead,
  message,
  ok,
  reach,
  refusal,
  result,
  site,
  status,
  testGate,
} from './support.js';

describe.each([
  ['JSONRPC', jsonRpcHandler],
  ['HTTP+JSON', restHandler],
])('an agent on SDK 0.3.14, over %s', (preferredTransport, handler) => {
  /** `answer` gives the data of its reply, which comes in a task that takes a moment. */
  const agent = (answer) =>
    site((app, url) => {
      const card = declaring({ name: 'Old', url: `${url}/a2a`, preferredTransport });
      const executor = {
        async execute({ userMessage, taskId, contextId }, bus) {
          const parts = [{ kind: 'data', data: answer(userMessage.parts[0].data) }];
          const update = { taskId, contextId };
          bus.publish({ kind: 'task', id: taskId, contextId, status: { state: 'working' } });
          await new Promise(setImmediate);
          bus.publish({ kind: 'artifact-update', ...update, artifact: { artifactId: 'a', parts } });
          const status = { state: 'completed' };
          bus.publish({ kind: 'status-update', ...update, status, final: true });
          bus.finished();
        },
      };
      const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
      app.get(CARD, (_req, res) => res.json(card));
      app.use('/a2a', handler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));
    });

  test('gets the envelope unchanged, and its reply is taken in', async () => {
    const snapshot = lead((it) => Object.assign(it.transaction, { note: null, tags: [] }));
    const quote = delta(snapshot, { transaction: { stage: 'quoted', note: null } });
    const arrived = [];
    const peer = await reach(await agent((it) => arrived.push(it) && quote), testGate());
    expect((await ok(peer.send(snapshot))).replies).toEqual([quote]);
    expect(arrived).toEqual([snapshot]);
  });

  test('is heard when it refuses', async () => {
    const error = { type: 'org.acpspec.a2a.error', code: 'ACP_CONSENT_REQUIRED', message: 'No.' };
    const peer = await reach(await agent(() => error), testGate());
    expect(await refusal(peer.send(lead()))).toMatchObject(error);
  });
});

describe('over real TLS', () => {
  /** A plain endpoint with a certificate of its own, and a `fetch` that trusts it. */
  async function secured() {
    const altNames = [{ type: 7, ip: '127.0.0.1' }];
    const extensions = [{ name: 'subjectAltName', altNames }];
    const { private: key, cert } = await generate(undefined, { keyType: 'ec', extensions });
    const arrived = [];
    const app = express().post('/leads', express.json(), (req, res) => {
      arrived.push([req.get('x-party'), req.body]);
      res.sendStatus(202);
    });
    const server = createServer({ key, cert }, app).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close().closeAllConnections());

    async function fetch(url, { method, headers, body }) {
      const options = { method, headers: Object.fromEntries(headers), ca: cert };
      const [response] = await once(request(url, options).end(body), 'response');
      return new Response(await buffer(response), { status: response.statusCode });
    }
    return { url: `https://127.0.0.1:${server.address().port}/leads`, arrived, fetch };
  }

  test('a private CA is trusted through fetch', async () => {
    const [{ url, arrived, fetch }, snapshot] = [await secured(), lead()];
    await ok((await reach(url, testGate(), { fetch })).send(snapshot));
    expect(arrived).toEqual([['buyer', snapshot]]);
    expect((await check(url, { fetch, only: ['tls'] })).results[0].status).toBe('pass');
  });

  test('a certificate that is not trusted is named', async () => {
    await expect(reach((await secured()).url, testGate())).rejects.toThrow('SELF_SIGNED_CERT');
  });
});

describe('an answer that proves nothing leaves the update owed', () => {
  const working = { status: { state: 'TASK_STATE_WORKING' } };
  const task = (more) => result({ task: { id: 't', ...more } });
  test.each([
    ['no result', result(undefined)],
    ['a null result', result(null)],
    ['an empty result', result({})],
    ['a task without a status', task({})],
    ['a task that never ends', task(working), ...Array(9).fill(result({ id: 't', ...working }))],
    ['no body', status(204)],
    ["another call's result", (_, res) => res.json({ id: 'x', result: { message: message() } })],
    ['a body that never ends', (_req, res) => res.write('{')],
  ])('%s', async (_name, ...mishaps) => {
    const options = { retries: 0, timeoutMs: 300 };
    const { gate, them, peer, transaction } = await introduced(lead());
    await ok(transaction.update({ transaction: { stage: 'negotiating' } }));
    them.mishaps.push(...mishaps);
    await refusal((await reach(them.url, gate, options)).sync(transaction.key));
    them.mishaps.length = 0;
    expect((await ok(peer.sync(transaction.key))).sent).toHaveLength(1);
  });

  test.each([
    '<!-- built today -->\n<!DOCTYPE html><title>Sign in</title>',
    '<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml"></html>',
  ])('a web page (%#)', async (page) => {
    const url = await site((app) => app.use((_req, res) => res.send(page)));
    const peer = await reach(url, testGate());
    expect((await refusal(peer.send(lead()))).message).toContain('web page');
  });
});

test('the snapshot of another transaction does not answer a state request', async () => {
  const snapshot = lead();
  const { them, peer } = await introduced(snapshot);
  for (const query of [
    { transaction_ref: snapshot.transaction.id },
    { envelope_id: snapshot.acp.envelope_id },
    { transaction_ref: 'not held' },
  ]) {
    them.mishaps.push(result({ message: message(lead()) }));
    expect((await refusal(peer.state(query))).code).toBe('ACP_PEER_INVALID');
  }
});

test.each(['JSONRPC', 'HTTP+JSON'])('a named %s endpoint keeps its query', async (binding) => {
  const queries = [];
  const url = await site((app, url) => {
    app.get(CARD, (_req, res) => res.json(declaring(cardAt(url, binding))));
    app.post(/^\/a2a(\/message:send)?$/, express.json(), (req, res) => {
      queries.push(req.query.dealer);
      const answer = { message: message({}) };
      return binding === 'JSONRPC' ? result(answer)(req, res) : res.json(answer);
    });
  });
  await ok((await reach(`${url}/a2a?dealer=7`, testGate())).send(lead()));
  expect(queries).toEqual(['7']);
});

test('a card that is named and cannot be read is not posted to', async () => {
  for (const [code, expected] of [
    [401, 'ACP_UNAUTHENTICATED'],
    [404, 'ACP_PEER_INVALID'],
    [200, 'ACP_PEER_INVALID'],
  ]) {
    const url = await site((app) => app.use(status(code)));
    await expect(reach(url + CARD, testGate())).rejects.toMatchObject({ code: expected });
  }
});

describe('a reply is not lost', () => {
  test('when a later envelope of the same call fails', async () => {
    const { them, peer, transaction } = await introduced(lead(), { options: { retries: 0 } });
    them.answer = ({ envelope, reply }) =>
      envelope.transaction.stage === 'negotiating' && reply({ transaction: { quote: 27_000 } });
    await ok(transaction.update({ transaction: { stage: 'negotiating' } }));
    await ok(transaction.update({ transaction: { note: 'second' } }));
    them.mishaps.push((_req, _res, gate) => gate(), status(503));
    await refusal(peer.sync(transaction.key));

    const { replies } = await ok(peer.sync(transaction.key));
    expect(replies.map((it) => it.transaction.quote)).toEqual([27_000]);
    expect((await ok(peer.sync(transaction.key))).replies).toEqual([]);
  });

  test('when the call is aborted while our host handles the one before it', async () => {
    const [snapshot, stop, handled] = [lead(), new AbortController(), []];
    const onEnvelope = ({ envelope }) => void (handled.push(envelope) && stop.abort());
    const { them, peer, transaction } = await introduced(snapshot, { ours: { onEnvelope } });
    const replies = [1, 2].map((quote) => delta(snapshot, { transaction: { quote } }));
    const artifacts = replies.map((data, at) => ({ artifactId: `${at}`, parts: [{ data }] }));
    const status = { state: 'TASK_STATE_COMPLETED' };
    them.mishaps.push(result({ task: { id: 't', status, artifacts } }));
    await ok(transaction.update({ transaction: { stage: 'negotiating' } }));
    await expect(peer.sync(transaction.key, { signal: stop.signal })).rejects.toThrow('aborted');
    expect(handled).toEqual(replies);
  });
});

test('our answer to a reply that opens another transaction is sent too', async () => {
  const offer = lead();
  const onEnvelope = ({ reply }) => reply({ transaction: { stage: 'negotiating' } });
  const { them, peer, transaction } = await introduced(lead(), { ours: { onEnvelope } });
  await ok(transaction.update({ transaction: { note: 'second' } }));
  them.mishaps.push(result({ message: message(offer) }));
  expect((await ok(peer.sync(transaction.key))).pending).toBe(false);
  expect(them.arrived.at(-1).transaction).toMatchObject({
    id: offer.transaction.id,
    stage: 'negotiating',
  });
});
