import { type RequestContext, STATE_HEADERS_KEY } from '@a2a-js/sdk/server';
import type { Delivery } from '@acp-gate/core';
import { exchangeOn } from '@acp-gate/core/http';

// A registered symbol, so that the ESM and CJS builds share it.
const DELIVERY = Symbol.for('acp-gate.delivery');
type Delivered = RequestContext & { [DELIVERY]?: Delivery };

export function setDelivery(request: Delivered, delivery: Delivery): void {
  request[DELIVERY] = delivery;
}

/** What `withAcp`, or `acp(gate)` in front of the SDK, admitted from this request. */
export const deliveryOf = (request: RequestContext): Delivery | undefined =>
  (request as Delivered)[DELIVERY] ??
  exchangeOn(request.context.state.get(STATE_HEADERS_KEY))?.admission?.delivery;
