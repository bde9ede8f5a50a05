// What the adapters are made of. They share this package's version; hosts use the adapters.
export { type Answer, contentOf, HOST_FAILED, UNIDENTIFIED } from './carriage/answer.js';
export {
  CARD_IN_THE_CLEAR,
  CARD_SIGNED,
  declarationFor,
  declarationOn,
  isSigned,
  lacksTls,
  paramsOf,
  schemaUrlOf,
  withDeclaration,
  withLegacyMembers,
} from './carriage/card.js';
export { IN_PROCESS } from './carriage/dialect.js';
export { carriedByBody, carriedByMessage } from './carriage/inbound.js';
export { type Recipient, release } from './carriage/outbound.js';
export { type Identify, identifyCaller, partyOf } from './carriage/party.js';
export { detach, WITHHELD } from './carriage/references.js';
export { type Exchange, exchangeOn, mountingsOf } from './carriage/stacking.js';
export { isInTheClear, isLocal } from './carriage/tls.js';
export { withoutMessage } from './exceptions.js';
export { readBody } from './http/body.js';
export { callOf } from './http/call.js';
export { createHandler, type Handler } from './http/handler.js';
export { nextTurn } from './http/turn.js';
