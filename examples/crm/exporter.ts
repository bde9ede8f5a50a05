// Follows the gate's feed of changes, and keeps a CRM in step with it.
import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { toAdf, withdrawalToAdf } from '@acp-gate/adf';
import type { Change, Gate, Snapshot } from '@acp-gate/core';
import type { Bookmark } from './bookmark.js';

export interface ExportOptions {
  crmUrl: string;
  bookmark: Bookmark;
  signal: AbortSignal;
  log(line: string): void;
  /** The first wait after a failure. It doubles, up to a minute. */
  retryMs?: number;
}

/** Runs until `signal` aborts or the gate closes. Each change reaches the CRM at least once. */
export async function exportToCrm(gate: Gate, options: ExportOptions): Promise<void> {
  const { crmUrl, bookmark, signal, log, retryMs = 1000 } = options;

  async function callCrm(method: 'PUT' | 'DELETE', key: string, xml?: string): Promise<number> {
    const response = await fetch(`${crmUrl}/leads/${key}`, {
      method,
      headers: { 'content-type': 'application/xml; charset=utf-8' },
      body: xml,
      redirect: 'error',
      signal: AbortSignal.any([signal, AbortSignal.timeout(10_000)]),
    });
    await response.body?.cancel();
    return response.status;
  }

  /** Tells the CRM how a transaction stands now, whatever the change was. */
  async function sync(key: string): Promise<void> {
    const before = bookmark.markOf(key);
    const known = before !== undefined;
    const transaction = await gate.transaction(key);
    if (!transaction) {
      if (!known) return;
      const status = await callCrm('DELETE', key);
      if (status >= 300 && status !== 404) throw new Error(`the CRM answered ${status}`);
      return bookmark.mark(key, undefined);
    }

    // Read afresh for each attempt: consent may have been withdrawn while the CRM was down.
    const snapshot = await transaction.snapshot();
    const digest = hash('sha256', JSON.stringify(snapshot));
    if (digest === before) return;
    const adf = adfFor(snapshot, key, known);
    if (!adf.ok) return log(`${key} is not exported: ${adf.error.code}`);

    // Noted first. After a crash or a lost answer the CRM may have the lead, and must hear of a withdrawal.
    bookmark.mark(key, 'unconfirmed');
    const status = await callCrm('PUT', key, adf.value.xml).catch((error) => {
      if (error.cause?.code === 'ECONNREFUSED') return 503;
      throw error;
    });
    if (status < 300) return bookmark.mark(key, digest);
    // These say that the CRM took nothing. Other failures leave it open.
    if (status < 500 || status === 503) bookmark.mark(key, before);
    // One lead that the CRM will never take must not hold up the opt-outs behind it.
    if (status === 413 || status === 422)
      return log(`the CRM rejects ${key}. See it with: acp-gate show ${key}`);
    throw new Error(`the CRM answered ${status}`);
  }

  async function persistently(work: () => Promise<void>): Promise<void> {
    for (let wait = retryMs; !signal.aborted; wait = Math.min(2 * wait, 60_000)) {
      try {
        return await work();
      } catch (error) {
        if (!signal.aborted) log(`${(error as Error).message}; trying again`);
        await sleep(wait, undefined, { signal }).catch(() => {});
      }
    }
  }

  for await (const change of gate.changes({ after: bookmark.cursor(), signal })) {
    await persistently(async () => {
      const keys = [...(await touchedBy(gate, change))];
      for (const key of keys) await sync(key);
      // Most of a do-not-contact list touches no lead, and a flush for each would hold up those behind.
      if (keys.length > 0) bookmark.advance(change.cursor);
    });
  }
}

function adfFor(snapshot: Snapshot, id: string, known: boolean) {
  const lead = toAdf(snapshot, { id, resend: known });
  // The notice names the person, so a CRM that never had the lead gets none.
  const withdrawn = !lead.ok && lead.error.code === 'ACP_CONSENT_REQUIRED';
  return withdrawn && known ? withdrawalToAdf(snapshot, { id }) : lead;
}

/** A change of consent binds every transaction that shares the email or the phone. */
async function touchedBy(gate: Gate, change: Change): Promise<Iterable<string>> {
  if (change.type === 'envelope') return [change.transaction];
  const found = await Promise.all(change.subjects.map((subject) => gate.find({ subject })));
  const erased = change.type === 'erased' ? change.transactions : [];
  return new Set([...erased, ...found.flat().map(({ key }) => key)]);
}
