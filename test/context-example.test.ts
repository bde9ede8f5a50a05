import { createGate, sqliteStore } from '@acp-gate/core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startRunbook } from '../examples/context/runbook.js';

it("the agent's advice follows each opt-out in the gate at once", async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import('../examples/context/main.js');
  expect(log.mock.calls.map((call) => call.at(-1))).toEqual([
    'Follow up by sms, with up to $500 off. Under way: trade-in appraisal.',
    'Follow up by email, with up to $500 off. Under way: trade-in appraisal.',
    'Do not contact this customer.',
    '12 RECORDs, 6 of them for cache hits',
  ]);
});

it('the agent is not asked about a customer whose consent cannot be read', async () => {
  const gate = createGate({ store: sqliteStore(':memory:') });
  const running = new AbortController();
  onTestFinished(() => {
    running.abort();
    return gate.close();
  });
  const runbook = await startRunbook(gate, () => {}, running.signal);
  await expect(runbook.execute({ user: 'user:42', transaction: 'unknown' })).rejects.toMatchObject({
    failures: { consent: { code: 'NOT_FOUND', provider: 'governance-server' } },
  });
});
