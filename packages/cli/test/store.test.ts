import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sqliteStore } from '@acp-gate/core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { delta, event, lead, withdrawal } from '../../../test/support/envelopes.js';
import { ok, refusal, scratch, testGate } from '../../../test/support/gates.js';
import { hasPostgres, startPostgres } from '../../../test/support/postgres.js';
import { cli, file } from './support.js';

const [email, phone] = ['zoe@example.com', '(312) 555-0142'];
const person = (contact) => lead((e) => Object.assign(e.lead.contact, contact));

/** A running gate that holds Zoë's lead, and the command on its store. */
async function setUp() {
  const store = join(scratch(), 'gate.db');
  const gate = testGate({ store: sqliteStore(store) });
  const receive = async (e, party = 'buyer') => (await ok(gate.receive(e, { party }))).transaction;
  const zoe = person({ email, phone });
  const { key } = await receive(zoe);
  return { store, gate, receive, zoe, key, run: (...args) => cli([...args, '--store', store]) };
}

describe('--store', () => {
  it.each([
    ['consent', 'status', email],
    ['consent', 'restrict', email],
    ['consent', 'history', email],
    ['consent', 'lift', email, '--evidence', 'A call'],
    ['show', 'ref'],
    ['export', email],
    ['erase', email, '--yes'],
    ['copy', 'elsewhere.db'],
  ])('creates nothing at a mistyped path: %s %s', async (...args) => {
    const folder = scratch();
    const result = await cli([...args, '--store', join(folder, 'typo', 'gate.db')]);
    expect(result).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('no store'),
    });
    expect(readdirSync(folder)).toEqual([]);
  });

  it.each([
    ['', /no store/],
    ['Dear diary, '.repeat(100), /cannot open the store/],
  ])('leaves a file that is no store as it was', async (content, message) => {
    const store = file(content);
    const { code, stderr } = await cli(['consent', 'status', email, '--store', store]);
    expect([code, readFileSync(store, 'utf8')]).toEqual([2, content]);
    expect(stderr).toMatch(message);
  });

  it.each(['mysql://acp:s3cret@127.0.0.1/acp', 'postgres:/acp:s3cret@127.0.0.1/acp', ':memory:'])(
    'takes %s for no path',
    async (store) => {
      const { code, stderr } = await cli([
        'consent',
        'restrict',
        email,
        '--create',
        '--store',
        store,
      ]);
      expect([code, existsSync(store)]).toEqual([2, false]);
      expect(stderr).not.toContain('s3cret');
    },
  );
});

describe('consent', () => {
  it('restricts and lifts, and the running gate follows', async () => {
    const { gate, run } = await setUp();
    expect((await run('consent', 'restrict', '312.555.0142', '--channels', 'SMS')).code).toBe(0);
    expect(await gate.consent.mayContact({ phone }, 'sms')).toBe(false);
    expect(await run('consent', 'status', email, phone, '--json')).toMatchObject({
      code: 1,
      json: { restricted: ['sms', 'phone'], mayContact: { email: true, sms: false, phone: false } },
    });

    await run('consent', 'restrict', 'Zoe@Example.com', '--reason', 'Letter of 3 May');
    const refused = await refusal(gate.receive(person({ email }), { party: 'buyer' }));
    expect(refused.code).toBe('ACP_CONSENT_REQUIRED');
    expect(await run('consent', 'lift', email, '--evidence', 'Signed form')).toMatchObject({
      code: 0,
      stdout: 'Lifted: the person as a whole\nStill restricted: phone\n',
    });
    await ok(gate.receive(person({ email }), { party: 'buyer' }));
    expect((await run('consent', 'history', email)).stdout).toMatch(
      /Z {2}restricted: the person as a whole; reason: Letter of 3 May\n.*lifted: .*evidence: Signed form/s,
    );
  });

  it('does not take the lack of a restriction for a grant', async () => {
    const { code, stdout } = await (await setUp()).run('consent', 'status', 'new@example.com');
    expect(code).toBe(0);
    expect(stdout).toMatch(/^No restriction\n {2}email {2}do not contact: no grant is held/);
  });

  it.each([
    ['555-0142'],
    ['zoe@example'],
    ['312', '555', '0142'],
    [email, '555-0142'],
    ['txn:3125550142'],
    ['0'.repeat(25)],
    [email, '--phone-region', 'USA'],
  ])('gives no answer about %s', async (...words) => {
    expect(await (await setUp()).run('consent', 'status', ...words)).toMatchObject({
      code: 2,
      stdout: '',
    });
  });
});

it("shows a timeline, with a stranger's text made harmless", async () => {
  const { run, receive, zoe, key } = await setUp();
  await receive(delta(zoe, { events: [event('\x1b[2JWIPE\nFORGED', { a: '\x9b31m' })] }));
  await receive(withdrawal(zoe));
  const { code, stdout } = await run('show', zoe.transaction.id);
  expect(code).toBe(0);
  expect(stdout).toContain(`Key          ${key}, revision`);
  expect(stdout).toContain(`Person       Zoë Example, ${email}, ${phone}\nConsent      revoked`);
  expect(stdout).toContain('event     \\u001b[2JWIPE\\u000aFORGED {"a":"\\u009b31m"}');
  expect(stdout).toMatch(
    /snapshot {2}\S+ from buyer \(local\)\n.*delta .*: events\n.*delta .*: lead/s,
  );
  expect(stdout).toContain('consent   restricted: the person as a whole; by buyer');
  expect((await run('show', key)).stdout).toBe(stdout);
  expect((await run('show', 'unknown')).code).toBe(1);
});

it('shows each party that uses a ref', async () => {
  const { run, receive, zoe } = await setUp();
  await receive(zoe, 'rival');
  const parties = async (...args) =>
    (await run('show', zoe.transaction.id, '--json', ...args)).json.transactions.map(
      (t) => t.parties,
    );
  expect(await parties()).toEqual([['buyer'], ['rival']]);
  expect(await parties('--party', 'rival')).toEqual([['rival']]);
  expect(await parties('--party', '')).toEqual([]);
});

describe('export and erase', () => {
  it('exports all that is held, also after a withdrawal', async () => {
    const { run, receive, zoe } = await setUp();
    const withdrawn = withdrawal(zoe);
    await receive(withdrawn);
    const { code, json } = await run('export', email, '--json');
    expect(code).toBe(0);
    expect(json.consent.restricted).toContain('status');
    expect(json.transactions[0].snapshot.conversation).toEqual(zoe.conversation);
    expect(json.transactions[0].envelopes.map(({ envelope }) => envelope)).toEqual([
      zoe,
      withdrawn,
    ]);
  });

  it('keeps apart two people who share a phone', async () => {
    const { run, receive, key } = await setUp();
    const sam = person({ email: 'sam@example.com', phone });
    const other = await receive(sam);
    await run(
      'consent',
      'restrict',
      'sam@example.com',
      phone,
      '--channels',
      'sms',
      '--reason',
      'sam@ wrote',
    );
    for (const subject of [[email, phone], [key]]) {
      const { code, stdout, stderr } = await run('export', ...subject);
      expect(code).toBe(1);
      expect(stdout).not.toMatch(new RegExp(`sam@|${other.key}|${sam.acp.envelope_id}"`));
      expect(stderr).toContain(other.key);
    }
    expect(await run('export', phone, '--json')).toMatchObject({
      code: 1,
      json: { transactions: [] },
    });
    expect((await run('erase', phone)).stderr).toMatch(/Skipped.*Skipped.*erase 0 transactions/s);
    expect(await run('erase', email, phone, '--yes', '--json')).toMatchObject({
      code: 1,
      json: { erased: [key], skipped: [other.key] },
    });
  });

  it('exports and lists what erase then deletes, and changes nothing by that', async () => {
    const { run, gate, receive, key } = await setUp();
    const byPhone = await receive(person({ email: null, phone }));
    await run('consent', 'restrict', phone, '--channels', 'sms', '--reason', 'Texted STOP');
    const keys = [key, byPhone.key].sort();
    const { json } = await run('export', email, '--json');
    expect(json.transactions.map((held) => held.key)).toEqual(keys);
    expect(json.consent.restricted).toContain('sms');
    expect(json.consent.history.at(-1).reason).toBe('Texted STOP');
    expect((await run('erase', email)).stderr).toContain(byPhone.key);
    expect(await gate.consent.mayContact(email, 'email')).toBe(true);
    expect((await run('erase', email, '--yes', '--json')).json.erased.sort()).toEqual(keys);
  });

  it('erases only with --yes, and then from the files', async () => {
    const { run, gate, store, key } = await setUp();
    expect(await run('erase', email)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(key),
    });
    expect(await gate.transaction(key)).toBeDefined();
    expect((await run('erase', email, '--yes')).code).toBe(0);
    expect((await run('consent', 'status', phone, '--json')).json.restricted).toContain('status');
    await gate.close();
    for (const name of readdirSync(dirname(store))) {
      expect(readFileSync(join(dirname(store), name), 'utf8')).not.toMatch(/zoe@|Zoë|555-0142/);
    }
  });
});

it('copies a store with its hash key, and only into an empty one', async () => {
  const { run, key } = await setUp();
  const target = join(scratch(), 'copy.db');
  expect((await run('copy', target)).code).toBe(0);
  const exported = await run('export', email, '--json');
  expect(exported.json.transactions[0].key).toBe(key);
  expect(await cli(['export', email, '--json', '--store', target])).toEqual(exported);
  expect(await run('copy', target)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not empty'),
  });
});

describe.skipIf(!hasPostgres)('on PostgreSQL', () => {
  const server = {};
  beforeAll(async () => void Object.assign(server, await startPostgres()));
  afterAll(() => server.stop());

  it('copies there, and works on the copy', async () => {
    const { run, key } = await setUp();
    const url = await server.database();
    const there = (...args) => cli([...args, '--store', url, '--json']);
    expect((await there('consent', 'status', email)).json.error.message).toMatch(
      /nothing is stored/,
    );
    expect((await run('copy', url)).code).toBe(0);
    expect((await there('consent', 'import', file(`Email\n${email}\n`))).json.restricted).toBe(1);
    expect((await there('show', key)).json.transactions[0].snapshot.lead.consent.status).toBe(
      'revoked',
    );
    expect((await there('erase', email, '--yes')).json.erased).toEqual([key]);
  });

  it('names a mistyped database without the password', async () => {
    const url = `${server.url.replace('postgres@', 'postgres:s3cret@')}_typo`;
    const { code, stderr } = await cli(['consent', 'status', email, '--store', url]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/postgres:\/\/127.0.0.1:\d+\/postgres_typo: .*does not exist/);
    expect(stderr).not.toContain('s3cret');
  });
});
