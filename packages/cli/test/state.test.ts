import { expect, test } from 'vitest';
import { delta, introduced, lead, message, result } from '../../../test/client/support.js';
import { cli } from './support.js';

const AS_BUYER = ['--header', 'x-party: buyer'];

test('prints the snapshot, by ref, by envelope id or from standard input', async () => {
  const snapshot = lead();
  const { them } = await introduced(snapshot);
  // As PowerShell saves it.
  const stdin = Buffer.from(`\ufeff${snapshot.transaction.id}\r\n`, 'utf16le');
  for (const name of [[snapshot.transaction.id], [snapshot.acp.envelope_id, '--envelope'], ['-']]) {
    const { code, stdout } = await cli(['state', them.url, ...name, ...AS_BUYER], { stdin });
    expect([code, JSON.parse(stdout)]).toEqual([0, snapshot]);
  }
});

test('a refusal is a finding, and stays off standard output', async () => {
  const { them } = await introduced(lead());
  const args = ['state', them.url, 'no-such-ref', ...AS_BUYER];
  expect(await cli(args)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('no such'),
  });
  expect((await cli([...args, '--json'])).json.error.code).toBe('ACP_TRANSACTION_UNKNOWN');
});

test('a delta is not printed as a snapshot', async () => {
  const snapshot = lead();
  const { them } = await introduced(snapshot);
  them.mishaps.push(result({ message: message(delta(snapshot)) }));
  expect(await cli(['state', them.url, 'ref', ...AS_BUYER])).toMatchObject({ code: 1, stdout: '' });
});

test('without credentials it cannot do its work', async () => {
  const { them, transaction } = await introduced(lead());
  const { code, stderr } = await cli(['state', them.url, transaction.ref]);
  expect(code).toBe(2);
  expect(stderr).toContain('HTTP 401');
});
