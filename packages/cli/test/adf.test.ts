import { expect, it } from 'vitest';
import { fleet, lead } from '../../../test/support/envelopes.js';
import { cli } from './support.js';

const jsonLines = (values) => values.map((value) => JSON.stringify(value)).join('\n');
const exportAdf = (values, ...args) =>
  cli(['adf', 'export', '-', ...args], { stdin: jsonLines(values) });
const importAdf = (stdin, ...args) => cli(['adf', 'import', '-', ...args], { stdin });
const dated = (date) => `<adf><prospect><requestdate>${date}</requestdate></prospect></adf>`;

it('exports many leads as one document, which imports as one envelope a line', async () => {
  const comments = 'a\tb \u202e c </adf>\n<adf> d';
  const leads = [lead(), lead((e) => Object.assign(e.lead, { comments })), lead()];
  const exported = await exportAdf(leads);
  expect(exported.code).toBe(0);
  expect(exported.stdout).not.toMatch(/[\t\u202e]/);
  expect(exported.stderr).toMatch(/^ADF has no place for: .*\/events/);

  const imported = await importAdf(exported.stdout, '--consent', '{"status":"granted"}');
  const back = imported.stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(back.map((e) => e.transaction.id)).toEqual(leads.map((e) => e.transaction.id));
  expect(back[1].lead.comments).toContain('b \u202e c </adf>\n<adf> d');
  expect(back[0].lead.consent).toEqual({ status: 'granted' });
  expect((await cli(['validate', '-'], { stdin: imported.stdout })).code).toBe(0);
});

it('exports the others when a lead is refused', async () => {
  const revoked = lead((e) => Object.assign(e.lead.consent, { status: 'revoked' }));
  const noPhone = lead((e) => Object.assign(e.lead.consent.channels, { sms: 'denied' }));
  const { code, json, stderr } = await exportAdf([revoked, noPhone, fleet()], '--json', '--resend');
  expect(code).toBe(1);
  expect(json.xml.match(/<prospect.*/g)).toEqual(['<prospect status="resend">']);
  expect(json.leads).toMatchObject([{ line: 2, withheld: ['/lead/contact/phone'] }]);
  expect(stderr).toMatch(/input:1: ACP_CONSENT_REQUIRED.*input:3: ACP_KIND_UNSUPPORTED/s);
});

it('invents no consent, and says so', async () => {
  const { json, stderr } = await importAdf((await exportAdf([lead()])).stdout, '--json');
  expect(json[0].lead.contact.first_name).toBe('Zoë');
  expect(json[0].lead.consent).toBeUndefined();
  expect(stderr).toContain('--consent');
});

it('names the flag that an ambiguous date needs', async () => {
  const xml = dated('2008-06-25T8:47:50');
  expect(await importAdf(xml)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('set --time-zone'),
  });
  const { json } = await importAdf(xml, '--time-zone', 'America/Chicago', '--json');
  expect(new Date(json[0].acp.generated_at).toISOString()).toBe('2008-06-25T13:47:50.000Z');
  expect((await importAdf(xml, '--time-zone', 'Chicago')).code).toBe(2);
  expect((await importAdf(xml, '--consent', 'yes')).code).toBe(2);
});
