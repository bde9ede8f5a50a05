import { expect, it } from 'vitest';
import { delta, fleet, lead, stateRequest } from '../../../test/support/envelopes.js';
import { cli, file } from './support.js';

const good = lead();
const bad = lead((envelope) => {
  delete envelope.acp.generated_at;
  envelope.transaction.vehicle.year = 'new';
});
const validate = (content) => cli(['validate', file(content), '--json']);
const indented = (value) => JSON.stringify(value, null, 2);
const rpc = (method, parts) => ({ jsonrpc: '2.0', id: 1, method, params: { message: { parts } } });

it.each([
  ['indented', indented],
  ['a BOM and CRLF', (e) => `\uFEFF${indented(e).replaceAll('\n', '\r\n')}\r\n`],
  ['UTF-16', (e) => Buffer.from(`\uFEFF${indented(e)}`, 'utf16le')],
  ['an array', (e) => [e]],
  ['1.0 JSON-RPC', (data) => rpc('SendMessage', [{ text: 'Hello' }, { data }])],
  ['0.3 JSON-RPC', (data) => rpc('message/send', [{ kind: 'data', data }])],
  ['1.0 HTTP+JSON', (data) => ({ message: { parts: [{ data }] } })],
  ['0.3 HTTP+JSON', (data) => ({ message: { content: [{ data: { data } }] } })],
])('reads %s', async (_name, save) => {
  expect(await validate(save(good))).toMatchObject({ code: 0, json: { valid: 1, invalid: 0 } });
  const { code, json } = await validate(save(bad));
  expect(code).toBe(1);
  expect(json.faults[0].error.details).toEqual([
    { path: '/acp/generated_at', reason: 'required' },
    { path: '/transaction/vehicle/year', reason: 'type' },
  ]);
});

it('names the line of each fault in JSON Lines, and goes on', async () => {
  const lines = [good, bad, delta(good), fleet(), stateRequest(good)].map((e) => JSON.stringify(e));
  const stdin = ['{"acp": 1,}', '', ...lines, ''].join('\r\n');
  const { code, stdout } = await cli(['validate', '-'], { stdin });
  expect(code).toBe(1);
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(
      /^standard input:1: ACP_MESSAGE_INVALID: not JSON: .* line 1, column 11$/,
    ),
    'standard input:4: ACP_SCHEMA_INVALID: envelope failed validation against ACP 1.0.0',
    '  /acp/generated_at is missing (required)',
    '  /transaction/vehicle/year has the wrong type (type)',
    '6 documents: 4 valid, 2 invalid',
    '',
  ]);
});

it.each([
  ['nothing', ' \n', /empty/],
  ['a trailing comma', '{\n  "acp": {},\n}\n', /not JSON: .* line 3, column 1$/],
  ['Latin-1', Buffer.from(indented(good), 'latin1'), /not UTF-8/],
  ['a wrapped envelope', { payload: good }, /not wrapped/],
  ['two envelopes', rpc('SendMessage', [{ data: good }, { data: lead() }]), /one envelope/],
  ['a message without one', rpc('SendMessage', [{ text: 'Hello' }]), /carries no envelope/],
  ['an empty array', [], /failed validation/],
])('reports %s once', async (_name, content, message) => {
  const { code, json } = await validate(content);
  expect(code).toBe(1);
  expect(json.faults.map(({ error }) => error.message)).toEqual([expect.stringMatching(message)]);
});

it('takes a schema of your own', async () => {
  const schema = file({ type: 'object', required: ['ours'] });
  const { json } = await cli(['validate', file(good), '--schema', schema, '--json']);
  expect(json.faults[0].error.details).toEqual([{ path: '/ours', reason: 'required' }]);
  expect((await cli(['validate', file(good), '--schema', file('{')])).code).toBe(2);
});

it.each(['null', 'false', '0', '""', '[]'])('does not take %s for a schema', async (text) => {
  const { code, json } = await cli(['validate', file(good), '--schema', file(text), '--json']);
  expect(code).toBe(2);
  expect(json.error.message).toContain('is not a JSON object');
});

it.each(['--schema', '--acp-version'])('does not ignore an empty %s', async (option) => {
  expect((await cli(['validate', file(good), option, ''])).code).toBe(2);
});
