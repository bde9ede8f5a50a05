import { readFileSync } from 'node:fs';
import { fromAdf } from '@acp-gate/adf';
import { validate } from '@acp-gate/core';
import { expect } from 'vitest';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

export const leadXml = fixture('lead.xml');
export const leadSnapshot = () => JSON.parse(fixture('lead-snapshot.json'));

export const granted = {
  status: 'granted',
  channels: { email: 'granted', sms: 'granted', phone: 'granted' },
};

export function accepted(result) {
  expect(result.error).toBeUndefined();
  return result.value;
}

export function refused(result, code) {
  expect(result).toMatchObject({ ok: false, retryable: false, error: { code } });
  return result.error.message;
}

/** The one snapshot of a document, which must be valid. */
export function imported(xml, options?) {
  const snapshots = accepted(fromAdf(xml, options));
  expect(snapshots).toHaveLength(1);
  accepted(validate(snapshots[0]));
  return snapshots[0];
}

export const prospect = (body, date = '2026-08-04T12:05:30-05:00') =>
  `<prospect><requestdate>${date}</requestdate>${body}</prospect>`;
export const adf = (body, date?) => `<adf>${prospect(body, date)}</adf>`;
export const customer = (contact) => `<customer><contact>${contact}</contact></customer>`;
