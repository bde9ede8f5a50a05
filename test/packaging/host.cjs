// A user's program. It runs in an empty folder, as ESM and as CJS, on the installed packages.
const assert = require('node:assert/strict');
const { once } = require('node:events');
const { existsSync } = require('node:fs');
const snapshot = require('./lead-snapshot.json');

const [, , format, ...entryPoints] = process.argv;
const load = async (specifier) => (format === 'esm' ? import(specifier) : require(specifier));

async function main() {
  for (const specifier of entryPoints) {
    assert.notDeepEqual(Object.keys(await load(specifier)), [], `${specifier} exports nothing`);
  }
  assert.equal(require('@acp-gate/core/schema/acp-v1.0.0.json').type, 'object');

  const { createGate } = await load('@acp-gate/core');
  const { localCaller, requireAcp } = await load('@acp-gate/express');
  const gate = createGate();
  const delivered = [];
  const server = require('express')()
    .post('/leads', requireAcp(gate, { identify: localCaller }), (req, res) => {
      delivered.push(req.acp.transaction.ref);
      res.end();
    })
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const post = (envelope) =>
    fetch(`http://127.0.0.1:${server.address().port}/leads`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', connection: 'close' },
      body: JSON.stringify(envelope),
    });

  const refusal = await post({ ...snapshot, events: 'none' });
  assert.equal((await refusal.json()).code, 'ACP_SCHEMA_INVALID');
  assert.equal((await post(snapshot)).status, 200);
  assert.deepEqual(delivered, [snapshot.transaction.id]);
  server.close();
  await gate.close();

  assert.ok(existsSync('.acp'));
  const restarted = createGate();
  const subject = { email: snapshot.lead.contact.email };
  assert.equal((await restarted.find({ subject })).length, 1);
  await restarted.close();
}

// A promise that never settles must not pass for success.
process.exitCode = 1;
void main().then(() => {
  process.exitCode = 0;
});
