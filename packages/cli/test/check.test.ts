import { expect, onTestFinished, test } from 'vitest';
import { startDealer } from '../../../examples/buyer-agent.js';
import { startDealerAgent } from '../../../examples/dealer-agent.js';
import { startFleetDesk } from '../../../examples/fleet-desk.js';
import { leadRoute } from '../../../examples/lead-route.js';
import { dealer, site, testGate } from '../../../test/client/support.js';
import { handWritten } from './audits-agent.js';
import { cli, file } from './support.js';

const notPassed = ({ results }) =>
  results.filter(({ status }) => status !== 'pass').map(({ id }) => id);

async function listening(start) {
  const { url, server } = await start(testGate(), 0);
  onTestFinished(() => server.close().closeAllConnections());
  return url;
}

async function quoting() {
  const { url, close } = await startDealer('North Motors', 27_450);
  onTestFinished(close);
  return url;
}

test.each([
  ['the dealer agent', () => listening(startDealerAgent)],
  ['the fleet desk', () => listening(startFleetDesk)],
  ["the buyer agent's dealer", quoting],
])('%s passes every audit that loopback allows', async (_, start) => {
  const { code, json, stderr } = await cli(['check', await start(), '--json']);
  expect(notPassed(json)).toEqual(['tls.endpoints']);
  expect(code).toBe(0);
  expect(stderr).toContain('creates test transactions');
});

test('the lead route passes what applies to a plain HTTPS endpoint', async () => {
  const url = await site((app) => app.use(leadRoute(testGate())));
  const { code, stdout } = await cli(['check', `${url}/leads`]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^pass +consent.required/m);
  expect(stdout).toMatch(/^pass +append-only.snapshot/m);
  expect(stdout).toContain('plain HTTPS endpoint, which needs none');
});

test('a failure shows what was sent and what came back, and never a header', async () => {
  const { url } = await handWritten('needs no consent');
  const args = ['check', url, '--only', 'consent.required', '--header', 'Authorization: s3cret'];
  const { code, stdout } = await cli(args);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /^FAIL +consent.required.*\n +the agent gave no error\n +> \{"acp".*\n +< 200 .*Thanks/,
  );
  expect(stdout + (await cli([...args, '--json'])).stdout).not.toContain('s3cret');
});

test('without the credentials it needs, the exit code is 2', async () => {
  const { url } = await dealer();
  expect(await cli(['check', url])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('HTTP 401'),
  });
  expect((await cli(['check', url, '-H', 'x-party:auditor'])).code).toBe(0);
});

test.each([
  [() => ['--only', 'consnet'], 'The rules are declared'],
  [() => ['--header', 'Bearer s3cret'], "'Name: value'"],
  [() => ['--timeout', 'soon'], 'seconds'],
  [() => ['--https', 'leads'], 'https://'],
  [() => ['--sample', file({ acp: {} })], 'a snapshot with a lead'],
  [() => ['--sample', ''], 'cannot read'],
])('wrong use sends nothing (%#)', async (args, words) => {
  const { url, arrived } = await handWritten();
  const { code, stderr } = await cli(['check', url, ...args()]);
  expect([code, arrived]).toEqual([2, []]);
  expect(stderr).toContain(words);
  expect(stderr).not.toContain('s3cret');
});
