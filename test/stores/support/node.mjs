// One node of a deployment, on the built packages. Its parent sends it calls.
import { appendFileSync } from 'node:fs';
import { createGate, sqliteStore } from '@acp-gate/core';

const { location, deliveries, limits, hangs } = JSON.parse(process.argv[2]);

const gate = createGate({
  store: location.startsWith('postgres:')
    ? (await import('@acp-gate/postgres')).postgresStore(location)
    : sqliteStore(location),
  limits,
  logger: { warn() {}, error: (line) => process.send({ line }) },
  async onEnvelope({ envelope, redelivery }) {
    const delivery = { id: envelope.acp.envelope_id, redelivery };
    if (deliveries) appendFileSync(deliveries, `${JSON.stringify(delivery)}\n`);
    if (hangs) await new Promise(() => {});
  },
});

const calls = {
  async receive(document) {
    const result = await gate.receive(document, { party: 'buyer' });
    if (!result.ok) return { outcome: result.error.code };
    const { duplicate, transaction, answer } = result.value;
    return {
      outcome: duplicate ? 'duplicate' : 'accepted',
      key: transaction.key,
      text: JSON.stringify(answer),
    };
  },
  mayContact: (subject) => gate.consent.mayContact(subject, 'email'),
};

process.on('message', async ({ id, method, argument }) => {
  process.send({ id, value: await calls[method](argument) });
});
process.on('disconnect', () => process.exit());
