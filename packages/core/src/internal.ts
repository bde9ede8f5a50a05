// For acp-gate's own packages, which share one version. Not a public API.
export { type Admission, type Boundary, boundaryOf, type Peer } from './boundary.js';
export { identifiersOf, isSubjectKey } from './consent/identifiers.js';
export { contactDetails, identifiesPerson, personalDetails } from './consent/person.js';
export { CHANNELS, consentOf } from './consent/statement.js';
export { isTransactionKey } from './gate/records.js';
export {
  canonical,
  digest,
  fromPointer,
  isObject,
  type JsonObject,
  toPointer,
  valueAt,
} from './json.js';
export { accept, refuse } from './result.js';
export { type Check, checkOf } from './schema/ajv.js';
export {
  claimsEnvelope,
  claimsError,
  claimsStateRequest,
  ERROR_TYPE,
  KINDS,
  kindOf,
  STATE_REQUEST_TYPE,
} from './schema/documents.js';
export { validatorOf } from './schema/validate.js';
export { checkCardParams, majorOf } from './schema/validator.js';
