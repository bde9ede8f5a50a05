import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { delta, event, lead, revised, stateRequest } from '../support/envelopes.js';
import { ok } from '../support/gates.js';
import { sql } from '../support/postgres.js';
import { gateAt, isUrl, onBothStores, postgres, send, times } from './support/stores.js';

const contact = {
  first_name: 'Philippa',
  last_name: 'Quarrington',
  email: 'pq.private@example.org',
  phone: '+17735550199',
};
const formerly = { ...contact, email: 'pq.former@example.org' };
const TRACES = ['Philippa', 'Quarrington', 'pq.private', 'pq.former', '7735550199'];

/** All that can be read at a location: the bytes of SQLite's files, or a dump and the statistics. */
async function contents(location) {
  const run = (program, args) => execFileSync(program, args, { maxBuffer: 2 ** 28 }).toString();
  if (isUrl(location)) {
    const statistics = await sql(
      location,
      "SELECT s::text FROM pg_stats s WHERE tablename ~ 'acp'",
    );
    return run(join((await postgres()).bin, 'pg_dump'), [location]) + JSON.stringify(statistics);
  }
  // In another process: closing a file in this one would drop SQLite's locks on it.
  const files = readdirSync(dirname(location)).map((name) => join(dirname(location), name));
  return run('cat', files);
}

onBothStores((newLocation) => {
  test('an erased person is nowhere in the store, and is still refused', async () => {
    const location = await newLocation();
    const onEnvelope = (delivery) => delivery.reply({ transaction: { note: 'Call Philippa' } });
    const [gate, other] = [gateAt(location, { onEnvelope }), gateAt(location)];
    const theirs = (details = contact) => lead((one) => (one.lead.contact = details));
    const bystanders = [];
    // Others' records in between make pages split and move.
    const crowd = async () => {
      const more = times(40, () => lead());
      bystanders.push(...more);
      await Promise.all(more.map((envelope) => send(other, envelope)));
    };

    const first = theirs(formerly);
    const large = theirs();
    large.transaction.id = `lead-of-${contact.email}`;
    large.ai_analysis.summary = 'Philippa Quarrington asked. '.repeat(5000);
    const { transaction } = await ok(gate.receive(first, { party: 'buyer' }));
    for (const envelope of [
      revised(first, (one) => (one.lead.contact = contact)),
      delta(first, { events: [event('CALLED', { who: 'Quarrington', on: contact.phone })] }),
      stateRequest(first),
      large,
    ]) {
      await crowd();
      expect(await send(gate, envelope)).toBe('ok');
    }
    await ok(transaction.update({ transaction: { note: `Mailed ${contact.email}` } }));
    await ok(transaction.share('lender'));
    await ok(gate.consent.restrict(contact, { channels: ['sms'], reason: 'Philippa rang' }));
    await ok(gate.consent.lift(contact, { channels: ['sms'], evidence: 'Signed, P. Quarrington' }));
    await crowd();
    if (isUrl(location)) await sql(location, 'ANALYZE');
    const found = async () => {
      const text = await contents(location);
      return TRACES.filter((trace) => text.includes(trace));
    };
    expect(await found()).toEqual(TRACES);

    const { erased } = await ok(gate.consent.erase(contact));
    expect([erased.length, await found()]).toEqual([2, []]);

    for (const known of [{ email: contact.email }, { phone: '(773) 555-0199' }]) {
      expect(await send(other, theirs({ ...known, last_name: 'Quarrington' }))).toBe(
        'ACP_CONSENT_REQUIRED',
      );
    }
    expect(await send(gate, large)).toBe('ACP_CONSENT_REQUIRED');
    for (const envelope of bystanders) {
      const [kept] = await gate.find({ subject: envelope.lead.contact });
      expect((await kept.envelopes())[0].envelope).toEqual(envelope);
    }
    await Promise.all([gate.close(), other.close()]);
    expect(await found()).toEqual([]);
  });
});
