import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import {
  dealer,
  delta,
  event,
  lead,
  message,
  result,
  scratch,
  status,
} from '../../../test/client/support.js';
import { cli, file } from './support.js';

const AS_BUYER = ['--header', 'X-Party: buyer'];
const send = ({ url }, path, ...more) => cli(['send', url, path, ...AS_BUYER, ...more]);

test('a snapshot, and in a later run a lone delta, show the answers', async () => {
  const [them, snapshot] = [await dealer(), lead()];
  const first = await send(them, file(snapshot));
  expect(first.code).toBe(0);
  expect(first.stdout).toMatch(/accepted\n {2}Envelope received.\n.*"duplicate":false/);

  them.answer = (delivery) => delivery.reply({ transaction: { stage: 'quoted' } });
  const { code, json } = await send(them, file(delta(snapshot)), '--json');
  expect(code).toBe(0);
  expect(json.answers).toMatchObject([
    { ok: true, envelopes: [{ transaction: { stage: 'quoted' } }] },
  ]);
});

test.each([
  ['ACP_PARENT_UNKNOWN', delta(lead())],
  [
    '/lead/contact/email is not in the right format',
    lead((it) => Object.assign(it.lead.contact, { email: 'zoe' })),
  ],
])("the agent's own refusal is a finding: %s", async (words, envelope) => {
  const them = await dealer();
  expect(await send(them, file(envelope))).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(words),
  });
  expect(them.arrived).toEqual([envelope]);
});

test('JSON Lines from standard input, with a BOM and CRLF, go in order', async () => {
  const [them, snapshot] = [await dealer(), lead()];
  const envelopes = [snapshot, delta(snapshot, { events: [event('NEXT')] })];
  const stdin = `\ufeff${envelopes.map((one) => JSON.stringify(one)).join('\r\n')}\r\n`;
  const { code, stdout } = await cli(['send', them.url, '-', ...AS_BUYER], { stdin });
  expect([code, them.handled]).toEqual([0, envelopes]);
  expect(stdout).toContain('standard input:2: accepted');
});

test('nothing is sent of a file that cannot be read whole', async () => {
  const them = await dealer();
  const { code, stderr } = await send(them, file(`${JSON.stringify(lead())}\n{"acp":\n`));
  expect([code, them.arrived]).toEqual([2, []]);
  expect(stderr).toContain('not JSON');
});

test('a document that is no envelope is not reported as accepted', async () => {
  const them = await dealer();
  them.mishaps.push(result({ message: { ...message(), parts: [{ text: 'Welcome' }] } }));
  const { code, stdout } = await send(them, file({ hello: 'there' }));
  expect(code).toBe(1);
  expect(stdout).toContain('no acp block');
});

test('no answer is exit code 2, and says how far it got', async () => {
  const them = await dealer();
  them.mishaps.push((_req, _res, gate) => gate(), status(502));
  const { code, json } = await send(them, file([lead(), lead(), lead()]), '--json');
  expect(code).toBe(2);
  expect(json.error.message).toMatch(/item 2.*HTTP 502.*1 before it/);
});

test("an agent's control characters do not reach the screen", async () => {
  const them = await dealer();
  them.mishaps.push(result({ message: { ...message(), parts: [{ text: '\x1b[2Jhello' }] } }));
  expect((await send(them, file(lead()))).stdout).toContain('\\u001b[2Jhello');
});

test('the program leaves nothing behind', async () => {
  const [them, cwd] = [await dealer(), scratch()];
  const here = (path) => fileURLToPath(new URL(path, import.meta.url));
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  const env = { ...process.env, TSX_TSCONFIG_PATH: here('../../../tsconfig.json') };
  const args = [
    '--import',
    tsx,
    here('../src/bin.ts'),
    'send',
    them.url,
    file(lead()),
    ...AS_BUYER,
  ];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd, env });
  expect(stdout).toContain('accepted');
  expect(readdirSync(cwd)).toEqual([]);
});
