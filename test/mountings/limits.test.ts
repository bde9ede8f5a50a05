// Oversized bodies, sent to an agent whose heap is capped at 256 MB.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, test } from 'vitest';
import { event, lead, stateRequest } from '../support/envelopes.js';
import { post, rpc, rpcBody, userMessage, V1 } from './support/wires.js';

const MB = 1024 * 1024;
const script = fileURLToPath(new URL('support/capped-agent.ts', import.meta.url));
const child = spawn(process.execPath, ['--max-old-space-size=256', '--import=tsx', script], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
afterAll(() => child.kill());
const urls = JSON.parse(`${(await once(child.stdout, 'data'))[0]}`);

const sending = (data) => ({ message: userMessage([{ data }]) });
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

describe.each(['Express', 'Koa'])('%s', (name) => {
  const url = urls[name];

  test.each([
    ['its stated length', { 'content-length': 100 * MB }, 1],
    ['its first 9 MB', {}, 9 * MB],
  ])('refuses a 100 MB body on %s', async (_, length, sent) => {
    const upload = request(`${url}/a2a`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...length },
    });
    upload.write(Buffer.alloc(sent, '['));
    const [response] = await once(upload, 'response');
    expect(response.statusCode).toBe(413);
    expect(await json(response)).toMatchObject({ code: 'ACP_LIMIT_EXCEEDED' });
    upload.destroy();
  });

  test('answers a caller that sends all 100 MB before it reads', async () => {
    expect((await post(`${url}/a2a`, Buffer.alloc(100 * MB, ' '))).status).toBe(413);
  });

  test('refuses a small gzip that inflates to 1 GB', async () => {
    const bomb = Buffer.concat(Array(64).fill(gzipSync(Buffer.alloc(16 * MB, ' '))));
    const { status, json } = await post(`${url}/a2a`, bomb, { 'content-encoding': 'gzip' });
    expect([status, json.code]).toEqual([413, 'ACP_LIMIT_EXCEEDED']);
  });

  test.each([100, 100_000, 4_000_000])('refuses %i levels of nesting', async (depth) => {
    const envelope = lead((snapshot) => Object.assign(snapshot, { deep: 'HERE' }));
    for (const body of [envelope, rpcBody('SendMessage', sending(envelope))]) {
      const { text } = await post(
        `${url}/a2a`,
        JSON.stringify(body).replace('"HERE"', nested(depth)),
        V1,
      );
      expect(text).toContain('ACP_LIMIT_EXCEEDED');
    }
  });

  test('refuses 100,000 levels of nesting that hold no envelope', async () => {
    expect((await post(`${url}/a2a`, nested(100_000))).status).toBe(413);
  });

  test('accepts a 5 MB snapshot, and gives it back', async () => {
    const events = Array.from({ length: 20_000 }, (_, n) =>
      event('NOTE', { n, text: 'x'.repeat(170) }),
    );
    const snapshot = lead((envelope) => Object.assign(envelope, { events }));
    expect(JSON.stringify(snapshot).length).toBeGreaterThan(5_000_000);
    expect((await rpc(url, 'SendMessage', sending(snapshot))).message.parts[0].text).toMatch(
      /Noted|received/,
    );
    const { message } = await rpc(url, 'SendMessage', sending(stateRequest(snapshot)));
    expect(message.parts[0].data.events).toHaveLength(20_000);
  });
});
