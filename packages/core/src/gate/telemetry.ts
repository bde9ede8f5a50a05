// Spans and counters. Every attribute comes from a fixed list, so none can hold personal data.
import { type MeterProvider, metrics, SpanStatusCode, trace } from '@opentelemetry/api';
import type { Direction, Transport } from '../api.js';

const NAME = 'acp-gate';

function countersOf(provider: MeterProvider) {
  const meter = provider.getMeter(NAME);
  return {
    provider,
    documents: meter.createCounter('acp.documents', {
      description: 'Envelopes and state requests that the gate decided on',
    }),
    deliveries: meter.createCounter('acp.deliveries', {
      description: 'Envelopes that the host handled or failed to handle',
    }),
  };
}

export function telemetry() {
  const tracer = trace.getTracer(NAME);
  let made: ReturnType<typeof countersOf> | undefined;

  // Unlike a tracer, a meter made before the host starts its SDK stays silent for good.
  const counters = () => {
    const provider = metrics.getMeterProvider();
    if (made?.provider !== provider) made = countersOf(provider);
    return made;
  };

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
        counters().documents.add(1, attributes);
        if (outcome === 'ACP_UNAVAILABLE') span.setStatus({ code: SpanStatusCode.ERROR });
        span.setAttributes(attributes).end();
        return result;
      });
    },
    delivered(outcome: string, redelivery: boolean): void {
      counters().deliveries.add(1, { 'acp.outcome': outcome, 'acp.redelivery': redelivery });
    },
  };
}
