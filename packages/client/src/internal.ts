// The wires without a gate, for acp-gate's own command. Not a public API.
export type { Answer } from './answer.js';
export { type Card, findCard, routeOf } from './card.js';
export { asPeerError } from './errors.js';
export { Link, type LinkOptions } from './link.js';
export { retrying } from './retry.js';
export { httpsWire, type Wire } from './wire.js';
