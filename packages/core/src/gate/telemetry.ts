// Spans and counters. Every attribute comes from a fixed list, so none can hold personal data.
import { metrics, SpanStatusCode, trace } from '@opentelemetry/api';
import type { Direction, Transport } from '../api.js';

const NAME = 'acp-gate';

export function telemetry() {
  const tracer = trace.getTracer(NAME);
  const meter = metrics.getMeter(NAME);
  const documents = meter.createCounter('acp.documents', {
    description: 'Envelopes and state requests that the gate decided on',
  });
  const deliveries = meter.createCounter('acp.deliveries', {
    description: 'Envelopes that the host handled or failed to handle',
  });

  return {
    /** `decide` never rejects. */
    observe<T>(
      direction: Direction,
      transport: Transport,
      decide: () => Promise<T>,
      outcomeOf: (result: T) => string,
    ): Promise<T> {
      return tracer.startActiveSpan(`acp.${direction}`, async (span) => {
        const result = await decide();
        const outcome = outcomeOf(result);
        const attributes = {
          'acp.direction': direction,
          'acp.transport': transport,
          'acp.outcome': outcome,
        };
        documents.add(1, attributes);
        if (outcome === 'ACP_UNAVAILABLE') span.setStatus({ code: SpanStatusCode.ERROR });
        span.setAttributes(attributes).end();
        return result;
      });
    },
    delivered(outcome: string, redelivery: boolean): void {
      deliveries.add(1, { 'acp.outcome': outcome, 'acp.redelivery': redelivery });
    },
  };
}
