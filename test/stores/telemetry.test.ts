import { context, metrics, SpanStatusCode, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import {
  InMemorySpanExporter,
  SimpleSpanProcessor,
  TracerProvider,
} from '@opentelemetry/sdk-trace';
import pino from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { delta, lead, stateRequest } from '../support/envelopes.js';
import { testGate } from '../support/gates.js';
import { send } from './support/stores.js';

class Reader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

/** Starts the real SDK, with everything kept in memory. */
function startSdk() {
  const [exporter, reader] = [new InMemorySpanExporter(), new Reader()];
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  trace.setGlobalTracerProvider(
    new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] }),
  );
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));
  onTestFinished(() => {
    for (const api of [context, trace, metrics]) api.disable();
  });

  /** A counter's values, each under those of its attributes. */
  async function counter(name) {
    const { scopeMetrics } = (await reader.collect()).resourceMetrics;
    const found = scopeMetrics.flatMap((s) => s.metrics).find((m) => m.descriptor.name === name);
    const points = found?.dataPoints ?? [];
    return Object.fromEntries(points.map((p) => [Object.values(p.attributes).join(' '), p.value]));
  }
  return { spans: () => exporter.getFinishedSpans(), counter };
}

test("a decision is a span within the host's, and the host's handler runs within it", async () => {
  const { spans } = startSdk();
  const tracer = trace.getTracer('host');
  const gate = testGate({
    onEnvelope(delivery) {
      tracer.startSpan('crm').end();
      return delivery.reply({ transaction: { stage: 'contacted' } });
    },
  });
  const request = () =>
    tracer.startActiveSpan('request', (span) => send(gate, lead()).finally(() => span.end()));
  // They share their commits, and must not share their traces.
  await Promise.all([request(), request(), request()]);

  const traces = new Set(spans().map((span) => span.spanContext().traceId));
  expect(traces.size).toBe(3);
  for (const traceId of traces) {
    const own = spans().filter((span) => span.spanContext().traceId === traceId);
    const parentOf = ({ parentSpanContext }) =>
      own.find((span) => span.spanContext().spanId === parentSpanContext?.spanId)?.name;
    expect(own.map((span) => [span.name, parentOf(span)])).toEqual([
      ['crm', 'acp.inbound'],
      ['acp.outbound', 'acp.inbound'],
      ['acp.inbound', 'request'],
      ['request', undefined],
    ]);
    expect(own[2].attributes).toEqual({
      'acp.direction': 'inbound',
      'acp.transport': 'local',
      'acp.outcome': 'admitted',
    });
  }
});

test('every outcome is counted, and only an outage is an error', async () => {
  const { spans, counter } = startSdk();
  let failures = 1;
  const gate = testGate({
    onEnvelope() {
      if (failures-- > 0) throw new Error('no room for Zoë');
    },
  });
  const first = lead();
  const unconsented = lead((envelope) => delete envelope.lead.consent);
  for (const document of [first, first, first, stateRequest(first), delta(lead()), unconsented]) {
    await send(gate, document);
  }
  await send(gate, lead());

  expect(await counter('acp.documents')).toEqual({
    'inbound local ACP_UNAVAILABLE': 1,
    'inbound local admitted': 2,
    'inbound local duplicate': 1,
    'inbound local state': 1,
    'inbound local ACP_PARENT_UNKNOWN': 1,
    'inbound local ACP_CONSENT_REQUIRED': 1,
  });
  expect(await counter('acp.deliveries')).toEqual({
    'failed false': 1,
    'handled true': 1,
    'handled false': 1,
  });
  const errors = spans().filter(({ status }) => status.code === SpanStatusCode.ERROR);
  expect(errors.map(({ attributes }) => attributes['acp.outcome'])).toEqual(['ACP_UNAVAILABLE']);
  const shown = spans().map(({ attributes, events, status }) => [attributes, events, status]);
  expect(JSON.stringify(shown)).not.toMatch(/zo[eë]|555|buyer/i);
});

test('a gate that was made before the SDK started is heard too', async () => {
  const gate = testGate();
  const { spans, counter } = startSdk();
  await send(gate, lead());
  expect(spans().map(({ name }) => name)).toEqual(['acp.inbound']);
  expect(await counter('acp.documents')).toEqual({ 'inbound local admitted': 1 });
});

test('pino gets warnings and errors, without personal data', async () => {
  const lines = [];
  const logger = pino({}, { write: (line) => lines.push(JSON.parse(line)) }).child({ node: 'a' });
  const gate = testGate({
    logger,
    onEnvelope({ envelope, redelivery, reply }) {
      if (!redelivery) throw new RangeError(`no room for ${envelope.lead.contact.email}`);
      return reply({ events: [{ event_type: 'CALLED', timestamp: 'when Zoë is free' }] });
    },
  });
  const envelope = lead();
  expect([await send(gate, envelope), await send(gate, envelope)]).toEqual([
    'ACP_UNAVAILABLE',
    'ok',
  ]);
  expect(lines).toMatchObject([
    { level: 50, node: 'a', msg: expect.stringMatching(/onEnvelope threw.*RangeError/) },
    { level: 40, node: 'a', msg: expect.stringMatching(/withheld.*ACP_SCHEMA_INVALID/) },
  ]);
  expect(JSON.stringify(lines)).not.toMatch(/zo[eë]/i);
});
