// Someone else's agent: the binding written out by hand, with no gate in it, and a switch for each flaw.
import { checkOf } from '@acp-gate/core/internal';
import express from 'express';
import builtIn from '../../../schema/acp-v1.0.0.json' with { type: 'json' };
import { CARD, declaring, site } from '../../../test/client/support.js';

const error = (code) => ({ type: 'org.acpspec.a2a.error', code, message: 'refused' });
const isRequest = (document) => document.type === 'org.acpspec.a2a.state_request';
const refOf = (state) => state.transaction.id;

export async function handWritten(flaw = '', { schema = builtIn } = {}) {
  const has = (name) => flaw === name;
  const faultsIn = checkOf(schema);
  const [states, refs, arrived] = [new Map(), new Map(), []];
  let serial = 0;

  function snapshot(ref) {
    if (!states.has(ref)) return error('ACP_NOT_FOUND');
    const { acp, ...blocks } = states.get(ref);
    // A fresh id for every answer, which the binding allows.
    const header = { ...acp, envelope_id: `acp_${++serial}`, parent_envelope_id: undefined };
    if (has('answers state with a delta')) header.parent_envelope_id = acp.envelope_id;
    if (has('sends invalid envelopes')) blocks.source = {};
    return { acp: header, ...blocks };
  }

  function take(sent) {
    if (isRequest(sent)) return snapshot(sent.transaction_ref);
    const invalid = faultsIn(sent).length > 0 && error('ACP_SCHEMA_INVALID');
    const parent = sent.acp.parent_envelope_id;
    const held = states.get(parent ? refs.get(parent) : refOf(sent));
    if (invalid && held && has('keeps part of an invalid envelope'))
      held.events.push(sent.events[0]);
    if (invalid && !has('does not validate')) return invalid;
    if (has(`refuses a ${parent ? 'delta' : 'snapshot'}`)) return error('ACP_KIND_UNSUPPORTED');
    if (parent && !held) return has('accepts an orphan') ? undefined : error('ACP_PARENT_UNKNOWN');

    const state = { ...held, ...sent, lead: { ...held?.lead, ...sent.lead } };
    // Even without validation, it keeps only what it can read.
    if (invalid) Object.assign(state, { source: { system: 'x' }, dealership: {} });
    state.acp = { ...sent.acp, generated_at: new Date().toISOString() };
    const replaces = has(`lets a ${parent ? 'delta' : 'snapshot'} replace events`);
    const events = [
      ...(replaces ? [] : (held?.events ?? [])),
      ...sent.events.filter((e) => e.data),
    ];
    state.events = [...new Map(events.map((event) => [JSON.stringify(event), event])).values()];

    const [was, now] = [held?.lead.consent, state.lead.consent];
    const refusal = !now && !has('needs no consent') && error('ACP_CONSENT_REQUIRED');
    if (refusal && !has('stores before it checks consent')) return refusal;
    if (was?.status === 'revoked' && !has('forgets a withdrawal'))
      return error('ACP_CONSENT_REQUIRED');
    if (
      was?.channels.phone === 'denied' &&
      now.channels.phone === 'granted' &&
      !has('upgrades a channel')
    ) {
      state.lead.consent = was;
      const conflict = { event_type: 'DISAGREEMENT', timestamp: state.acp.generated_at, data: {} };
      if (has('quotes the envelope in a conflict')) conflict.data = { asserted: sent.events };
      if (!has('drops a conflict')) state.events.push(conflict);
    }
    states.set(refOf(state), state);
    refs.set(sent.acp.envelope_id, refOf(state));
    return refusal || undefined;
  }

  function takeParts(documents) {
    if (documents.length === 1) return take(documents[0]);
    if (documents.every((one) => one.acp) && has('takes two envelopes'))
      return documents.map(take)[0];
    if (!documents[1].acp && has('joins parts')) return take(Object.assign({}, ...documents));
    return error('ACP_BAD_MESSAGE');
  }

  function rpc({ id, params }) {
    const documents = params.message.parts.map(({ data }) => data);
    arrived.push(...documents);
    const data = takeParts(documents);
    if (data?.code === 'ACP_SCHEMA_INVALID' && has('refuses with a transport error')) {
      return { jsonrpc: '2.0', id, error: { code: -32603, message: 'invalid' } };
    }
    const parts = [data ? { kind: 'data', data } : { kind: 'text', text: 'Thanks.' }];
    if (data?.acp && has('sends two envelopes')) parts.push(parts[0]);
    if (data?.acp && has('sends an envelope as text'))
      parts[0] = { kind: 'text', text: JSON.stringify(data) };
    return {
      jsonrpc: '2.0',
      id,
      result: { kind: 'message', messageId: 'm', role: 'agent', parts },
    };
  }

  function https(document) {
    const answer = take(document) ?? {};
    if (answer.acp)
      answer.source = { ...answer.source, ...(answer.source.system && { transport: 'https' }) };
    return has('forks over HTTPS') ? { ...answer, dealership: { id: 'other' } } : answer;
  }

  function cardAt(url) {
    const plain = { name: 'Hand-written', url: `${url}/a2a`, version: '1.0.0', capabilities: {} };
    // Only listed: the first endpoint is the one that is called.
    if (has('lists an endpoint in the clear'))
      plain.additionalInterfaces = [{ url: 'http://dealer.example.com/a2a' }];
    if (has('does not declare ACP')) return plain;
    return declaring(plain, {
      ...(has('has no valid version') && { acp_version: 'latest' }),
      ...(has('emits what it does not declare') && { emits: ['delta'] }),
      ...(has('takes only snapshots') && { accepts: ['snapshot'], emits: ['snapshot'] }),
    });
  }

  const url = await site((app, url) => {
    if (!has('serves no schema')) app.get('/schema.json', (_req, res) => res.json(schema));
    app.get(CARD, (_req, res) => res.json(cardAt(url)));
    app.post('/a2a', express.json(), (req, res) =>
      res.json(req.body.jsonrpc ? rpc(req.body) : https(req.body)),
    );
  });
  return { url, arrived };
}

/** A `fetch` that reaches one origin and nothing else. */
export const onlyAt = (origin) => (url, init) => {
  if (url.origin !== origin) throw new Error(`${url.origin} is not under test`);
  return fetch(url, init);
};
