import { expect, it, onTestFinished, vi } from 'vitest';
import { bookmarkIn } from '../examples/crm/bookmark.js';
import { exportToCrm } from '../examples/crm/exporter.js';
import { startMockCrm } from '../examples/crm/mock-crm.js';
import { delta, fleet, lead, withdrawal } from './support/envelopes.js';
import { ok, scratch, testGate } from './support/gates.js';

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

async function setUp() {
  const gate = testGate();
  const crm = await startMockCrm();
  onTestFinished(crm.close);
  const folder = scratch();
  const log = [];

  /** Each exporter knows only what the one before left in the folder. */
  function start(crmUrl = crm.url) {
    const running = new AbortController();
    const options = { crmUrl, signal: running.signal, retryMs: 2, log: (line) => log.push(line) };
    const done = exportToCrm(gate, { ...options, bookmark: bookmarkIn(folder) });
    const stop = () => {
      running.abort();
      return done;
    };
    onTestFinished(stop);
    return stop;
  }
  const receive = async (envelope) =>
    (await ok(gate.receive(envelope, { party: 'buyer' }))).transaction.key;
  /** The feed is in order, so once a new lead is in the CRM, all before it has been dealt with. */
  async function caughtUp() {
    const key = await receive(lead());
    await until(() => expect(crm.leads.has(key)).toBe(true));
    crm.leads.delete(key);
  }
  const failure = () => {
    const before = log.length;
    return until(() => expect(log.length).toBeGreaterThan(before));
  };
  return { gate, crm, log, start, receive, caughtUp, failure };
}

it('loses no lead through outages, lost answers and restarts', async () => {
  const { crm, start, receive, caughtUp, failure } = await setUp();
  const keys = [];
  for (const mode of ['down', 'up', 'mute', 'down', 'mute', 'up']) {
    crm.mode = mode;
    const stop = start();
    for (let n = 0; n < 4; n++) keys.push(await receive(lead()));
    if (mode !== 'up') await failure();
    await stop();
  }
  start();
  await caughtUp();
  expect([...crm.leads.keys()].sort()).toEqual(keys.sort());
  for (const key of keys) expect(crm.leads.get(key)).toContain(`source="acp">${key}<`);
});

it('resumes where it stopped, and sends an update as a resend', async () => {
  const { crm, start, receive, caughtUp } = await setUp();
  const [first, second] = [lead(), lead()];
  const keys = [await receive(first), await receive(second)];
  await receive(fleet());
  const stop = start();
  await caughtUp();
  await stop();
  const untouched = crm.leads.get(keys[0]);
  expect(untouched).toContain('status="new"');

  await receive(delta(second, { transaction: { vehicle: { trim: 'Touring' } } }));
  start();
  await caughtUp();
  expect(crm.leads.get(keys[0])).toBe(untouched);
  expect(crm.leads.get(keys[1])).toMatch(/status="resend".*<trim>Touring</s);
});

it('tells the CRM of a withdrawal, on every lead of that person, and of an erasure', async () => {
  const { gate, crm, start, receive, caughtUp, failure } = await setUp();
  const first = lead();
  const { contact } = first.lead;
  const keys = [
    await receive(first),
    await receive(lead((e) => Object.assign(e.lead, { contact }))),
  ];
  start();
  await caughtUp();

  crm.mode = 'down';
  await receive(withdrawal(first));
  await failure();
  crm.mode = 'up';
  await caughtUp();
  for (const key of keys) expect(crm.leads.get(key)).toContain('DO NOT CONTACT this person');

  await ok(gate.consent.erase({ email: contact.email }));
  await caughtUp();
  expect(crm.leads.size).toBe(0);
});

it.each(['down', 'unreachable'])(
  'says nothing of one who withdrew while it was %s',
  async (how) => {
    const { crm, log, start, receive, caughtUp, failure } = await setUp();
    const gone = await startMockCrm();
    gone.close();
    const envelope = lead();
    crm.mode = 'down';
    await receive(envelope);
    const stop = start(how === 'down' ? crm.url : gone.url);
    await failure();
    await receive(withdrawal(envelope));
    await until(() => expect(log.at(-1)).toContain('not exported: ACP_CONSENT_REQUIRED'));
    await stop();
    crm.mode = 'up';
    start();
    await caughtUp();
    expect(crm.leads.size).toBe(0);
  },
);

it('sends the withdrawal when the CRM took the lead and its answer was lost', async () => {
  const { crm, start, receive, caughtUp, failure } = await setUp();
  const envelope = lead();
  crm.mode = 'mute';
  const key = await receive(envelope);
  const stop = start();
  await failure();
  await stop();
  await receive(withdrawal(envelope));
  crm.mode = 'up';
  start();
  await caughtUp();
  expect(crm.leads.get(key)).toContain('DO NOT CONTACT this person');
});

it('lets no opt-out wait behind a lead that is too large for the CRM', async () => {
  const { log, start, receive, caughtUp } = await setUp();
  const key = await receive(
    lead((e) => Object.assign(e.lead, { comments: '&'.repeat(2_200_000) })),
  );
  start();
  await caughtUp();
  expect(log[0]).toContain(`rejects ${key}`);
});

it('runs as a program', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import('../examples/crm/main.js');
  expect(log.mock.calls.flat()).toEqual([
    'exporter: the CRM answered 503; trying again',
    expect.stringContaining('May contact by: email, sms |'),
    expect.stringContaining('May contact by: email |'),
    expect.stringContaining('DO NOT CONTACT this person'),
    'She was erased. The CRM holds: nothing',
  ]);
});
