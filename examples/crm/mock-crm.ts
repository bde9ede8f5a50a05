// Stands in for a dealer's CRM. It keeps the last ADF document for each lead id.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';

export async function startMockCrm() {
  const leads = new Map<string, string>();
  /** `down` refuses every request. `mute` does the work, and hangs up before it answers. */
  const state = { mode: 'up' as 'up' | 'down' | 'mute' };

  const server = express()
    .use(express.text({ type: 'application/xml', limit: '10mb' }))
    .all('/leads/:id', (req, res) => {
      if (state.mode === 'down') return void res.sendStatus(503);
      if (req.method === 'PUT') leads.set(req.params.id, req.body);
      if (req.method === 'DELETE') leads.delete(req.params.id);
      if (state.mode === 'mute') req.socket.destroy();
      else res.sendStatus(204);
    })
    .listen(0, '127.0.0.1');
  await once(server, 'listening');

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return Object.assign(state, { url, leads, close: () => server.close().closeAllConnections() });
}
