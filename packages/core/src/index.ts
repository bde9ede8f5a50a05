export type * from './api.js';
export { createGate } from './gate/gate.js';
export { type ErrorCode, GateError, type Refusal, type Result } from './result.js';
export {
  type Changes,
  EXTENSION_URI,
  type Kind,
  type Receipt,
  type Snapshot,
} from './schema/documents.js';
export type {
  AcpError,
  AcpEvent,
  Consent,
  Detail,
  Envelope,
  StateRequest,
} from './schema/generated.js';
export { validate } from './schema/validate.js';
export { sqliteStore } from './sqlite/store.js';
export type { Store } from './store/contract.js';
