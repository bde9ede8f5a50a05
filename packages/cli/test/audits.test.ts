import { readFileSync } from 'node:fs';
import { audits, check } from '@acp-gate/cli';
import { acp } from '@acp-gate/express';
import express from 'express';
import { describe, expect, test } from 'vitest';
import builtIn from '../../../schema/acp-v1.0.0.json' with { type: 'json' };
import { cardAt, dealer, declaring, lead, site, testGate } from '../../../test/client/support.js';
import { handWritten, onlyAt } from './audits-agent.js';

const idsWith = (status, { results }) =>
  results.filter((it) => it.status === status).map(({ id }) => id);
const audit = ({ url }, options) => check(url, { fetch: onlyAt(url), ...options });
const headers = { 'x-party': 'auditor' };

/** Each flaw, and the audits that must fail for it. They are all of one rule. */
const FLAWS = {
  'does not declare ACP': ['declared.card'],
  'has no valid version': ['declared.params'],
  'serves no schema': ['declared.schema'],
  'refuses a snapshot': ['kinds.snapshot'],
  'refuses a delta': ['kinds.delta', 'kinds.unknown-parent'],
  'accepts an orphan': ['kinds.unknown-parent'],
  'answers state with a delta': ['kinds.state'],
  'emits what it does not declare': ['kinds.emits'],
  'takes two envelopes': ['carriage.two-envelopes'],
  'joins parts': ['carriage.split'],
  'sends two envelopes': ['carriage.sent'],
  'sends an envelope as text': ['carriage.sent'],
  'sends invalid envelopes': ['carriage.sent'],
  'does not validate': ['validating.rejects', 'validating.error', 'validating.whole'],
  'refuses with a transport error': ['validating.error'],
  'keeps part of an invalid envelope': ['validating.whole'],
  'needs no consent': ['consent.required', 'consent.boundary'],
  'stores before it checks consent': ['consent.boundary'],
  'upgrades a channel': ['consent.no-upgrade'],
  'drops a conflict': ['consent.conflict'],
  'forgets a withdrawal': ['consent.withdrawal'],
  'lets a delta replace events': ['append-only.update'],
  'lets a snapshot replace events': ['append-only.snapshot'],
  'forks over HTTPS': ['identical.state'],
  'lists an endpoint in the clear': ['tls.endpoints'],
};

describe('an agent that breaks one rule fails for that rule alone', () => {
  test.each(Object.entries(FLAWS))('%s', async (flaw, ids) => {
    const report = await audit(await handWritten(flaw));
    expect(idsWith('fail', report)).toEqual(ids);
    expect(report.ok).toBe(false);
    const failed = report.results.filter(({ status }) => status === 'fail');
    expect(new Set(failed.map(({ rule }) => rule)).size).toBe(1);
    for (const { exchanges } of failed) expect(exchanges.at(-1).received).toBeDefined();
  });

  test('every audit has such an agent, and a line in the manual', () => {
    const ids = audits.map(({ id }) => id);
    expect(new Set(Object.values(FLAWS).flat())).toEqual(new Set(ids));
    const manual = readFileSync(new URL('../../../docs/check.md', import.meta.url), 'utf8');
    for (const id of ids) expect(manual).toContain(`| \`${id}\` |`);
  });
});

describe('an agent that conforms', () => {
  test('passes, whatever its own codes, events and ids', async () => {
    const report = await audit(await handWritten());
    expect(report.ok).toBe(true);
    expect(idsWith('unobserved', report)).toEqual(['tls.endpoints']);
  });

  test('may quote our event in its record of a conflict', async () => {
    const only = ['consent.conflict'];
    const report = await audit(await handWritten('quotes the envelope in a conflict'), { only });
    expect(idsWith('pass', report)).toEqual(only);
  });

  test('may refuse in its own words over plain HTTPS', async () => {
    const url = await site((app) =>
      app.post('/leads', express.json(), ({ body }, res) =>
        body.lead?.consent ? res.sendStatus(202) : res.status(422).json({ error: 'no consent' }),
      ),
    );
    expect(await check(`${url}/leads`)).toMatchObject({ ok: true });
  });

  test('is sent no delta if it takes only snapshots', async () => {
    const agent = await handWritten('takes only snapshots');
    const report = await audit(agent);
    expect(report.ok).toBe(true);
    expect(idsWith('unobserved', report)).toEqual([
      'kinds.delta',
      'kinds.unknown-parent',
      'tls.endpoints',
    ]);
    expect(agent.arrived.filter(({ acp }) => acp?.parent_envelope_id)).toEqual([]);
  });

  test.each([
    ['HTTP+JSON', '1.0'],
    ['HTTP+JSON', '0.3'],
  ])('passes over %s %s', async (...wire) => {
    const report = await audit(await dealer({ wire }), { headers });
    expect(report.ok).toBe(true);
    expect(idsWith('unobserved', report)).toEqual(['tls.endpoints']);
  });

  test('is not failed for keeping its state from anonymous callers', async () => {
    const report = await audit(await dealer({ anonymous: true }));
    expect(report.ok).toBe(true);
    expect(idsWith('pass', report)).toContain('consent.required');
    expect(idsWith('unobserved', report)).toContain('append-only.update');
  });

  test('is not failed for what its own schema allows', async () => {
    const report = await audit(await handWritten('', { schema: { type: 'object' } }), {
      only: ['validating'],
    });
    expect(idsWith('unobserved', report)).toHaveLength(3);
  });

  test('passes the TLS rule at an https address', async () => {
    const url = 'https://dealer.example.com';
    const fetch = async () => Response.json(declaring(cardAt(url)));
    expect(idsWith('pass', await check(url, { fetch, only: ['tls'] }))).toEqual(['tls.endpoints']);
  });
});

test('an agent in the clear is read without credentials, and sent nothing', async () => {
  const url = 'http://dealer.example.com';
  const requests = [];
  const fetch = async (_url, { method = 'GET', headers }) => {
    requests.push(`${method} ${headers.get('x-party')}`);
    return Response.json({ ...declaring(cardAt(url)), type: 'object' });
  };
  expect(idsWith('fail', await check(url, { fetch, headers }))).toEqual(['tls.endpoints']);
  expect(new Set(requests)).toEqual(new Set(['GET null']));
});

test('an address with neither a card nor an endpoint is not declared', async () => {
  expect(idsWith('fail', await audit({ url: await site(() => {}) }))).toEqual(['declared.card']);
});

test('a run that gets no envelope through is not ok, and does not keep knocking', async () => {
  const them = await dealer();
  const report = await audit(them);
  expect(report).toMatchObject({ ok: false, obstacle: expect.stringContaining('HTTP 401') });
  expect(idsWith('fail', report)).toEqual([]);
  expect(them.arrived).toHaveLength(1);
});

test('a schema that the test lead does not fit needs a sample, whose person is not used', async () => {
  const schema = structuredClone(builtIn);
  schema.$defs.snapshot.required.push('ai_analysis');
  const agent = await handWritten('', { schema });
  expect((await audit(agent)).obstacle).toContain('/ai_analysis: required');
  expect(agent.arrived).toEqual([]);

  const sample = lead((it) =>
    Object.assign(it.ai_analysis, { summary: 'Write to zoë@example.org.' }),
  );
  expect(idsWith('unobserved', await audit(agent, { sample }))).toEqual(['tls.endpoints']);
  const text = JSON.stringify(agent.arrived);
  expect(new Set(text.match(/@[\w.]*\w/g))).toEqual(new Set(['@example.com']));
  expect(text).not.toContain(sample.lead.contact.phone);
  expect(text).not.toContain(sample.transaction.id);
});

test('the HTTPS side may be elsewhere', async () => {
  const gate = testGate({ onEnvelope() {} });
  const identify = () => 'auditor';
  const url = await site((app, url) =>
    app
      .post('/a2a', (req, res, next) => (req.get('a2a-version') ? next() : res.sendStatus(400)))
      .use(acp(gate, { identify, card: cardAt(url) })),
  );
  const only = ['identical.state'];
  expect(idsWith('unobserved', await audit({ url }, { only }))).toEqual(only);
  expect(idsWith('pass', await audit({ url }, { only, https: `${url}/acp` }))).toEqual(only);
});
