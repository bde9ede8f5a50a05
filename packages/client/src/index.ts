export type { CallOptions, ConnectOptions, Outcome, Peer, State, StateQuery } from './api.js';
export { connect } from './connect.js';
export { PeerError } from './errors.js';
