import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createProvider, createReceiver } from '@acp-gate/context';
import { acpContext } from '@acp-gate/context/express';
import express from 'express';
import { onTestFinished, vi } from 'vitest';

export const SECRET = 'a-secret-for-tests-0123456789abcdef';
export const READ = { provider: 'identity-service', type: 'user_entitlements', scope: 'user:42' };
export const DATA = { user: 'user:42', roles: ['sales'], limits: { discount: 5 } };
export const SCHEMA = {
  type: 'object',
  required: ['user', 'roles'],
  properties: {
    user: { type: 'string' },
    roles: { type: 'array', items: { type: 'string' } },
    limits: { type: 'object', required: ['discount'] },
    manager: { type: 'string' },
  },
};

export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

export function providerOptions({ context, ...options } = {}) {
  const common = { schema: SCHEMA, schemaVersion: '1.0', ttlSeconds: 300 };
  const resolve = ({ scope }) => (scope === 'user:0' ? undefined : { ...DATA, user: scope ?? '' });
  return {
    name: 'identity-service',
    apps: { 'runbook-service': { secrets: [SECRET], types: ['user_entitlements'] } },
    contexts: {
      user_entitlements: { ...common, resolve, ...context },
      salaries: { ...common, resolve },
    },
    onRefusal: () => {},
    ...options,
  };
}

export const serve = (options?) =>
  listen(express().use(acpContext(createProvider(providerOptions(options)))));

/** A request signed by the docs' recipe, without the package's own code. */
export function signed({
  provider = 'identity-service',
  type = 'user_entitlements',
  query = 'scope=user%3A42',
  timestamp = new Date().toISOString(),
  appId = 'runbook-service',
  requestId = randomUUID(),
  secret = SECRET,
} = {}) {
  const text = `${provider}\n${type}\n${query}\n${timestamp}\n${appId}\n${requestId}`;
  return {
    path: `/acp/v1/context/${type}${query && `?${query}`}`,
    headers: {
      'X-ACP-Signature': `hmac-sha256=${createHmac('sha256', secret).update(text).digest('hex')}`,
      'X-ACP-Timestamp': timestamp,
      'X-ACP-App-Id': appId,
      'X-ACP-Request-Id': requestId,
    },
  };
}

export const send = (url, { path, headers } = signed()) => fetch(url + path, { headers });

export const responseWith = (changes = {}) => ({
  protocol_version: '1',
  provider: 'identity-service',
  context_type: 'user_entitlements',
  timestamp: '2026-05-04T10:00:00Z',
  schema_version: '1.0',
  data: DATA,
  ttl_seconds: 300,
  ...changes,
});

/** A provider that answers whatever `script` gives: text as it is, or changes to a good response. */
export async function scripted(script = () => ({})) {
  const requests = [];
  const url = await listen(async (req, res) => {
    requests.push(req);
    const answer = await script(res, requests.length, req);
    if (answer === undefined) return;
    const isRaw = typeof answer === 'string' || Buffer.isBuffer(answer);
    res.end(isRaw ? answer : JSON.stringify(responseWith(answer)));
  });
  return { url, requests };
}

export function receiverOf(url, { access, schema = SCHEMA, ...options } = {}) {
  const records = [];
  const schemas = { user_entitlements: schema, salaries: schema };
  const receiver = createReceiver({
    appId: 'runbook-service',
    providers: { 'identity-service': { url, secret: SECRET, schemas, ...access } },
    record: (record) => records.push(record),
    ...options,
  });
  return { receiver, records };
}

/** Holds the wall clock still, and gives a function that moves it. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  return (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
}

export function latch() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It did not fail')),
    (error) => error,
  );
