export { deliveryOf } from './delivery.js';
export { envelopeMessage } from './message.js';
export { type WithAcpOptions, withAcp } from './with-acp.js';
