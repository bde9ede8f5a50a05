// For acp-gate's own packages, which share one version. Not a public API.
export { type Admission, type Boundary, boundaryOf, type Decision, type Peer } from './boundary.js';
export { canonical, digest, isObject, type JsonObject, toPointer } from './json.js';
export { accept, HTTP_STATUS, refuse } from './result.js';
export {
  claimsEnvelope,
  claimsError,
  claimsStateRequest,
  ERROR_TYPE,
  kindOf,
  STATE_REQUEST_TYPE,
} from './schema/documents.js';
