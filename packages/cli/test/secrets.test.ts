import { ERROR_TYPE } from '@acp-gate/core/internal';
import { expect, test } from 'vitest';
import { dealer, lead, message, result, site } from '../../../test/client/support.js';
import { Secrets } from '../src/secrets.js';
import { cli, file } from './support.js';

const TOKEN = 'tok3n/Zq+81xYw==';
const BEARER = `Bearer ${TOKEN}`;
const AUTH = ['-H', `Authorization: ${BEARER}`, '-H', 'X-Party: auditor'];

test.each([
  [BEARER, `got ${BEARER}, so ${TOKEN}`, 'got [hidden], so [hidden]'],
  [BEARER, `?t=${encodeURIComponent(TOKEN)}`, '?t=[hidden]'],
  [BEARER, String.raw`tok3n\/Zq\u002B81xYw==`, '[hidden]'],
  [BEARER, 'tok3n&#x2F;Zq+81xYw&#61;&#61;', '[hidden]'],
  [BEARER, 'Bearer realm', 'Bearer realm'],
  ['a"b\\c.d*e', JSON.stringify('a"b\\c.d*e'), '"[hidden]"'],
  ['sid=abcd1234; csrf="wxyz9876"', 'wxyz9876 abcd1234', '[hidden] [hidden]'],
  [`Basic ${btoa('zoe:hunter2')}`, 'zoe:hunter2, hunter2', '[hidden], [hidden]'],
  ['buyer', 'buyer, buyers, buyer-agent', '[hidden], buyers, buyer-agent'],
  ['1', 'ACP 1.0.0', 'ACP 1.0.0'],
  ['', 'as it is', 'as it is'],
])('the header value %j in %j', (value, text, printed) => {
  expect(new Secrets([value]).inText(text)).toBe(printed);
});

test('JSON stays JSON, and keeps its ordinary names', () => {
  const { replacer } = new Secrets(['12345678', '12345678-more', 'true', 'dealer']);
  const value = { dealer: [12345678, 7, true, null, '12345678-more'], 12345678: 'dealer' };
  expect(JSON.parse(JSON.stringify(value, replacer))).toEqual({
    dealer: ['[hidden]', 7, true, null, '[hidden]'],
    '[hidden]': '[hidden]',
  });
});

test.each([
  [0, '{"echo":"[hidden]"}'],
  [1177, 'x[hidden]"}'],
  [1185, 'x[hidde… (--json has it all)'],
])('check hides an echo after %i characters, before it cuts', async (length, words) => {
  const padding = 'x'.repeat(length);
  const url = await site((app) =>
    app.post('/leads', (req, res) => res.json({ echo: padding + req.headers.authorization })),
  );
  const args = ['check', `${url}/leads`, '--only', 'consent.required', ...AUTH];
  expect((await cli(args)).stdout).toContain(words);
  const { json } = await cli([...args, '--json']);
  expect(json.results[0].exchanges.at(-1).received.body).toEqual({ echo: `${padding}[hidden]` });
});

test('send hides an echo', async () => {
  const them = await dealer();
  const echo = result({ message: { ...message(), parts: [{ text: `Hello ${TOKEN}` }] } });
  them.mishaps.push(echo, echo);
  const args = ['send', them.url, file(lead()), ...AUTH];
  expect((await cli(args)).stdout).toContain('\n  Hello [hidden]\n');
  expect((await cli([...args, '--json'])).json.answers[0].said).toEqual(['Hello [hidden]']);
});

test('state hides an echo in a refusal', async () => {
  const error = {
    type: ERROR_TYPE,
    details: [],
    code: 'ACP_MESSAGE_INVALID',
    message: `bad ${TOKEN}`,
  };
  const url = await site((app) => app.post('/leads', (_req, res) => res.status(400).json(error)));
  const { json, stderr } = await cli(['state', `${url}/leads`, 'ref', '--json', ...AUTH]);
  expect(json.error.message).toContain('bad [hidden]');
  expect(stderr).toContain('bad [hidden]');
});

test('state says when hiding changes the snapshot', async () => {
  const them = await dealer();
  const snapshot = lead((it) => Object.assign(it.lead.contact, { first_name: TOKEN }));
  await cli(['send', them.url, file(snapshot), ...AUTH]);
  const args = ['state', them.url, snapshot.acp.envelope_id, '--envelope', '--json', ...AUTH];
  const { json, stderr } = await cli(args);
  expect(json.lead.contact.first_name).toBe('[hidden]');
  expect(stderr).toBe('The snapshot holds a credential, which is printed as [hidden].\n');
});

test('a header that is no credential changes nothing that is printed', async () => {
  const them = await dealer();
  const snapshot = lead();
  const headers = [...AUTH, '-H', `X-Dealer: ${snapshot.dealership.id}`];
  await cli(['send', them.url, file(snapshot), ...headers]);
  const { json, stderr } = await cli([
    'state',
    them.url,
    snapshot.transaction.id,
    '--json',
    ...headers,
  ]);
  expect([json, stderr]).toEqual([snapshot, '']);
});
