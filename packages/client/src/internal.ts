// The wires without a gate, for acp-gate's own command. Not a public API.
export type { Answer } from './answer.js';
export { type Card, findCard, routeOf } from './card.js';
export { asPeerError } from './errors.js';
export { type Attempt, Link, type Reply, shown } from './link.js';
export { retrying } from './retry.js';
export { isTransient, jsonOf, succeeded } from './status.js';
export { httpsWire, type Wire } from './wire.js';
