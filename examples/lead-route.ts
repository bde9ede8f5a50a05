// One plain Express route that takes ACP envelopes over HTTPS. No A2A is involved.
import { fileURLToPath } from 'node:url';
import { createGate, type Gate } from '@acp-gate/core';
import { localCaller, requireAcp } from '@acp-gate/express';
import express, { type Express } from 'express';

export function leadRoute(gate: Gate): Express {
  const app = express();

  app.post('/leads', requireAcp(gate, { identify: localCaller }), async (req, res) => {
    // Only an envelope that is valid, consented to and on disk gets this far.
    const delivery = req.acp;
    const follow_up = delivery?.consent.mayContact('email') ? 'email' : 'none';
    const timestamp = new Date().toISOString();
    const events = [{ event_type: 'LEAD_ASSIGNED', timestamp, data: { follow_up } }];
    res.json(await delivery?.reply({ events }));
  });

  return app;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const port = Number(process.env.PORT ?? 4102);
  leadRoute(createGate()).listen(port, '127.0.0.1', (error) => {
    if (error) throw error;
    console.log(`Post an envelope to http://127.0.0.1:${port}/leads`);
  });
}
